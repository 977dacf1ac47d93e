package store

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// classLetters has a letter for each bit of a morph.Class.
const classLetters = "avpnVDLFCW"

// EncodeGrammar writes a grammar as text.
func EncodeGrammar(g engine.Grammar) []byte {
	e := newEncoder("grammar")
	e.row("language", g.Tag, g.Analyser)
	writeSection(e, "stems", g.Stems, func(s morph.Stem) {
		var class []byte
		for bit := range len(classLetters) {
			if s.Class>>bit&1 != 0 {
				class = append(class, classLetters[bit])
			}
		}
		e.row(s.Lemma, strconv.Itoa(int(s.Frequency)), string(class))
	})
	rewrite := func(r engine.Rewrite) { e.row(r.From, r.To) }
	word := func(w string) { e.row(w) }
	writeSection(e, "suffixes", g.Suffixes, rewrite)
	writeSection(e, "spellings", g.Spellings, rewrite)
	writeSection(e, "cues", g.Cues, func(c engine.Cue) { e.row(c.Rule, c.Role, c.Words, c.Weight.String()) })
	writeSection(e, "stopwords", g.StopWords, word)
	writeSection(e, "names", g.Names, word)
	writeOptionalSection(e, "targets", g.TargetScores, func(t engine.TargetScore) { e.row(t.Target, t.Term, t.Weight.String()) })
	writeOptionalSection(e, "topics", g.Topics, e.topic)
	writeOptionalSection(e, "nontargets", g.NonTargets, word)
	return e.finish()
}

// DecodeGrammar reads what EncodeGrammar wrote. It keeps data, which must not change.
func DecodeGrammar(data []byte) (engine.Grammar, error) {
	d := newDecoder("grammar", data)
	language := d.expect("language")
	g := engine.Grammar{Tag: language[1], Analyser: language[2]}
	g.Stems = readSection(d, "stems", func(r row) morph.Stem {
		stem := morph.Stem{Lemma: r[0], Frequency: uint8(d.number(r[1], morph.MaxFrequency))}
		for _, letter := range r[2] {
			bit := strings.IndexRune(classLetters, letter)
			if bit < 0 {
				d.damaged("an unknown class")
				break
			}
			stem.Class |= 1 << bit
		}
		return stem
	})
	rewrite := func(r row) engine.Rewrite { return engine.Rewrite{From: r[0], To: r[1]} }
	word := func(r row) string { return r[0] }
	g.Suffixes = readSection(d, "suffixes", rewrite)
	g.Spellings = readSection(d, "spellings", rewrite)
	g.Cues = readSection(d, "cues", func(r row) engine.Cue {
		return engine.Cue{Rule: r[0], Role: r[1], Words: r[2], Weight: d.weight(r[3])}
	})
	g.StopWords = readSection(d, "stopwords", word)
	g.Names = readSection(d, "names", word)
	g.TargetScores = readOptionalSection(d, "targets", func(r row) engine.TargetScore {
		return engine.TargetScore{Target: r[0], Term: r[1], Weight: d.weight(r[2])}
	})
	g.Topics = readOptionalSection(d, "topics", topicOf)
	g.NonTargets = readOptionalSection(d, "nontargets", word)
	if d.expect("end"); d.err != nil {
		return engine.Grammar{}, d.err
	}
	return g, nil
}

// itemSeparator stands between the items of one cell. It is ASCII's unit separator, which no name or word holds.
const itemSeparator = "\x1f"

func wordListsOf(t *engine.Topic) []*[]string {
	return []*[]string{&t.Things, &t.Broad, &t.Opinions, &t.Decisive, &t.Unless, &t.When, &t.Own}
}

func (e *encoder) topic(t engine.Topic) {
	var names []string
	for _, language := range slices.Sorted(maps.Keys(t.Names)) {
		names = append(names, language+"="+t.Names[language])
	}
	cells := []string{t.ID, strings.Join(names, itemSeparator)}
	for _, list := range wordListsOf(&t) {
		cells = append(cells, strings.Join(*list, itemSeparator))
	}
	e.row(cells...)
}

func topicOf(r row) engine.Topic {
	t := engine.Topic{ID: r[0], Names: map[string]string{}}
	for item := range strings.SplitSeq(r[1], itemSeparator) {
		if language, name, ok := strings.Cut(item, "="); ok {
			t.Names[language] = name
		}
	}
	for i, list := range wordListsOf(&t) {
		if cell := r[2+i]; cell != "" {
			*list = strings.Split(cell, itemSeparator)
		}
	}
	return t
}
