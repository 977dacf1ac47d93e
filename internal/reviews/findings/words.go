package findings

import (
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/support/plain"
)

// Word is a word of a clause.
type Word struct {
	engine.Span
	// Term is its lemma, or the start of an unknown word. It ends in Denied if a suffix or the next word denies it.
	Term string
	// Prefix is its first letters without accents, which survive a typo or a wrong lemma.
	Prefix string
	// IsContent is false of function words and numbers.
	IsContent, IsNoun, IsAdjective bool
	EndsClause, IsPast, IsMisspelt bool
	// MayBeName is true of a capitalised word that the engine does not know, or whose capital no sentence or shouting explains.
	MayBeName bool
	// IsUnlisted is true of a word that the dictionary lacks, even if the engine reads it as a typo.
	IsUnlisted bool
}

// Denied marks the term of taze değil, and Number stands for any number.
const (
	Denied = "!"
	Number = "#"
)

// Reader reads clauses into words. It serves one goroutine.
type Reader struct {
	language           *engine.Language
	function, negators map[string]bool
	known              map[spelling]Word
	words              [mostWords]Word
}

type spelling struct {
	text  string
	lemma reading.LemmaID
	marks morph.Marks
}

// NewReader returns a reader of a language.
func NewReader(language *engine.Language) *Reader {
	r := &Reader{language: language, function: map[string]bool{}, negators: map[string]bool{}, known: map[spelling]Word{}}
	for _, word := range language.Grammar().StopWords {
		r.function[word] = true
	}
	for _, cue := range language.Grammar().Cues {
		r.negators[cue.Words] = r.negators[cue.Words] || cue.Rule == "negation" && cue.Role == "after"
	}
	return r
}

// mostWords keeps the work on one clause in bounds.
const mostWords = 40

// mostKnown bounds the memory of the words that were read before.
const mostKnown = 1 << 15

// Read returns the words of a clause, which last until the next call.
func (r *Reader) Read(text string) []Word {
	words := r.words[:0]
	r.language.EachSentence(text, func(sentence reading.Sentence) bool {
		for _, token := range sentence {
			if token.Marks.Has(reading.Symbolic) || len(words) == mostWords {
				continue
			}
			w := r.word(spelling{token.Spelling(text), token.Lemma, token.Marks & (morph.Negated | morph.Without | morph.With | morph.Possessive | morph.Misspelt | reading.Numeric)})
			w.Span, w.EndsClause, w.IsPast = token.Span(), token.Marks.Has(morph.Finite|morph.Copula), token.Marks.Has(morph.Past)
			w.MayBeName = token.Marks.Has(reading.Capitalised) &&
				(token.Lemma == reading.Unknown || !token.Marks.Has(reading.StartsSentence) && strings.ContainsFunc(token.Spelling(text), unicode.IsLower))
			// Where a function word is negated, the word before it is what is denied: yardım etmedi.
			if last := len(words) - 1; last >= 0 && !w.IsContent && (r.negators[w.Term] || strings.HasSuffix(w.Term, Denied)) {
				words[last].Term, words[last].End = strings.TrimSuffix(words[last].Term, Denied)+Denied, w.End
			}
			words = append(words, w)
		}
		return len(words) < mostWords
	})
	return words
}

func (r *Reader) word(s spelling) Word {
	const prefixLetters, unknownLetters = 4, 6
	w, known := r.known[s]
	if known {
		return w
	}
	letters := []rune(plain.Letters(r.language.Lower(s.text)))
	w.Term, w.Prefix = r.language.Lemma(s.lemma), string(letters[:min(len(letters), prefixLetters)])
	if s.marks.Has(reading.Numeric) {
		w.Term, w.Prefix = Number, Number
	} else if w.Term == "" {
		w.Term = string(letters[:min(len(letters), unknownLetters)])
	}
	class := r.language.ClassOf(s.lemma)
	w.IsMisspelt = s.marks.Has(morph.Misspelt) || s.lemma == reading.Unknown
	w.IsUnlisted = w.Term != Number && (s.lemma == reading.Unknown || class&morph.Name != 0 || w.IsMisspelt && !hasStem(string(letters), w.Term, class))
	w.IsContent = len(w.Term) > 1 && len(letters) > 1 && !r.function[w.Term] && class&morph.Particle == 0
	w.IsAdjective = class&morph.Adjective != 0 || s.marks.Has(morph.With|morph.Without)
	w.IsNoun = class&morph.Verb == 0 && (!w.IsAdjective || s.marks.Has(morph.Possessive))
	if s.marks.Has(morph.Negated | morph.Without) {
		w.Term += Denied
	}
	if len(r.known) == mostKnown {
		clear(r.known)
	}
	s.text = strings.Clone(s.text)
	r.known[s] = w
	return w
}

// hasStem reports whether a word without accents starts as its lemma does. The stem's last letter may change before a suffix.
func hasStem(word, lemma string, class morph.Class) bool {
	stem := plain.Letters(lemma)
	if class&morph.Verb != 0 {
		stem = strings.TrimSuffix(strings.TrimSuffix(stem, "mak"), "mek")
	}
	return strings.HasPrefix(word, stem[:max(len(stem)-1, 0)])
}

// Feature is a pair of terms, or else @ and a topic, = and a term, or < and a prefix.
type Feature [2]string

// IsPair tells a pair of terms from the other features.
func (f Feature) IsPair() bool { return f[0] != "@" && f[0] != "=" && f[0] != "<" }

// AppendFeatures appends what the catalogue's classifier sees of a clause. The topic comes first.
func AppendFeatures(features []Feature, topic string, words []Word) []Feature {
	features = append(features, Feature{"@", topic})
	const reach = 2
	for i, w := range words {
		features = append(features, Feature{"=", w.Term}, Feature{"<", w.Prefix})
		if lemma, denied := strings.CutSuffix(w.Term, Denied); denied {
			features = append(features, Feature{"=", lemma}, Feature{"=", Denied})
		}
		for _, before := range words[max(0, i-reach):i] {
			if w.IsContent || before.IsContent {
				features = append(features, pairOf(before.Term, w.Term))
			}
		}
	}
	return features
}

func pairOf(a, b string) Feature { return Feature{min(a, b), max(a, b)} }
