package reading

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// punctuation scans an ASCII byte that is no letter, digit or space.
func (s *scanner) punctuation(c byte) {
	if s.emoticonStarts.At(int32(c)) != "" && s.emoticon() {
		return
	}
	switch c {
	case '.', '!', '?', '\n':
		s.pending |= StartsSentence
	case ',', ';', ':', '(', ')':
		s.pending |= AfterComma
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
	if seconds := s.emoticonStarts.At(int32(lower[0])); strings.IndexByte(seconds, lower[1]) < 0 {
		if strings.IndexByte(seconds, 0) < 0 {
			return false
		}
		n = 1
	}
	for ; n > 0; n-- {
		id := s.ID(string(lower[:n]))
		if id == Unknown {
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
		s.emit(end, id, Symbolic)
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
		s.emit(emojiEnd(s.text, s.at+size), s.ID(s.text[s.at:s.at+size]), Symbolic)
	case r == '…':
		s.pending |= StartsSentence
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
		if id := s.ID(digits); id != Unknown {
			s.emit(end, id, 0)
			return
		}
		if _, ok := ParseNumber(digits); ok {
			s.emit(end, Unknown, Numeric)
			return
		}
	}
	s.emit(end, Unknown, 0)
}

// isAddress reports whether the word up to end, with what follows it, starts a URL or an e-mail address.
func (s *scanner) isAddress(end int) bool {
	rest := s.text[end:]
	if len(rest) < 2 || rest[0] == ' ' || rest[1] == ' ' {
		return false
	}
	const longestMailbox = 64
	if at := strings.IndexByte(rest[:min(len(rest), longestMailbox)], '@'); at >= 0 && isMailbox(rest[:at]) {
		return startsWithLetter(rest[at+1:])
	}
	switch start := rest[:min(len(rest), len(".com"))]; {
	case start == ".com" || start == ".org" || start == ".gov" || start == ".edu":
		if !startsWithLetter(rest[len(start):]) {
			return true
		}
	case start == ".co/" || strings.HasPrefix(rest, ".net/") || strings.HasPrefix(rest, "://"):
		return true
	}
	return rest[0] == '.' && end-s.at == len("www") && strings.Trim(s.text[s.at:end], "wW") == ""
}

func isMailbox(text string) bool {
	for _, c := range []byte(text) {
		if !isLatin(c) && !isDigit(c) && c != '.' && c != '_' && c != '-' && c != '+' {
			return false
		}
	}
	return true
}

func (s *scanner) skipAddress() {
	length := strings.IndexFunc(s.text[s.at:], unicode.IsSpace)
	if length < 0 {
		length = len(s.text) - s.at
	}
	s.emit(s.at+length, Unknown, 0)
}

func (s *scanner) skipHandle() {
	end := s.at + 1
	for end < len(s.text) && (isLatin(s.text[end]) || isDigit(s.text[end]) || s.text[end] == '_') {
		end++
	}
	s.emit(end, Unknown, 0)
}
