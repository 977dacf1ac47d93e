package xlsx

import (
	"strings"
	"testing"
	"unicode/utf8"
)

// FuzzScanner checks that the tokens add up to the text, wherever a block of input ends.
func FuzzScanner(f *testing.F) {
	f.Add(`<?xml?><x:a b='>' c = "d"><!-- <e> --><f/>g&amp;<![CDATA[<]]></x:a >`+"\n", uint8(9))
	f.Fuzz(func(t *testing.T, text string, cut uint8) {
		scan := func(cut int) (string, error) {
			var tokens strings.Builder
			s := scanner{unread: text[:cut], source: strings.NewReader(text[cut:])}
			for s.next() {
				tokens.WriteString(s.raw)
			}
			return tokens.String() + s.unread, s.err
		}
		whole, wholeErr := scan(0)
		got, err := scan(min(int(cut), len(text)))
		if (err == nil) != (wholeErr == nil) || err == nil && (got != text || whole != text) {
			t.Errorf("got %q, %v; uncut %q, %v", got, err, whole, wholeErr)
		}
	})
}

// FuzzText checks that any text reads back as it was written, and that no text or format upsets the readers.
func FuzzText(f *testing.F) {
	f.Add("a<&>\"\x00\uffff_x0041__x0042\x12ç😀", `[$-41F]0.00\ "a";d`)
	f.Fuzz(func(t *testing.T, text, format string) {
		_, _ = unescape(text)
		parseFormat(format).show(text, epoch1904)
		if got, err := unescape(escaped(text)); utf8.ValidString(text) && !strings.Contains(text, "\r") && (err != nil || got != text) {
			t.Errorf("wrote %q, read %q, %v", escaped(text), got, err)
		}
	})
}
