package fuse_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/lexical"
	"github.com/duygu-lexicon/duygu/internal/method/fuse"
)

func dictionary(pairs string) lexical.Dictionary {
	d := lexical.Dictionary{Entries: map[string][]lexical.Equivalent{}}
	for _, pair := range strings.Split(pairs, ", ") {
		english, term, _ := strings.Cut(pair, " ")
		d.Entries[english] = append(d.Entries[english], lexical.Equivalent{Term: term})
	}
	return d
}

func curated(term string, weight engine.Weight) engine.Entry {
	return engine.Entry{Feature: engine.Feature{Term: term}, Weight: weight}
}

var network = fuse.NewNetwork(fuse.Sources{
	Curated: []engine.Entry{curated("lezzet", 6000), curated("berbat", -9000), curated("film", 0), curated("beğenmek", 6000), curated("yardım etmek", 4000)},
	English: []lexical.WordList{
		{Name: "first", Scores: map[string]float64{"nice": 0.5, "fine": 0.5, "show": 0.5, "lady": 0.5, "awful": 0.5, "unloving": -0.5, "aid": -0.5}},
		{Name: "second", Scores: map[string]float64{"nice": 0.5, "fine": 0.5, "aid": -0.5, "unloving": -0.5}},
	},
	Dictionaries: []lexical.Dictionary{
		dictionary("nice hoş, fine ala, show film, lady kadın, awful berbat, unloving beğenmeyen, aid yardım etme"),
		dictionary("nice hoş"),
	},
	Graphs:      []lexical.Graph{{Edges: []lexical.Edge{{From: "rezil", To: "berbat"}, {From: "nefis", To: "berbat", Antonym: true}}}},
	Derivations: []fuse.Derivation{{Ending: "siz", Factor: -1}},
	Words:       []string{"lezzetsiz", "masa", "dandik", "otobüs"},
	Silent:      func(term string) bool { return term == "kadın" },
})

var language = func() *engine.Language {
	g := engine.Grammar{Tag: "tr", Analyser: engine.TurkishAnalyser}
	for _, lemma := range strings.Fields("lezzet lezzetsiz berbat film beğenmek yardım etmek hoş ala kadın rezil nefis masa otobüs") {
		g.Stems = append(g.Stems, g.NewStem(lemma, 10))
	}
	g.Stems = append(g.Stems, morph.Stem{Lemma: "dandik", Class: morph.Adjective})
	l, err := engine.NewLanguage(g)
	if err != nil {
		panic(err)
	}
	return l
}()

func fused(reviews *fuse.Reviews, leftOut string) map[string]fuse.Term {
	terms := map[string]fuse.Term{}
	for _, term := range fuse.Reconcile(language, network.Fuse(reviews, leftOut)) {
		terms[term.Text] = term
	}
	return terms
}

func checkSigns(t *testing.T, terms map[string]fuse.Term, signs map[string]float64) {
	t.Helper()
	for text, sign := range signs {
		if score := terms[text].Score; score*sign <= 0 && score != sign {
			t.Errorf("%s scores %.2f, want the sign of %v", text, score, sign)
		}
	}
}

func TestEachKindOfEvidenceScoresItsTerms(t *testing.T) {
	checkSigns(t, fused(nil, ""), map[string]float64{"hoş": 1, "berbat": -1, "rezil": -1, "nefis": 1, "lezzetsiz": -1, "masa": 0})
	checkSigns(t, fused(nil, fuse.Graph), map[string]float64{"rezil": 0, "lezzetsiz": -1})
	checkSigns(t, fused(nil, fuse.Derived), map[string]float64{"rezil": -1, "lezzetsiz": 0})
	checkSigns(t, fused(nil, fuse.Curated), map[string]float64{"berbat": 1, "film": 1, "kadın": 0})
}

func TestTopicsAndIdentityScoreNothing(t *testing.T) {
	checkSigns(t, fused(nil, ""), map[string]float64{"film": 0, "kadın": 0})
}

func TestAgreementRaisesConfidence(t *testing.T) {
	if terms := fused(nil, ""); terms["hoş"].Confidence <= terms["ala"].Confidence {
		t.Errorf("two dictionaries give %+v, one gives %+v", terms["hoş"], terms["ala"])
	}
}

func TestTermsAgreeWithWhatTheEngineMatches(t *testing.T) {
	terms := fused(nil, "")
	if _, listed := terms["beğenmeyen"]; listed {
		t.Error("a negated form would overrule the negation of beğenmek")
	}
	if form := terms["yardım etme"]; form.Score != terms["yardım etmek"].Score || !form.ReadAsOther {
		t.Errorf("%+v does not follow yardım etmek", form)
	}
}

func TestReviewsMakeOpinionsOfAdjectivesAndNotOfTopics(t *testing.T) {
	texts := slices.Concat(
		slices.Repeat([]engine.Text{language.Read("berbat dandik otobüs ala")}, 50),
		slices.Repeat([]engine.Text{language.Read("hoş lezzet masa ala")}, 50),
	)
	terms := fused(&fuse.Reviews{Language: language, Domains: [][]engine.Text{texts}}, "")
	checkSigns(t, terms, map[string]float64{"dandik": -1, "otobüs": 0, "masa": 0, "ala": 0, "hoş": 1})
}
