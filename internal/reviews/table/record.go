package table

import (
	"cmp"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/jsondoc"
)

// Record is one row of a File. It stays valid.
type Record struct {
	// Line is the line or row on which it starts or, in a JSON document, its number among the records.
	Line int
	// Text is that of the text columns, with a line break between them.
	Text string
	// Sided has the parts of Text that come from columns of likes or dislikes, in order.
	Sided []Part
	// Object is the record as JSON gave it, and Unlisted a member of it that is not among the columns.
	Object, Unlisted string

	cells []string // nil for a line of plain text
}

// Part is a cell's place in a Record's text, and its side.
type Part struct {
	engine.Span
	Side Side
}

// Cell returns the cell in one of the file's columns, and "" for the column -1.
func (r *Record) Cell(column int) string {
	switch {
	case column < 0:
		return ""
	case r.cells == nil:
		return r.Text
	}
	return r.cells[column]
}

// Blank reports whether the record has no text. It is then written out, but counted in no summary.
func (r *Record) Blank() bool { return strings.TrimSpace(r.Text) == "" }

// Keys returns the names of the Object's own members.
func (r *Record) Keys() []string {
	var keys []string
	for key := range jsondoc.Members(r.Object) {
		keys = append(keys, key)
	}
	return keys
}

// Size is about how many bytes the record holds.
func (r *Record) Size() int {
	size := len(r.Text) + len(r.Object)
	for _, cell := range r.cells {
		size += len(cell) + 1
	}
	return size
}

func (r *Record) addText(cell string, side Side) {
	if r.Object == "" { // An object is written out as it came, and offsets must fit that.
		cell = delimited.PlainLineEnds(cell)
	}
	cell = withoutTranslation(cell)
	switch {
	case r.Blank():
		r.Text = cell
	case strings.TrimSpace(cell) != "":
		r.Text += "\n" + cell
	}
	if side != delimited.Unsided && strings.TrimSpace(cell) != "" {
		r.Sided = append(r.Sided, Part{engine.Span{Start: len(r.Text) - len(cell), End: len(r.Text)}, side})
	}
}

// translationMarks are those of Google's reviews. The original stands before the first, or after the second.
var translationMarks = [][2]string{{"(Translated by Google)", "(Original)"}, {"(Google tarafından çevrildi)", "(Orijinal)"}}

// withoutTranslation returns the customer's own words of a review that has a translated copy attached.
func withoutTranslation(text string) string {
	if !strings.Contains(text, "Google") {
		return text
	}
	for _, marks := range translationMarks {
		if before, after, found := strings.Cut(strings.ReplaceAll(text, "\u00a0", " "), marks[0]); found {
			_, original, _ := strings.Cut(after, marks[1])
			return cmp.Or(strings.TrimSpace(original), strings.TrimSpace(before), text)
		}
	}
	return text
}
