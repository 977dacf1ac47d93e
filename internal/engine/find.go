package engine

// maxUnits leaves room for the longest sentence to have its words split.
const maxUnits = 2 * maxSentence

// findUnits cuts the first sentence from tokens, and groups its words into terms, longest first.
func (s *scorer) findUnits(tokens []token) {
	likely, done := s.likelyPhrases(tokens), 0
	clear(s.units) // The room beyond them is never dirty.
	s.units, s.roles, s.marks = s.units[:0], 0, 0
	for _, first := range likely {
		if int(first) < done {
			continue
		}
		if id, last := s.longestPhrase(int(first)); last > int(first) {
			phrase := token{lemma: id, marks: tokens[last].marks&^startsClause | tokens[first].marks&startsClause}
			s.addUnits(tokens[done:first], done)
			s.addUnits([]token{phrase}, int(first))
			s.units[len(s.units)-1].last, done = uint16(last), last+1
		}
	}
	s.addUnits(s.tokens[done:], done)
}

// likelyPhrases sets s.tokens to the first sentence, and returns the places in it where a phrase may start.
func (s *scorer) likelyPhrases(tokens []token) []uint16 {
	tokens = tokens[:min(len(tokens), maxUnits)]
	phrases, count, length := &s.phrases, uint(0), 1
	for word := tokens[0]; length < len(tokens) && !tokens[length].marks.Has(startsSentence); length++ {
		s.likely[count%maxUnits] = uint16(length - 1)
		count += phrases.Chance(phraseKey(word.lemma, word.marks, tokens[length].lemma))
		word = tokens[length]
	}
	s.tokens = tokens[:length]
	return s.likely[:count]
}

// addUnits adds a unit for each of some words, of which the first is the sentence's nth.
func (s *scorer) addUnits(words []token, n int) {
	count := len(s.units)
	s.units = s.units[:count+len(words)]
	units, terms, heeded := s.units[count:][:len(words)], s.terms, ^s.ignored
	roles, marks := s.roles, s.marks
	for i, word := range words {
		u, t, form := &units[i], &terms[word.lemma], formOf(word.marks&heeded)
		u.value, u.term, u.roles, u.marks = Weight(t.weight), word.lemma, t.roles, word.marks
		u.first, u.last = uint16(n+i), uint16(n+i)
		u.form, u.telling, u.inflects = form, t.telling(form), t.inflects.has(form)
		roles, marks = roles|t.roles, marks|word.marks
	}
	s.roles, s.marks = roles, marks
}

// longestPhrase returns the longest term that starts at a token, and its last token.
func (s *scorer) longestPhrase(first int) (longest termID, last int) {
	id := s.tokens[first].lemma
	longest, last = id, first
	for i := first + 1; i < len(s.tokens); i++ {
		next := &s.tokens[i]
		if id = s.phrases.Get(phraseKey(id, s.tokens[i-1].marks, next.lemma)); id == unknown || next.marks.Has(afterComma) {
			break
		}
		t := &s.terms[id]
		_, weighed := t.own(formOf(next.marks))
		if (weighed || t.forms.has(0) || t.roles != 0) && obliqueOf(next.marks)&t.needs == t.needs {
			longest, last = id, i
		}
	}
	return longest, last
}
