package engine

// fullVocabulary is the number of lemmas from which a language knows most words of its own texts.
const fullVocabulary = 5000

// countLanguages counts the sentence's own words and its foreign ones: those that are unknown, and those listed as foreign.
func (s *scorer) countLanguages() {
	if s.language.LemmaCount() < fullVocabulary {
		return
	}
	native, alien := len(s.tokens)-s.lemmaless, s.unknownWords
	for i := 0; s.roles&foreignWord != 0 && i < len(s.units); i++ {
		if s.plays(i, foreignWord) {
			native, alien = native-1, alien+1
		}
	}
	s.sentence.Native, s.sentence.Alien = native, alien
}

// isForeign reports a text of which at least half the words are not the language's.
func (e *Evidence) isForeign() bool { return e.Alien >= 2 && e.Alien >= e.Native }
