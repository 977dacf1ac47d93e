// Package plain takes the Turkish accents off a text, or cuts it short.
package plain

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Letter returns a small letter as a keyboard without Turkish types it. It leaves other accents: the
// catalogue of findings was learnt that way, and Unicode's tables would swell the browser's programs.
func Letter(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	if i := slices.Index(accented, r); i >= 0 {
		return rune(unaccented[i])
	}
	return r
}

var accented = []rune("çğıöşüâîû")

const unaccented = "cgiosuaiu"

// Letters is Letter for a whole text in lower case.
func Letters(text string) string { return strings.Map(Letter, text) }

// Shorten cuts a text to about so many bytes, between words where it can.
func Shorten(text string, most int) string {
	if len(text) <= most {
		return text
	}
	if space := strings.LastIndexByte(text[:most], ' '); space > most/2 {
		most = space
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}

// ShortenStart is Shorten from the other end.
func ShortenStart(text string, most int) string {
	if len(text) <= most {
		return text
	}
	text = text[len(text)-most:]
	if space := strings.IndexByte(text, ' '); 0 <= space && space < most/2 {
		text = text[space+1:]
	}
	return "…" + strings.ToValidUTF8(text, "")
}
