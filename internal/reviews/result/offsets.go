package result

import (
	"strconv"
	"unicode/utf16"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// Unit is what start and end count.
type Unit int

// Each unit is the one by which some language slices its strings.
const (
	Bytes      Unit = iota // Go, and the command line
	UTF16                  // JavaScript
	CodePoints             // Python
)

// located is a text that can give its spans in some unit.
type located struct {
	text string
	// offsets is indexed by byte, and is nil for Bytes.
	offsets []int32
}

func (u Unit) locate(text string) located {
	if u == Bytes {
		return located{text: text}
	}
	offsets := make([]int32, len(text)+1)
	var count int32
	for i, r := range text {
		offsets[i] = count
		if count++; u == UTF16 && utf16.RuneLen(r) == 2 {
			count++
		}
	}
	offsets[len(text)] = count
	return located{text, offsets}
}

// appendSpan writes a span's words under key, then its start and end.
func (in *located) appendSpan(out []byte, key string, span engine.Span) []byte {
	out = appendText(out, key, in.text[span.Start:span.End])
	start, end := int64(span.Start), int64(span.End)
	if in.offsets != nil {
		start, end = int64(in.offsets[start]), int64(in.offsets[end])
	}
	out = strconv.AppendInt(append(out, `,"start":`...), start, 10)
	return strconv.AppendInt(append(out, `,"end":`...), end, 10)
}
