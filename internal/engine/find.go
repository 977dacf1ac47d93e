package engine

import "github.com/duygu-lexicon/duygu/internal/engine/reading"

// findUnits groups a sentence's words into terms, longest first.
func (s *scorer) findUnits(sentence reading.Sentence) {
	clear(s.units) // Elements past len are already zero.
	s.tokens, s.units, s.roles, s.marks = sentence, s.units[:0], 0, 0
	done := 0
	for _, candidate := range s.phraseCandidates() {
		first := int(candidate)
		if first < done {
			continue
		}
		if id, last := s.longestPhrase(first); last > first {
			const punctuation = reading.AfterPunctuation
			phrase := reading.Token{Lemma: id, Marks: sentence[last].Marks&^punctuation | sentence[first].Marks&punctuation}
			s.addUnits(sentence[done:first], done)
			s.addUnits([]reading.Token{phrase}, first)
			s.units[len(s.units)-1].last, done = uint16(last), last+1
		}
	}
	s.addUnits(sentence[done:], done)
	s.cues = s.cueCandidates()
}

// addUnits adds a unit for each of some words, of which the first is the sentence's nth.
func (s *scorer) addUnits(words []reading.Token, n int) {
	count := len(s.units)
	s.units = s.units[:count+len(words)]
	units, terms, heeded := s.units[count:][:len(words)], s.terms, ^s.ignored
	roles, marks := s.roles, s.marks
	for i, word := range words {
		u, t, form := &units[i], &terms[word.Lemma], formOf(word.Marks&heeded)
		u.value, u.term, u.roles, u.marks = Weight(t.weight), word.Lemma, t.roles, word.Marks
		u.first, u.last = uint16(n+i), uint16(n+i)
		u.form, u.isOpinion, u.inflects = form, t.opinions.has(form), t.inflects.has(form)
		roles, marks = roles|t.roles, marks|word.Marks
	}
	s.roles, s.marks = roles, marks
}

// longestPhrase returns the longest term that starts at a token, and its last token.
func (s *scorer) longestPhrase(first int) (longest termID, last int) {
	id := s.tokens[first].Lemma
	longest, last = id, first
	for i := first + 1; i < len(s.tokens) && s.terms[id].goesOn; i++ {
		next := &s.tokens[i]
		if id = s.phrases.Get(phraseKey(id, s.tokens[i-1].Marks, next.Lemma)); id == unknown || next.Marks.Has(reading.AfterComma) {
			break
		}
		t := &s.terms[id]
		_, weighed := t.own(formOf(next.Marks))
		if (weighed || t.forms.has(0) || t.roles != 0) && endingOf(next.Marks)&t.needs == t.needs {
			longest, last = id, i
		}
	}
	return longest, last
}
