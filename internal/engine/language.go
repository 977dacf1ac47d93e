// Package engine judges a text that package reading has read: it matches terms, parses, scores each clause, and gives a verdict.
//
// A Language reads, and a Model weighs. Both are immutable, and serve any number of goroutines.
package engine

import (
	"slices"
	"strconv"
	"sync"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
	"github.com/duygu-lexicon/duygu/internal/engine/topics"
)

// MaxText is the length in bytes of the longest text that callers should pass in.
const MaxText = 16 << 20

// The analysers that a Grammar may name.
const (
	TurkishAnalyser = reading.TurkishAnalyser
	SuffixAnalyser  = reading.SuffixAnalyser
)

// Text is a text that has been read.
type Text = reading.Text

// Span is a range of bytes in a text.
type Span = reading.Span

// Lower puts text in the form in which terms are stored.
func Lower(tag, text string) string { return reading.Lower(tag, text) }

// Language is a Grammar made ready to read text.
type Language struct {
	*reading.Reader
	// A snapshot's grammar is decoded, and the topics are compiled, when they are first needed.
	grammar func() Grammar
	topics  func() *topics.List
}

func newLanguage(reader *reading.Reader, grammar func() Grammar) *Language {
	return &Language{reader, grammar, sync.OnceValue(func() *topics.List { return topics.New(reader, grammar().Topics) })}
}

// NewLanguage compiles a grammar. It adds the stems that it lacks in order to match
// its rule words, and each of the terms.
func NewLanguage(g Grammar, terms ...string) (*Language, error) {
	words := slices.Clip(terms)
	for _, cue := range g.Cues {
		if err := CheckCue(cue); err != nil {
			return nil, err
		}
		words = append(words, cue.Words)
	}
	words = append(words, g.TargetWords()...)
	reader, err := reading.New(g.vocabulary())
	if err != nil {
		return nil, err
	}
	if missing := append(reader.StemsFor(words), reader.ShadowedStems(terms)...); len(missing) > 0 {
		g.Stems = slices.Concat(g.Stems, missing)
		if reader, err = reading.New(g.vocabulary()); err != nil {
			return nil, err
		}
	}
	return newLanguage(reader, func() Grammar { return g }), nil
}

func (g Grammar) vocabulary() reading.Vocabulary {
	v := reading.Vocabulary{Tag: g.Tag, Analyser: g.Analyser, Stems: g.Stems, Suffixes: g.Suffixes, Spellings: g.Spellings, Names: g.Names}
	for _, cue := range g.Cues {
		if cue.kind().role == syntax.AfterVerbalNoun {
			v.AfterVerbalNoun = append(v.AfterVerbalNoun, cue.Words)
		}
	}
	return v
}

// Grammar returns the grammar, with the stems that NewLanguage added.
func (l *Language) Grammar() Grammar { return l.grammar() }

// NewStem makes a stem of a lemma, with the class that its spelling suggests.
func (g Grammar) NewStem(lemma string, frequency uint8) morph.Stem {
	return reading.Vocabulary{Analyser: g.Analyser}.NewStem(lemma, frequency)
}

// HasRule reports whether the grammar has anything for a rule to work with.
func (g Grammar) HasRule(rule string) bool {
	return rule == TargetRule && len(g.TargetScores) > 0 || slices.ContainsFunc(g.Cues, func(c Cue) bool { return c.Rule == rule })
}

// IsStopWord reports whether lemma is a function word.
func (l *Language) IsStopWord(lemma string) bool {
	return slices.Contains(l.grammar().StopWords, lemma)
}

// Key names what a term matches, so that spellings of one term can be told: "vakit kaybı" and
// "vakit kaybıydı" differ only in form. It is empty for a term that l cannot match.
func (l *Language) Key(term string) (string, Form) {
	if l.Knows(term) {
		return term, 0
	}
	words := l.TermTokens(term)
	key := make([]byte, 0, 64)
	var form Form
	for i, word := range words {
		key = append(key, l.Lemma(word.Lemma)...)
		if form = formOf(word.Marks); i < len(words)-1 {
			key = append(strconv.AppendUint(append(key, '/'), uint64(word.Marks&phraseMarks), 10), ' ')
		}
	}
	return string(key), form
}

// TopicOf returns the topic that the list gives a Target's lemma, or OtherTopic.
func (l *Language) TopicOf(target string) string {
	p := syntax.Passage{Text: target, Reader: l.Reader}
	if id := l.ID(target); id != unknown {
		p.Words = []syntax.Word{{Token: reading.Token{End: int32(len(target)), Lemma: id}}}
	} else {
		for sentence := range l.Read(target).Sentences {
			for _, token := range sentence {
				p.Words = append(p.Words, syntax.Word{Token: token})
			}
		}
	}
	all := syntax.Range{Last: len(p.Words) - 1}
	return l.topics().Choose(&p, all, all, nil).Topic
}
