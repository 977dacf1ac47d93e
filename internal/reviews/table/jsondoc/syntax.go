package jsondoc

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"unsafe"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// ErrSyntax is the cause of an error about text that is not JSON.
var ErrSyntax = errors.New(`not valid JSON; mend it, or export the file again`)

// Checked returns a text that is one JSON value. The NaN and Infinity that Python writes become null.
func Checked(text string) (_ string, ok bool) {
	if json.Valid(bytesOf(text)) {
		return text, true
	}
	text = withNulls(text)
	return text, json.Valid(bytesOf(text))
}

func withNulls(text string) string {
	var mended strings.Builder
	mended.Grow(len(text))
	for rest := text; rest != ""; {
		between, _, _ := strings.Cut(rest, `"`)
		end := min(closingQuote(rest, min(len(between), len(rest)-1))+1, len(rest))
		mended.WriteString(notNumbers.Replace(between))
		mended.WriteString(rest[len(between):end])
		rest = rest[end:]
	}
	return mended.String()
}

var notNumbers = strings.NewReplacer("NaN", "null", "-Infinity", "null", "Infinity", "null")

// bytesOf spares a copy of what may be the whole file. The bytes are only read.
func bytesOf(text string) []byte { return unsafe.Slice(unsafe.StringData(text), len(text)) }

func syntaxError(before, value string) error {
	line := 1 + strings.Count(before, "\n")
	// Indent gives the offset as Unmarshal does, and spares the browser the whole decoder.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Indent(new(bytes.Buffer), bytesOf(value), "", "")); ok {
		line += strings.Count(value[:max(syntax.Offset-1, 0)], "\n")
	}
	return &delimited.Error{Line: line, Err: ErrSyntax}
}
