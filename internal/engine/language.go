// Package engine turns text into a verdict: text → tokens → stems → terms → rules → verdict.
//
// A Language reads text into tokens, and a Model weighs them. Both are immutable,
// apart from a cache of words, and serve any number of goroutines.
package engine

import (
	"errors"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/suffixes"
	"github.com/duygu-lexicon/duygu/internal/engine/turkish"
)

// MaxText is the length in bytes of the longest text that callers should pass in.
const MaxText = 16 << 20

// The analysers that a Grammar may name.
const (
	TurkishAnalyser = "turkish"
	SuffixAnalyser  = "suffixes"
)

// Language is a Grammar made ready to read text.
type Language struct {
	grammar  Grammar
	analyser morph.Analyser
	// lemmas has an entry for each distinct lemma; a noun and a verb that are spelt alike share one.
	lemmas  []lemma
	ids     map[string]lemmaID
	lemmaOf []lemmaID // by the analyser's stem index
	// emoticonStarts has, for each ASCII byte, the bytes that follow it in an emoticon, and 0 if it is one alone.
	emoticonStarts [utf8.RuneSelf]string
	// signs has the ids of emoticons, emoji and numbers again, in a map small enough to be quick.
	signs map[string]lemmaID
	names map[string]bool
	// mayBeName says, by lemma, that names is worth a look.
	mayBeName []bool
	// respelt has the pairs of lemmas that, in a text without accents, stand for another pair.
	respelt map[[2]lemmaID][2]lemmaID
	cache   *wordCache
}

type lemmaID = int32

const (
	// unknown is the lemma of names, numbers, and words that have no reading.
	unknown lemmaID = 0
	// unread is that of a word that has been scanned, but not yet looked up.
	unread lemmaID = -1
)

type lemma struct {
	text  string
	class morph.Class
	// frequency is that of its commonest stem.
	frequency       uint8
	takesVerbalNoun bool
	// startsRespelt says that Language.respelt is worth a look.
	startsRespelt bool
}

// NewLanguage compiles a grammar. It adds the stems that it lacks in order to match
// its rule words, and each of the terms.
func NewLanguage(g Grammar, terms ...string) (*Language, error) {
	if g.Analyser != TurkishAnalyser && g.Analyser != SuffixAnalyser {
		return nil, errors.New(`the analyser must be "turkish" or "suffixes", not "` + g.Analyser + `"`)
	}
	words := slices.Clip(terms)
	for _, cue := range g.Cues {
		if err := CheckCue(cue); err != nil {
			return nil, err
		}
		words = append(words, cue.Words)
	}
	l := compile(g)
	if missing := append(l.StemsFor(words), l.outread(terms)...); len(missing) > 0 {
		g.Stems = slices.Concat(g.Stems, missing)
		l = compile(g)
	}
	return l, nil
}

// Grammar returns the grammar, with the stems that NewLanguage added.
func (l *Language) Grammar() Grammar { return l.grammar }

func compile(g Grammar) *Language {
	l := &Language{
		grammar: g,
		lemmas:  make([]lemma, 1, len(g.Stems)+1),
		ids:     make(map[string]lemmaID, len(g.Stems)),
		lemmaOf: make([]lemmaID, len(g.Stems), len(g.Stems)+len(g.Spellings)),
		signs:   map[string]lemmaID{},
		cache:   new(wordCache),
	}
	// Common lemmas get neighbouring ids, so that what is kept about them stays in the processor's cache.
	const common = 9
	for _, wanted := range []bool{true, false} {
		for i, stem := range g.Stems {
			if (stem.Frequency >= common) == wanted {
				l.lemmaOf[i] = l.addLemma(stem)
			}
		}
	}
	stems := slices.Clip(g.Stems)
	for _, spelling := range g.Spellings {
		if id := l.ids[spelling.To]; id != unknown {
			const rarer = 3
			stems = append(stems, g.NewStem(spelling.From, max(l.lemmas[id].frequency, rarer)-rarer))
			l.lemmaOf = append(l.lemmaOf, id)
		}
	}
	if g.Analyser == TurkishAnalyser {
		l.analyser = turkish.New(stems)
	} else {
		l.analyser = suffixes.New(stems, g.Suffixes, func(word string) string { return Lower(g.Tag, word) })
	}
	l.learnNeighbours()
	return l
}

