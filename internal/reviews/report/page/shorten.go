package page

import "strings"

// shorten cuts a text to about so many bytes, between words where it can.
func shorten(text string, most int) string {
	if len(text) <= most {
		return text
	}
	if space := strings.LastIndexByte(text[:most], ' '); space > most/2 {
		most = space
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}

// shortenStart is shorten from the other end.
func shortenStart(text string, most int) string {
	if len(text) <= most {
		return text
	}
	text = text[len(text)-most:]
	if space := strings.IndexByte(text, ' '); 0 <= space && space < most/2 {
		text = text[space+1:]
	}
	return "…" + strings.ToValidUTF8(text, "")
}
