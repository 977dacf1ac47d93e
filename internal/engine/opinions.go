package engine

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
	"github.com/duygu-lexicon/duygu/internal/engine/topics"
	"github.com/duygu-lexicon/duygu/internal/engine/turkish"
)

// Topic is a group of the things that opinions are about.
type Topic = topics.Topic

// The two topics that name nothing in particular: the whole product or place, and what no topic covers.
const (
	OverallTopic = topics.Overall
	OtherTopic   = topics.Other
)

// Opinion is a clause that takes a side, or asks for something. A clause about several things gives an opinion for each.
type Opinion struct {
	// Span is the clause. A subject that is carried over from an earlier clause lies outside it.
	Span
	// Label is Positive, Negative or Request.
	Label Label
	// Score is the clause's contribution, squashed like a verdict's. A request's is 0.
	Score Weight
	// Topic is the ID of one of the grammar's topics, or OtherTopic.
	Topic  string
	Target Target
	// Term is the clause's strongest opinion word in dictionary form, and TermSpan is where it stands.
	// Where it has none, Term is empty and TermSpan is the predicate's.
	Term     string
	TermSpan Span
}

// Target is the thing that an opinion is about. It is zero where none is named.
type Target struct {
	Span
	// Lemma is its dictionary form, or for an unknown word its spelling in lower case.
	Lemma string
}

// Named reports whether there is a target.
func (t Target) Named() bool { return t.End > 0 }

// Opinions returns the verdict on a text, and its opinions and requests in order. A text in another language has none.
func (m *Model) Opinions(text string) (Verdict, []Opinion) { return m.AppendOpinions(nil, text) }

// AppendOpinions is Opinions for a caller that reuses the slice.
func (m *Model) AppendOpinions(dst []Opinion, text string) (Verdict, []Opinion) {
	from := len(dst)
	verdict := m.run(text, func(s *scorer) {
		for n := range s.Clauses {
			if s.points[n].kind != learnt.None && s.Words[s.Clauses[n].First].Class != syntax.Symbol {
				dst = s.appendOpinions(dst, n)
			}
		}
	})
	if verdict.Foreign {
		dst = dst[:from]
	}
	return verdict, dst
}

var noTarget = syntax.Range{First: 0, Last: syntax.NoWord}

// appendOpinions appends an opinion for each target of the nth clause: yemekler ve servis harika.
func (s *scorer) appendOpinions(dst []Opinion, n int) []Opinion {
	c, p := &s.Clauses[n], &s.points[n]
	o := Opinion{Span: s.Span(s.Content(c)), Label: Request}
	if p.takesSide() {
		o.Label = sideOf(p.contribution)
		o.Score = scoreOf(o.Label, p.contribution, p.contribution.Abs())
	}
	strongest := s.Judgements[n].Strongest
	if o.TermSpan = s.Span(s.TermAt(strongest)); s.scores[strongest].isOpinion && s.Words[strongest].IsEvaluative() && s.scores[strongest].value*p.contribution > 0 {
		o.Term = s.lemmaAt(strongest)
	}

	var space, others [8]syntax.Range
	targets := s.AppendTargets(space[:0], c, strongest)
	if s.reader.Has.Targets {
		targets = s.reader.ChooseTargets(&s.Passage, c, targets)
	}
	if p.kind == learnt.Request {
		targets = nil // One request is one, however many things it names.
	}
	if len(targets) == 0 {
		o.Topic = s.topicOf(n, noTarget, nil)
		return append(dst, o)
	}
	for i, target := range targets {
		o.Topic = s.topicOf(n, target, append(append(others[:0], targets[:i]...), targets[i+1:]...))
		o.Target = Target{s.Span(target), s.citationOf(target)}
		dst = append(dst, o)
	}
	return dst
}

// listBonus is what the topic that the list gives has over the others, in learnt.Units.
const listBonus = 70

// topicOf returns the topic of one target of the nth clause, whose others are passed over. The publisher's own words come first,
// then what was learnt, then the rest of the list.
func (s *scorer) topicOf(n int, target syntax.Range, others []syntax.Range) string {
	list := s.language.topics()
	listed := list.Choose(&s.Passage.Passage, s.Clauses[n].Range, target, others)
	if listed.IsOwn || !s.reader.Has.Topics {
		return listed.Topic
	}
	var space [learnt.MostTopics]int32
	sums, columns := s.reader.TopicSums(&space, &s.Passage, n, target.Last, others), s.reader.Topics
	if at := slices.Index(columns, listed.Topic); at >= 0 && listed.Topic != OtherTopic {
		sums[at] += listBonus
	}
	if topic := columns[learnt.Likeliest(sums)]; list.Has(topic) {
		return topic
	}
	return listed.Topic
}

// citationOf returns the dictionary form of a noun phrase: oda servisi for Oda servisleri.
func (s *scorer) citationOf(target syntax.Range) string {
	if listed := s.language.topics().Spelling(&s.Passage.Passage, target); listed != "" {
		return listed
	}
	var space [4]string
	parts, l := space[:0], s.language
	for i := target.First; i <= target.Last; i++ {
		w, isHead := &s.Words[i], i == target.Last
		switch lemma := l.Lemma(w.Lemma); {
		case isHead && w.Lemma == unknown:
			parts = append(parts, l.Lower(topics.WithoutSuffix(w.Spelling(s.Text))))
		case isHead && i > target.First && w.Marks.Has(morph.Possessive):
			parts = append(parts, turkish.Possessed(morph.Stem{Lemma: lemma, Class: l.ClassOf(w.Lemma)}))
		case !isHead && (w.Lemma == unknown || w.Marks.Has(morph.Inflected)):
			parts = append(parts, l.Lower(w.Spelling(s.Text)))
		default:
			parts = append(parts, lemma)
		}
	}
	return strings.Join(parts, " ")
}
