package charset

import (
	"cmp"
	"io"
	"strings"
	"syscall/js"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// The browser's modules are built from the standard library alone, so they decode with its TextDecoder.

// canonicalName takes the page's word for it: it offers only such names.
func canonicalName(name string) (string, error) { return cmp.Or(name, "utf-8"), nil }

// Unchecked turns text in the named encoding ("" for UTF-8) into UTF-8, unless a byte order mark says otherwise.
func Unchecked(r io.Reader, name string) (_ io.Reader, err error) {
	const limit = 256 << 20 // of a gzipped file, unpacked
	var content strings.Builder
	if _, err := io.Copy(&content, io.LimitReader(r, limit+1)); err != nil {
		return nil, err
	}
	switch text := content.String(); {
	case len(text) > limit:
		return nil, delimited.ErrTooLong
	case strings.HasPrefix(text, "\xff\xfe"):
		name = "utf-16le"
	case strings.HasPrefix(text, "\xfe\xff"):
		name = "utf-16be"
	case strings.HasPrefix(text, delimited.BOM) || name == "" || name == "utf-8":
		return strings.NewReader(strings.TrimPrefix(text, delimited.BOM)), nil
	}
	defer func() {
		if recover() != nil { // TextDecoder throws at a bad byte.
			err = ErrEncoding
		}
	}()
	bytes := js.Global().Get("Uint8Array").New(content.Len())
	js.CopyBytesToJS(bytes, []byte(content.String()))
	decoder := js.Global().Get("TextDecoder").New(name, map[string]any{"fatal": true})
	return strings.NewReader(decoder.Call("decode", bytes).String()), nil
}
