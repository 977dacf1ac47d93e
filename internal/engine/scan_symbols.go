package engine

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// punctuation scans an ASCII byte that is no letter, digit or space.
func (s *scanner) punctuation(c byte) {
	if s.emoticonStarts[c] != "" && s.emoticon() {
		return
	}
	switch c {
	case '.', '!', '?', '\n':
		s.pending |= startsSentence
	case ',', ';', ':', '(', ')':
		s.pending |= afterComma
	case '@':
		s.skipHandle()
		return
	}
	s.at++
}

// emoticon scans the longest known run of signs, such as :-) or /, with any repeats of its last.
func (s *scanner) emoticon() bool {
	var lower [5]byte
	n := copy(lower[:], s.text[s.at:])
	for i, c := range lower[:n] {
		if 'A' <= c && c <= 'Z' {
			lower[i] |= 0x20
		}
	}
	if seconds := s.emoticonStarts[lower[0]]; strings.IndexByte(seconds, lower[1]) < 0 {
		if strings.IndexByte(seconds, 0) < 0 {
			return false
		}
		n = 1
	}
	for ; n > 0; n-- {
		id := s.ids[string(lower[:n])]
		if id == unknown {
			continue
		}
		end := s.at + n
		for end < len(s.text) && s.text[end] == s.text[end-1] {
			end++
		}
		// In "not:deniz" and "<30" the signs belong to what follows.
		if last := lower[n-1]; n > 1 && last != ')' && last != '(' && end < len(s.text) && (startsWord(s.text[end]) || isDigit(s.text[end])) {
			continue
		}
		s.emit(end, id, symbolic)
		return true
	}
	return false
}

// otherRune scans what is neither ASCII nor a common Latin letter.
func (s *scanner) otherRune() {
	r, size := utf8.DecodeRuneInString(s.text[s.at:])
	switch {
	case unicode.IsLetter(r):
		s.words(0)
	case r != utf8.RuneError && unicode.Is(unicode.So, r):
		s.emit(emojiEnd(s.text, s.at+size), s.ids[s.text[s.at:s.at+size]], symbolic)
	case r == '…':
		s.pending |= startsSentence
		fallthrough
	default:
		s.at += size
	}
}

// emojiEnd passes the skin tones, variation selectors and joined emoji that follow a base emoji.
func emojiEnd(text string, end int) int {
	const joiner = '\u200d'
	for previous := rune(0); end < len(text); {
		r, size := utf8.DecodeRuneInString(text[end:])
		isModifier := r == joiner || r == '\ufe0e' || r == '\ufe0f' || 0x1f3fb <= r && r <= 0x1f3ff
		if !isModifier && (previous != joiner || !unicode.Is(unicode.So, r)) {
			break
		}
		previous, end = r, end+size
	}
	return end
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// number scans digits and the signs between them. Dates, times and long numbers get no value.
func (s *scanner) number() {
	end, slashes, firstSlash := s.at, 0, 0
	for ; end < len(s.text); end++ {
		c := s.text[end]
		if !isDigit(c) && (strings.IndexByte(".,:/-", c) < 0 || end+1 == len(s.text) || !isDigit(s.text[end+1])) {
			break
		}
		if c == '/' {
			if slashes++; slashes == 1 {
				firstSlash = end
			}
		}
	}
	if slashes == 1 {
		end = firstSlash
	}
	const longest = len("100,0")
	if digits := s.text[s.at:end]; len(digits) <= longest {
		// A number that terms hold, as in 10 numara, is a word like any other.
		if id := s.ids[digits]; id != unknown {
			s.emit(end, id, 0)
			return
		}
		if value, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64); err == nil {
			s.emit(end, int32(WeightOf(value)/100), numeric)
			return
		}
	}
	s.emit(end, unknown, 0)
}

// isAddress reports whether a word, with what follows it, starts a URL or an e-mail address.
func isAddress(word, rest string) bool {
	if len(rest) < 2 || rest[1] == ' ' {
		return false
	}
	const longestMailbox = 64
	for i := range min(len(rest), longestMailbox) {
		if c := rest[i]; c == '@' {
			return startsWithLetter(rest[i+1:])
		} else if !isLatin(c) && !isDigit(c) && c != '.' && c != '_' && c != '-' && c != '+' {
			break
		}
	}
	switch rest[0] {
	case ':':
		return strings.HasPrefix(rest, "://")
	case '.':
		for _, domain := range [...]string{".com", ".org", ".net/", ".gov", ".edu", ".co/"} {
			if tail, ok := strings.CutPrefix(rest, domain); ok && (domain[len(domain)-1] == '/' || !startsWithLetter(tail)) {
				return true
			}
		}
		return strings.EqualFold(word, "www")
	}
	return false
}

func (s *scanner) skipAddress() {
	length := strings.IndexFunc(s.text[s.at:], unicode.IsSpace)
	if length < 0 {
		length = len(s.text) - s.at
	}
	s.emit(s.at+length, unknown, 0)
}

func (s *scanner) skipHandle() {
	end := s.at + 1
	for end < len(s.text) && (isLatin(s.text[end]) || isDigit(s.text[end]) || s.text[end] == '_') {
		end++
	}
	s.emit(end, unknown, 0)
}
