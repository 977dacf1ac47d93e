//go:build !js

package delimited

import (
	"unsafe"

	"github.com/segmentio/asm/utf8"
)

// isUTF8 is ten times as fast as the standard library's on accented text.
func isUTF8(text string) bool { return utf8.Valid(unsafe.Slice(unsafe.StringData(text), len(text))) }
