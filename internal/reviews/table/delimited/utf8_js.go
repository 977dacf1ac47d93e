package delimited

import "unicode/utf8"

// The browser's module is built offline, from the standard library alone.
func isUTF8(text string) bool { return utf8.ValidString(text) }
