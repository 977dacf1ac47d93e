package corpus

import (
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/support/eval"
	"github.com/duygu-lexicon/duygu/internal/support/plain"
)

// edgeLetters is how many letters at an edge of two texts must agree for one to be taken as a copy of the other.
const edgeLetters = 40

// fingerprint is what the copies of a text share: all of it, or its first or last letters without accents.
type fingerprint struct{ whole, start, end string }

// asTyped folds all accents but the circumflex. Folding that too would change which texts the release was trained on.
func asTyped(text string) string {
	return strings.Map(func(r rune) rune {
		if r == 'â' || r == 'î' || r == 'û' {
			return r
		}
		return plain.Letter(r)
	}, text)
}

func fingerprintOf(text string) fingerprint {
	whole := eval.Normalise(text)
	letters := strings.Join(strings.FieldsFunc(whole, unicode.IsDigit), "")
	// Only the edges lose their accents, which at most halves their bytes.
	margin := min(len(letters), 2*edgeLetters)
	start, end := asTyped(letters[:margin]), asTyped(letters[len(letters)-margin:])
	return fingerprint{whole, start[:min(len(start), edgeLetters)], end[max(len(end)-edgeLetters, 0):]}
}

// seen is a set of texts.
type seen struct{ wholes, edges map[string]bool }

func (s *seen) add(text fingerprint) {
	if s.wholes == nil {
		s.wholes, s.edges = map[string]bool{}, map[string]bool{}
	}
	s.wholes[text.whole], s.edges[text.start], s.edges[text.end] = true, true, true
}

func (s *seen) has(text fingerprint, loosely bool) bool {
	return s.wholes[text.whole] || loosely && text.start != "" && (s.edges[text.start] || s.edges[text.end])
}
