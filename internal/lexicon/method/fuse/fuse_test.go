package fuse_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/fuse"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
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

func meaning(definition string, words ...string) lexical.Meaning {
	m := lexical.Meaning{Definition: definition}
	for _, word := range words {
		m.Words = append(m.Words, lexical.Member{Term: word, Number: 1})
	}
	return m
}

type inputs struct {
	fuse.Sources
	fuse.English
}

func (in inputs) fuse() []fuse.Term { return fuse.NewNetwork(in.Sources).Fuse(in.English) }

func sources() inputs {
	opinions := map[string]float64{"nice": 0.5, "fine": 0.5, "show": 0.5, "lady": 0.5, "unloving": -0.5, "aid": 0.5, "mix": -0.5}
	english := fuse.English{Lists: []lexical.WordList{{Name: "first", Scores: opinions}, {Name: "second", Scores: opinions}, {Name: "third", Scores: opinions}}}
	return inputs{English: english, Sources: fuse.Sources{
		Curated: []engine.Entry{
			curated("lezzet", 6000), curated("berbat", -9000), curated("film", 0), curated("beğenmek", 6000),
			curated("yardım etmek", 4000), curated("savaş", -1000),
		},
		Dictionaries: []lexical.Dictionary{
			dictionary("nice hoş, fine ala, show film, lady kadın, unloving beğenmeyen, aid yardım etme, mix ka rışım"),
			dictionary("nice hoş"),
		},
		Graphs: []lexical.Graph{{Edges: []lexical.Edge{
			{From: "rezil", To: "berbat"}, {From: "berbat", To: "rezil"},
			{From: "nefis", To: "berbat", Antonym: true}, {From: "berbat", To: "nefis", Antonym: true}, {From: "nefis", To: "lezzet"},
			{From: "rezil", To: "lezzet", Antonym: true},
		}}},
		Thesaurus: lexical.NewThesaurus([]lexical.Meaning{
			meaning("Berbat", "dandik"), meaning("Yolcu taşıyan büyük araç", "otobüs"), meaning("Çok berbat olan", "feci", "berbat"),
		}),
		Derivations: []project.Derivation{{Ending: "siz", Factor: -1}},
		Words:       strings.Fields("lezzetsiz masa hoş ala kadın rezil nefis beğenmeyen"),
		Language:    language,
		Silenced: func(term string) release.Reason {
			return map[string]release.Reason{"kadın": release.Identity}[term]
		},
	}}
}

var language = func() *engine.Language {
	g := engine.Grammar{Tag: "tr", Analyser: engine.TurkishAnalyser}
	for _, lemma := range strings.Fields("lezzet lezzetsiz berbat film beğenmek yardım etmek hoş ala kadın rezil nefis masa otobüs feci savaş") {
		g.Stems = append(g.Stems, g.NewStem(lemma, 10))
	}
	g.Stems = append(g.Stems, morph.Stem{Lemma: "dandik", Class: morph.Adjective})
	l, err := engine.NewLanguage(g)
	if err != nil {
		panic(err)
	}
	return l
}()

func fused(s inputs) map[string]fuse.Term {
	terms := map[string]fuse.Term{}
	kept, _ := fuse.Reconcile(language, s.fuse())
	for _, term := range kept {
		terms[term.Text] = term
	}
	return terms
}

func TestEachKindOfEvidenceScoresItsTerms(t *testing.T) {
	for _, test := range []struct {
		term   string
		sign   int
		remove func(*inputs)
	}{
		{"hoş", 1, func(s *inputs) { s.Lists = nil }},
		{"berbat", -1, func(s *inputs) { s.Curated = nil }},
		{"rezil", -1, func(s *inputs) { s.Graphs = nil }},
		{"nefis", 1, func(s *inputs) { s.Graphs = nil }},
		{"lezzetsiz", -1, func(s *inputs) { s.Derivations = nil }},
		{"dandik", -1, func(s *inputs) { s.Thesaurus = lexical.Thesaurus{} }},
		{"feci", -1, func(s *inputs) { s.Thesaurus = lexical.Thesaurus{} }},
	} {
		s := sources()
		if score := fused(s)[test.term].Score; cmp.Compare(score, 0) != test.sign {
			t.Errorf("%s scores %v, want the sign of %d", test.term, score, test.sign)
		}
		test.remove(&s)
		if score := fused(s)[test.term].Score; score != 0 {
			t.Errorf("%s scores %v without its evidence", test.term, score)
		}
	}
}

func TestATermWithoutAScoreHasAReason(t *testing.T) {
	terms, network := fused(sources()), fuse.NewNetwork(sources().Sources)
	for term, want := range map[string]release.Reason{
		"film": release.NoOpinion, "kadın": release.Identity, "otobüs": release.WeakEvidence,
		"ka rışım": release.NoHeadword, "yardım etme": release.NoHeadword,
	} {
		if got := network.WhyUnscored(term); got != want || terms[term].Score != 0 {
			t.Errorf("%s scores %v, for the reason %q; want 0, for %q", term, terms[term].Score, got, want)
		}
	}
}

func TestAgreementRaisesConfidence(t *testing.T) {
	if terms := fused(sources()); terms["ala"].Score == 0 || terms["hoş"].Confidence <= terms["ala"].Confidence {
		t.Errorf("two dictionaries give %+v, one gives %+v", terms["hoş"], terms["ala"])
	}
}

func TestAFormOfAWordIsLeftToTheRules(t *testing.T) {
	_, readAs := fuse.Reconcile(language, sources().fuse())
	if readAs["beğenmeyen"] != "beğenmek" {
		t.Errorf("beğenmeyen would overrule the negation of beğenmek: %v", readAs)
	}
}

func TestARatingDecidesTheScoreAndTheDictionariesTheConfidence(t *testing.T) {
	s := sources()
	s.Curated = append(s.Curated, curated("hoş", 3000), curated("masa", 3000), curated("ala", -3000))
	terms := fused(s)
	agreed, alone, opposed := terms["hoş"], terms["masa"], terms["ala"]
	if agreed.Score != 3000 || alone.Score != 3000 || opposed.Score != -3000 || agreed.Confidence <= alone.Confidence || alone.Confidence <= opposed.Confidence {
		t.Errorf("got %+v, %+v and %+v", agreed, alone, opposed)
	}
}

func TestJudgementsOrderNearWords(t *testing.T) {
	ratings := []engine.Entry{
		curated("hoşlanmak", 6000), curated("beğenmek", 5000), curated("sevmek", 5000), curated("bayılmak", 5000),
		curated("berbat", -9000), curated("iyi", 5000),
	}
	judgement := project.Judgement{"bayılmak", "sevmek", "beğenmek", "hoşlanmak"}
	// The last says nothing: its terms have two signs, or no rating.
	scores := fuse.Scale(ratings, []project.Judgement{judgement, judgement, {"iyi", "masa", "film", "berbat"}})
	if len(scores) != 4 || scores["bayılmak"] <= scores["sevmek"] || scores["sevmek"] <= scores["hoşlanmak"] || scores["hoşlanmak"] <= 0 {
		t.Errorf("got %v", scores)
	}
}

func TestAConnotationIsNoOpinion(t *testing.T) {
	s := sources()
	s.Connotations = []string{"berbat"}
	if term := fused(s)["berbat"]; !term.Entry().Context || term.Score != -9000 {
		t.Errorf("a listed connotation is %+v", term)
	}
	if terms := fused(sources()); !terms["savaş"].Entry().Context || terms["berbat"].Entry().Context {
		t.Errorf("got %+v and %+v", terms["savaş"], terms["berbat"])
	}
}
