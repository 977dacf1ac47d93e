package engine_test

import (
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
)

func TestAWholeModelOfFormatVersion2KeepsItsWeights(t *testing.T) {
	const stored = "duygu-model\t2\nname\told\nplain\tfalse\nscale\t1.5\t0.15\nopinions\t2\ngüzel\t0.6\nbeğenmek\t-0.9\tnot\n" +
		"context\t2\noda\t-0.1\nzirta…\t-0.5\npairs\t1\ngüzel\tfilm\t0.2\n" +
		"targets\t1\nfilm\tyüksek\t-0.3\nranker\t1\nhead\t3\t0.5\nlabels\t1\n…dim\t0.2\t0\nend\n"
	checkTotals(t, engine.NewModel(smallLanguage, must(store.DecodeLexicon([]byte(stored)))), map[string]float64{
		"güzel": 0.6, "güzel film": 0.8, "beğenmedim": -0.9, "oda": -0.1, "zırtapoz": -0.5,
	})
}

func TestCorrectionsOfFormatVersion2StillCorrect(t *testing.T) {
	const stored = "duygu-model\t2\nname\tshop\nplain\tfalse\nbase\tsmall\nscale\t0\t0\nopinions\t2\nefso\t0.8\nhayal kırıklığı\t0.3\n" +
		"context\t2\ngüzel\t-0.2\nbeğenmek\t-0.1\tnot\npairs\t0\nlabels\t0\nend\n"
	own := must(store.DecodeLexicon([]byte(stored)))
	grammar := smallGrammar()
	checkTotals(t, engine.NewModel(must(engine.NewLanguage(grammar, grammar.NewWords(own)...)), own.Over(smallLexicon())), map[string]float64{
		"efsoydu": 0.8, "güzel": 0.4, "beğenmedim": -0.6, "beğendim": 0.5, "hayal kırıklığı": -0.5,
	})
}
