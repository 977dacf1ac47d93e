package eval

import (
	"crypto/sha256"
	"strings"
	"unicode"
)

// Normalise reduces a text to what its copies share: letters and digits in lower case, with ı as i.
func Normalise(text string) string {
	return strings.Map(func(r rune) rune {
		if int(r) < len(normalLatin) {
			return normalLatin[r]
		}
		return normal(r)
	}, text)
}

// normal returns -1 for a character that is dropped.
func normal(r rune) rune {
	switch {
	case r == 'ı':
		return 'i'
	case unicode.IsLetter(r) || unicode.IsDigit(r):
		return unicode.ToLower(r)
	}
	return -1
}

// normalLatin spares the commonest letters a search of Unicode's tables.
var normalLatin = func() (table [0x180]rune) {
	for r := range table {
		table[r] = normal(rune(r))
	}
	return table
}()

// InTestHalf splits data that has no split of its own. Copies of a text fall on one side.
func InTestHalf(text string) bool { return sha256.Sum256([]byte(Normalise(text)))[0]&1 == 1 }

// Folds is the number of parts that Fold makes.
const Folds = 5

// Fold puts a text, and any copy of it, in one of the parts for cross-validation.
func Fold(text string) int {
	hash := sha256.Sum256([]byte(Normalise(text)))
	return int(hash[1]) % Folds
}
