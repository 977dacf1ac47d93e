package engine

import (
	"slices"
	"sync"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/opinion"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// Topic is a group of the things that opinions are about.
type Topic = opinion.Topic

// The two topics that name nothing in particular: the whole product or place, and what no topic covers.
const (
	OverallTopic = opinion.Overall
	OtherTopic   = opinion.Other
)

// Opinion is a clause that takes a side. A clause about several things gives an opinion for each.
type Opinion struct {
	// Span is the clause. A subject that is carried over from an earlier clause lies outside it.
	Span
	// Label is Positive or Negative.
	Label Label
	// Score is the sum of the clause's contributions, squashed like a verdict's.
	Score Weight
	// Topic is the ID of one of the grammar's topics, or OtherTopic.
	Topic  string
	Target Target
	// Term is the clause's strongest opinion word in dictionary form, and TermSpan is where it stands.
	Term     string
	TermSpan Span

	// plain is true if it is its clause's predicate, or a word such as ama announces it.
	plain bool
}

// Target is the thing that an opinion is about. It is zero where none is named.
type Target struct {
	Span
	// Lemma is its dictionary form, or for an unknown word its spelling in lower case.
	Lemma string
}

// Named reports whether there is a target.
func (t Target) Named() bool { return t.End > 0 }

// Opinions returns the verdict on a text, and its opinions in order. A text in another language has none.
func (m *Model) Opinions(text string) (Verdict, []Opinion) { return m.AppendOpinions(nil, text) }

// AppendOpinions is Opinions for a caller that reuses the slice.
func (m *Model) AppendOpinions(dst []Opinion, text string) (Verdict, []Opinion) {
	finder, from := m.finder(), len(dst)
	sentence := opinionSentences.Get().(*opinion.Sentence)
	var setting opinion.Setting
	verdict := m.eachScored(text, func(s *scorer) {
		finder.Note(&setting, s.tokens)
		s.describe(sentence)
		found := finder.Find(sentence)
		for i := range found {
			dst = append(dst, s.opinionOf(&found[i]))
		}
	})
	sentence.Text, sentence.Words = "", nil
	opinionSentences.Put(sentence)

	// Only the whole text says which topics it can have, and whether it is an opinion at all.
	kept := dst[:from]
	for _, o := range dst[from:] {
		if !verdict.Foreign && (verdict.HasOpinion || o.Topic != OtherTopic) && !o.isStrayIn(&verdict) {
			o.Topic = finder.TopicIn(setting, o.Topic)
			kept = append(kept, o)
		}
	}
	return verdict, kept
}

// opinionSentences are pooled for their buffers.
var opinionSentences = sync.Pool{New: func() any { return new(opinion.Sentence) }}

// OpinionSentences returns a text's sentences as a finder is given them. A ranker is learnt from these.
func (m *Model) OpinionSentences(text string) (sentences []opinion.Sentence) {
	m.eachScored(text, func(s *scorer) {
		var sentence opinion.Sentence
		s.describe(&sentence)
		sentence.Words = slices.Clone(sentence.Words)
		sentences = append(sentences, sentence)
	})
	return sentences
}

// eachScored is Classify, with a look at each sentence once it is scored.
func (m *Model) eachScored(text string, look func(*scorer)) Verdict {
	s := m.newScorer(text, nil)
	m.language.EachSentence(text, func(sentence reading.Sentence) bool {
		s.scoreSentence(sentence)
		look(s)
		return true
	})
	return s.finish()
}

// describe gives a sentence the opinion words, and other wording only where it denies something: oda verilmedi.
// The rest, such as a word that reviewers of one side favour, is no opinion that a reader would see.
func (s *scorer) describe(sentence *opinion.Sentence) {
	sentence.Text, sentence.Words, sentence.Threshold = s.text, s.tokens, int64(s.scale.Opinion)
	sentence.Contributions = sentence.Contributions[:0]
	for i := range s.units {
		u := &s.units[i]
		value := u.value
		if !u.isOpinion {
			value = s.denial(i)
		}
		if value != 0 && !s.isSupposed(u) {
			sentence.Contributions = append(sentence.Contributions, s.contributionOf(u, value))
		}
	}
}

// denial is what a negated verb or a lone negator takes from the total, together with the word before it.
func (s *scorer) denial(i int) Weight {
	u := &s.units[i]
	if u.spent || u.roles&negatesBack == 0 && (u.form&Not == 0 || !u.marks.Has(morph.Finite)) {
		return 0
	}
	value := u.value
	if i > 0 && s.units[i-1].term != unknown && isPair(&s.units[i-1], u) {
		_, ofPair := s.pair(&s.units[i-1], u)
		value += ofPair
	}
	return min(value, 0)
}

func (s *scorer) contributionOf(u *unit, value Weight) opinion.Contribution {
	c := opinion.Contribution{
		Range: opinion.Range{First: int(u.first), Last: int(u.last)},
		Value: int64(value), Force: int64(value), Outright: u.isOpinion, Term: u.term, SaidOf: opinion.NoWord, End: int(u.last),
	}
	if contrast := One + Weight(u.factors[contrastFactor]); contrast != One && contrast > 0 {
		c.Force = int64(value * One / contrast)
	}
	if u.target != 0 {
		c.SaidOf = int(s.units[u.target-1].last)
	}
	if u.negator != 0 {
		c.End = max(c.End, int(s.units[u.negator-1].last))
	}
	return c
}

func (s *scorer) opinionOf(found *opinion.Opinion) Opinion {
	words := func(r opinion.Range) reading.Sentence { return s.tokens[r.First : r.Last+1] }
	o := Opinion{
		Span: words(found.Clause).Span(), Label: sideOf(Weight(found.Value)), Score: s.scale.squash(Weight(found.Value)),
		Topic: found.Topic, Term: s.details[found.Strongest.Term].text, TermSpan: words(found.Strongest.Range).Span(),
		plain: s.isPlain(found),
	}
	if found.Target != opinion.NoTarget {
		if o.Target = (Target{words(found.Target).Span(), found.Listed}); o.Target.Lemma == "" {
			o.Target.Lemma = s.language.citationOf(s.text, words(found.Target))
		}
	}
	return o
}
