package classify

import (
	"cmp"
	"io"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

// output writes results in one format.
type output interface {
	// render does what can be done on any core, in any order.
	render(*batch)
	write(*batch) error
	// finish returns what the user should know of the output.
	finish() (notes []string, err error)
}

func (j Job) newOutput(w io.Writer) (output, error) {
	switch j.Format {
	case XLSX, XLSM:
		return j.newSheet(w)
	case CSV, TSV, ExcelCSV:
		return j.newCSV(w)
	case JSONLines:
		return stream{w, j.newJSONLines().append}, nil
	}
	return stream{w, textFormat{explain: j.Explain, opinions: j.Opinions, terminal: j.Format == Terminal, colour: j.Colour}.append}, nil
}

// stream is the output of the formats in which a result's bytes depend on nothing else.
type stream struct {
	w      io.Writer
	append func(out []byte, file *table.File, record *table.Record, result *engine.Explanation) []byte
}

func (s stream) render(b *batch) {
	// Growing by steps would hold a giant text's result several times over.
	const perRecord, perReason = 64, 256
	room := int(b.size+b.size/16) + perRecord*len(b.records)
	for i := range b.results {
		room += perReason * (len(b.results[i].Matches) + len(b.results[i].Sentences) + len(b.results[i].Opinions))
	}
	b.rendered = slices.Grow(b.rendered, room)
	for i := range b.records {
		b.rendered = s.append(b.rendered, b.file, &b.records[i], &b.results[i])
	}
}

func (s stream) write(b *batch) error {
	_, err := s.w.Write(b.rendered)
	return err
}

func (stream) finish() ([]string, error) { return nil, nil }

func byStrength(matches []engine.Match) []engine.Match {
	return slices.SortedStableFunc(slices.Values(matches), func(a, b engine.Match) int {
		return cmp.Compare(b.Contribution.Abs(), a.Contribution.Abs())
	})
}

func spanned(text string, span engine.Span) string { return text[span.Start:span.End] }
