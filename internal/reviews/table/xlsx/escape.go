package xlsx

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// A workbook's text is escaped twice: as XML, and as _x000B_ for characters that XML forbids.
const codeSize = len("_x000B_")

var errCharacter = errors.New("a character that XML does not allow")

var entities = map[string]rune{"amp": '&', "lt": '<', "gt": '>', "quot": '"', "apos": '\''}

// special marks the bytes at which escaping and unescaping have to look closer.
var special = func() (marks [256]bool) {
	for b := range marks {
		marks[b] = b < ' ' && b != '\n' && b != '\t' || strings.ContainsRune(`&<>"_`, rune(b))
	}
	marks["\uffff"[0]] = true
	return marks
}()

func plainPrefix(text string) int {
	for i := range len(text) {
		if special[text[i]] {
			return i
		}
	}
	return len(text)
}

// unescape decodes XML text, and makes every line end in LF.
func unescape(raw string) (string, error) {
	if !utf8.ValidString(raw) {
		return "", errCharacter
	}
	plain := plainPrefix(raw)
	if plain == len(raw) {
		return raw, nil
	}
	out := make([]byte, 0, len(raw))
	for ; plain < len(raw); plain = plainPrefix(raw) {
		r, size, err := unescapeFirst(raw[plain:])
		if err != nil {
			return "", err
		}
		out, raw = utf8.AppendRune(append(out, raw[:plain]...), r), raw[plain+size:]
	}
	return lineEnds.Replace(string(append(out, raw...))), nil
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

func unescapeFirst(raw string) (r rune, size int, err error) {
	if r, ok := readCode(raw); ok {
		if low, ok := readCode(raw[codeSize:]); ok && utf16.IsSurrogate(r) {
			return utf16.DecodeRune(r, low), 2 * codeSize, nil
		}
		return r, codeSize, nil
	}
	switch r, size = utf8.DecodeRuneInString(raw); {
	case r < ' ' && r != '\r':
		return 0, 0, errCharacter
	case r != '&':
		return r, size, nil
	}
	name, _, closed := strings.Cut(raw[1:], ";")
	r, known := entities[name]
	if digits, numeric := strings.CutPrefix(name, "#"); numeric {
		base := 10
		if hex, ok := strings.CutPrefix(digits, "x"); ok {
			digits, base = hex, 16
		}
		n, err := strconv.ParseUint(digits, base, 21)
		r, known = rune(n), err == nil
	}
	if !closed || !known {
		return 0, 0, errSyntax
	}
	return r, len(name) + 2, nil
}

// readCode reads the _x000B_ that may start a text.
func readCode(text string) (rune, bool) {
	if len(text) < codeSize || text[:2] != "_x" || text[codeSize-1] != '_' {
		return 0, false
	}
	n, err := strconv.ParseUint(text[2:codeSize-1], 16, 16)
	return rune(n), err == nil
}

// appendEscaped writes text for an element or an attribute.
func appendEscaped(out []byte, text string) []byte {
	const hex = "0123456789ABCDEF"
	for {
		plain := plainPrefix(text)
		if out = append(out, text[:plain]...); plain == len(text) {
			return out
		}
		r, size := utf8.DecodeRuneInString(text[plain:])
		// What follows need not be an underscore yet: it may be written as a code that starts with one.
		_, likeCode := readCode(text[plain:min(plain+codeSize-1, len(text))] + "_")
		switch text = text[plain+size:]; {
		case r < ' ' || r == 0xfffe || r == 0xffff || likeCode:
			out = append(out, '_', 'x', hex[r>>12], hex[r>>8&15], hex[r>>4&15], hex[r&15], '_')
		case r == '&' || r == '<' || r == '>' || r == '"':
			out = append(out, '&', '#', byte('0'+r/10), byte('0'+r%10), ';')
		default:
			out = utf8.AppendRune(out, r)
		}
	}
}

func escaped(text string) string { return string(appendEscaped(nil, text)) }
