package engine

import (
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// appendWords appends a sentence's words, each with its term. The longest phrase wins.
func (m *Model) appendWords(words []syntax.Word, text string, tokens reading.Sentence) []syntax.Word {
	for i := 0; i < len(tokens); i++ {
		first, id := i, tokens[i].Lemma
		if i+1 < len(tokens) && tokens[i+1].Start == tokens[i].End {
			if i = m.endOfMisreadWord(text, tokens, first); i > first {
				marks := tokens[first].Marks & (reading.AfterPunctuation | reading.Capitalised)
				words = m.appendWord(words, &reading.Token{Start: tokens[first].Start, End: tokens[i].End, Marks: marks}, unknown, 1)
				continue
			}
		}
		if m.terms[id].goesOn {
			id, i = m.longestPhrase(tokens, first)
			for _, inner := range tokens[first:i] {
				words = append(words, syntax.Word{Token: inner, Term: inner.Lemma, Roles: m.terms[inner.Lemma].roles & (syntax.Thing | syntax.NonTarget | syntax.Weightless)})
			}
		}
		words = m.appendWord(words, &tokens[i], id, i-first+1)
	}
	return words
}

func (m *Model) appendWord(words []syntax.Word, token *reading.Token, id termID, length int) []syntax.Word {
	words = append(words, syntax.Word{})
	w, t := &words[len(words)-1], &m.terms[id]
	w.Token, w.Term, w.Length, w.Roles = *token, id, uint8(length), t.roles
	w.Marks &^= m.ignored
	if length == 1 && w.Marks.Has(morph.Inflected) {
		if w.Roles &= syntax.InflectingRoles; w.Marks.Has(morph.Derived) {
			w.Roles &^= syntax.NegatesBack | syntax.RatingUnit // yokluk, beş yıldızlı
		}
	}
	if length > 1 {
		w.Roles |= m.terms[w.Lemma].roles & syntax.Thing
	}
	if id == unknown && w.LooksLikeName() {
		w.Roles = syntax.Weightless
	}
	if t.forms == 0 {
		return words
	}
	form := formOf(w.Marks)
	if t.opinions.has(form) {
		weight := Weight(t.weight)
		if own, ok := t.own(form); ok {
			weight = m.weightOf(id, own)
		}
		w.Side = int8(sideOf(weight).Sign())
	}
	if t.overridden.has(form) {
		w.Roles |= syntax.Overridden
	}
	return words
}

// longestPhrase returns the longest term that starts at a token, and its last token.
func (m *Model) longestPhrase(tokens reading.Sentence, first int) (longest termID, last int) {
	id := tokens[first].Lemma
	longest, last = id, first
	for i := first + 1; i < len(tokens) && m.terms[id].goesOn; i++ {
		next := &tokens[i]
		if id = m.phrases.Get(phraseKey(id, tokens[i-1].Marks, next.Lemma)); id == unknown || next.Marks.Has(reading.AfterComma) {
			break
		}
		t := &m.terms[id]
		_, weighed := t.own(formOf(next.Marks))
		if (weighed || t.forms.has(0) || t.roles != 0) && endingOf(next.Marks)&t.needs == t.needs {
			longest, last = id, i
		}
	}
	return longest, last
}

// endOfMisreadWord returns the last piece of a word that was taken for several, though it is only unknown: bala-ta-lar.
// Words that were really run together have an opinion or a rule's word among them, or are all long. Otherwise it returns first.
func (m *Model) endOfMisreadWord(text string, tokens reading.Sentence, first int) int {
	const shortestSure = 5
	last := first
	for last+1 < len(tokens) && tokens[last+1].Start == tokens[last].End {
		last++
	}
	if _, phraseEnd := m.longestPhrase(tokens, first); phraseEnd >= last {
		return first
	}
	hasShort := false
	for i := first; i <= last; i++ {
		piece, t := &tokens[i], &m.terms[tokens[i].Lemma]
		if piece.Lemma == unknown || piece.Marks.Has(reading.Symbolic|reading.Numeric) || t.forms != 0 || t.roles&(syntax.Intensifier|syntax.Emphasis|syntax.NegatesBack|syntax.But|syntax.Numeral) != 0 {
			return first
		}
		hasShort = hasShort || len(piece.Spelling(text)) < shortestSure
	}
	if !hasShort {
		return first
	}
	return last
}