func (l *Language) addLemma(stem morph.Stem) lemmaID {
	id := l.ids[stem.Lemma]
	if id == unknown {
		id = lemmaID(len(l.lemmas))
		l.ids[stem.Lemma] = id
		l.lemmas = append(l.lemmas, lemma{text: stem.Lemma})
		if !startsWithLetter(stem.Lemma) {
			l.signs[stem.Lemma] = id
		}
		if isEmoticon(stem.Lemma) {
			l.emoticonStarts[stem.Lemma[0]] += (stem.Lemma + "\x00")[1:2]
		}
	}
	if entry := &l.lemmas[id]; stem.Frequency >= entry.frequency {
		entry.class, entry.frequency = stem.Class, stem.Frequency
	}
	return id
}

func isEmoticon(lemma string) bool {
	return lemma != "" && lemma[0] < utf8.RuneSelf && !isLatin(lemma[0]) && !isDigit(lemma[0])
}

// NewStem makes a stem of a lemma, with the class that its spelling suggests.
func (g Grammar) NewStem(lemma string, frequency uint8) morph.Stem {
	stem := morph.Stem{Lemma: lemma, Frequency: frequency}
	if first, _ := utf8.DecodeRuneInString(lemma); !unicode.IsLetter(first) {
		stem.Class = morph.Particle
	} else if g.Analyser == TurkishAnalyser {
		stem.Lemma = turkish.Affirmative(lemma)
		stem.Class = turkish.Guess(stem.Lemma)
	}
	return stem
}

// Without returns the language with a rule switched off. Both read text into the same tokens.
func (l *Language) Without(rule string) *Language {
	without := *l
	without.grammar.Cues = slices.DeleteFunc(slices.Clone(l.grammar.Cues), func(c Cue) bool { return c.Rule == rule })
	return &without
}

// Analysis is one way to read a word.
type Analysis struct {
	Lemma string
	morph.Reading
}

// Analyses returns the ways to read a whole word as it stands, exact spellings and likely stems first.
// Stem indexes the grammar's stems, and then its spellings.
func (l *Language) Analyses(word string) []Analysis {
	var analyses []Analysis
	for _, r := range l.analyser.Readings(nil, word, false, morph.Impossible) {
		if int(r.Stem) >= len(l.grammar.Stems) {
			r.Marks |= morph.Misspelt
		}
		if int(r.Length) == len(word) {
			analyses = append(analyses, Analysis{l.lemmas[l.lemmaOf[r.Stem]].text, r})
		}
	}
	slices.SortStableFunc(analyses, func(a, b Analysis) int { return int(a.Cost - b.Cost) })
	return analyses
}

// Lemmas returns the dictionary forms that a word may have, likeliest first.
func (l *Language) Lemmas(word string) []string {
	var lemmas []string
	add := func(lemma string) {
		if lemma != "" && !slices.Contains(lemmas, lemma) {
			lemmas = append(lemmas, lemma)
		}
	}
	for _, w := range l.Words(l.Read(word)) {
		add(w.Lemma)
	}
	for _, a := range l.Analyses(word) {
		add(a.Lemma)
	}
	return lemmas
}

// Knows reports whether lemma is one of the language's dictionary forms.
func (l *Language) Knows(lemma string) bool { return l.ids[lemma] != unknown }

// Class returns the class of a lemma's commonest stem.
func (l *Language) Class(lemma string) morph.Class { return l.lemmas[l.ids[lemma]].class }

// IsStopWord reports whether lemma is a function word.
func (l *Language) IsStopWord(lemma string) bool { return slices.Contains(l.grammar.StopWords, lemma) }
