package topics

import (
	"cmp"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// pattern is one word of a listed term. The list may have words that the vocabulary lacks (künefe), or reads as another's
// form (ödeme). Adding them as stems would let an edit to the topics change a verdict, so they are matched by their letters.
type pattern struct {
	lemma reading.LemmaID
	// cases are those that a word inside a phrase must keep: odada servis is not oda servisi.
	cases morph.Marks
	// letters, if it has any, are those that the word starts with, without accents.
	letters string
}

// A word shorter than this starts too many others, so it takes a suffix only after an apostrophe.
const shortestInflected = 4

func patternOf(r *reading.Reader, word string, inPhrase bool) pattern {
	tokens := r.Read(word).Words()
	if len(tokens) == 1 && tokens[0].Lemma != "" {
		// A lemma that is shadowed by another noun, as kurulum is by kurul-um, would never be found.
		isShadowed := tokens[0].Lemma != word && r.Class(tokens[0].Lemma)&morph.Verb == 0
		if r.Knows(word) && !isShadowed {
			return pattern{lemma: r.ID(word)}
		} else if inPhrase && !tokens[0].Marks.Has(morph.Misspelt) {
			return pattern{lemma: r.ID(tokens[0].Lemma), cases: tokens[0].Marks & morph.Oblique}
		}
	}
	letters := string(reading.AppendBare(nil, word))
	if len(letters) > shortestInflected+1 {
		letters = strings.TrimSuffix(letters, "k") // A suffix may soften it: kulaklığı.
	}
	return pattern{lemma: r.ID(word), letters: letters}
}

func (want pattern) matches(text string, w *syntax.Word) bool {
	if want.letters == "" {
		return w.Lemma == want.lemma && w.Lemma != reading.Unknown
	}
	var space [32]byte
	letters := lettersOf(space[:0], text, w)
	isLongEnough := len(letters) == len(want.letters) || len(letters) > len(want.letters) && len(want.letters) >= shortestInflected
	// Ödemedim starts with ödeme, but is no noun.
	return isLongEnough && string(letters[:len(want.letters)]) == want.letters && !w.Marks.Has(morph.Negated|morph.Ability|morph.Necessity)
}

func lettersOf(dst []byte, text string, w *syntax.Word) []byte {
	return reading.AppendBare(dst, WithoutSuffix(w.Spelling(text)))
}

// WithoutSuffix cuts a name at its apostrophe: Zyxel'in.
func WithoutSuffix(word string) string {
	for at, r := range word {
		if r == '\'' || r == '’' {
			return cmp.Or(word[:at], word)
		}
	}
	return word
}

// index files each listing under its last word.
type index struct {
	byLemma   [][]listing
	byLetters map[string][]listing
	// mayBeSpelt has the lemmas that a word of byLetters may be read as.
	mayBeSpelt []bool
}

// keyLetters is how many letters a listing is filed under.
const keyLetters = 2

func newIndex(r *reading.Reader) index {
	x := index{make([][]listing, r.LemmaCount()), map[string][]listing{}, make([]bool, r.LemmaCount())}
	x.mayBeSpelt[reading.Unknown] = true
	return x
}

func (x index) add(r *reading.Reader, l listing) {
	words := strings.FieldsFunc(l.text, func(c rune) bool { return c == ' ' || c == '-' })
	for _, word := range words {
		l.words = append(l.words, patternOf(r, word, len(words) > 1))
	}
	if len(words) == 0 {
		return
	}
	if last := l.words[len(words)-1]; len(last.letters) < keyLetters {
		x.byLemma[last.lemma] = append(x.byLemma[last.lemma], l)
	} else {
		x.byLetters[last.letters[:keyLetters]] = append(x.byLetters[last.letters[:keyLetters]], l)
		for _, lemma := range r.Lemmas(words[len(words)-1]) {
			x.mayBeSpelt[r.ID(lemma)] = true
		}
	}
}

// appendEndingAt appends the listed terms that end at a word.
func (x *index) appendEndingAt(found []*listing, p *syntax.Passage, last int) []*listing {
	w := &p.Words[last]
	for i := range x.byLemma[w.Lemma] {
		if l := &x.byLemma[w.Lemma][i]; l.ends(p, last) {
			found = append(found, l)
		}
	}
	if !x.mayBeSpelt[w.Lemma] {
		return found
	}
	var space [32]byte
	letters := lettersOf(space[:0], p.Text, w)
	spelt := x.byLetters[string(letters[:min(keyLetters, len(letters))])]
	for i := range spelt {
		l := &spelt[i]
		if want := l.words[len(l.words)-1].letters; want == string(letters[:min(len(want), len(letters))]) && l.ends(p, last) {
			found = append(found, l)
		}
	}
	return found
}

func (l *listing) ends(p *syntax.Passage, last int) bool {
	first := last + 1 - len(l.words)
	if first < 0 {
		return false
	}
	for i, want := range l.words {
		w := &p.Words[first+i]
		if !want.matches(p.Text, w) || i > 0 && w.Marks.Has(reading.AfterPunctuation) || first+i < last && w.Marks&morph.Oblique != want.cases {
			return false
		}
	}
	return true
}
