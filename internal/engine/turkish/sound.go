package turkish

import "strings"

// sound is all that a suffix needs to know about the letters before it.
type sound struct {
	front, rounded bool
	ending         ending
	needs          need
}

type ending uint8

const (
	vowel ending = iota
	voicedConsonant
	voicelessConsonant
)

// need is what the letters so far demand of the next one: kitab- wants a vowel, kitap- none.
type need uint8

const (
	anything need = iota
	aVowel
	noVowel
	aY
)

const soundCount = 2 * 2 * 3 * 4

func (s sound) index() int {
	i := int(s.ending)*4 + int(s.needs)
	if s.front {
		i += 12
	}
	if s.rounded {
		i += 24
	}
	return i
}

func isVowel(r rune) bool {
	switch r {
	case 'a', 'e', 'ı', 'i', 'o', 'ö', 'u', 'ü':
		return true
	}
	return false
}

// after returns the sound once r has been added.
func (s sound) after(r rune) sound {
	s.needs = anything
	switch r {
	case 'a', 'e', 'ı', 'i', 'o', 'ö', 'u', 'ü':
		s.front = r == 'e' || r == 'i' || r == 'ö' || r == 'ü'
		s.rounded = r == 'o' || r == 'ö' || r == 'u' || r == 'ü'
		s.ending = vowel
	case 'ç', 'f', 'h', 'k', 'p', 's', 'ş', 't', 'x':
		s.ending = voicelessConsonant
	default:
		s.ending = voicedConsonant
	}
	return s
}

// soundOf starts from front vowels, as Turkish letter names do: tv'ye.
func soundOf(letters string) sound {
	s := sound{front: true}
	for _, r := range letters[max(strings.LastIndexFunc(letters, isVowel), 0):] {
		s = s.after(r)
	}
	return s
}

func (s sound) needing(n need) sound {
	s.needs = n
	return s
}

// admits reports whether r may come next.
func (s sound) admits(r rune) bool {
	switch s.needs {
	case aVowel:
		return isVowel(r)
	case noVowel:
		return !isVowel(r)
	case aY:
		return r == 'y'
	default:
		return true
	}
}

func (s sound) canEnd() bool { return s.needs == anything || s.needs == noVowel }

// letter resolves one letter of a suffix's shape.
func (s sound) letter(r rune) rune {
	switch {
	case r == 'A' && s.front:
		return 'e'
	case r == 'A':
		return 'a'
	case r == 'I' && s.front && s.rounded:
		return 'ü'
	case r == 'I' && s.front:
		return 'i'
	case r == 'I' && s.rounded:
		return 'u'
	case r == 'I':
		return 'ı'
	case r == 'D' && s.ending == voicelessConsonant:
		return 't'
	case r == 'D':
		return 'd'
	case r == 'C' && s.ending == voicelessConsonant:
		return 'ç'
	case r == 'C':
		return 'c'
	}
	return r
}

// surface is a stem or suffix as it is spelt in some word, and the sound that it leaves.
type surface struct {
	letters string
	sound   sound
}

// spell returns the ways in which a shape is written after s: none, one, or two for a final K.
func (s sound) spell(shape string) []surface {
	if body, ok := strings.CutSuffix(shape, "K"); ok {
		return append(s.spellNeeding(body+"k", noVowel), s.spellNeeding(body+"ğ", aVowel)...)
	}
	if body, ok := strings.CutSuffix(shape, ">"); ok {
		return s.spellNeeding(body, aY)
	}
	return s.spellNeeding(shape, anything)
}

func (s sound) spellNeeding(shape string, next need) []surface {
	if shape[0] == '(' {
		buffer := shape[1:2]
		if isVowel(s.letter(rune(buffer[0]))) == (s.ending == vowel) {
			buffer = ""
		}
		shape = buffer + shape[3:]
	}
	var letters strings.Builder
	for i, r := range shape {
		r = s.letter(r)
		if i == 0 && (!s.admits(r) || isVowel(r) && s.ending == vowel) {
			return nil
		}
		letters.WriteRune(r)
		s = s.after(r)
	}
	return []surface{{letters.String(), s.needing(next)}}
}
