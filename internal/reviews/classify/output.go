package classify

import (
	"cmp"
	"io"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/score"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

// output writes results in one format.
type output interface {
	// render does what can be done on any core, in any order.
	render(*score.Batch)
	write(*score.Batch) error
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

func (s stream) render(b *score.Batch) {
	// Growing by steps would hold a giant text's result several times over.
	const perRecord, perReason = 64, 256
	room := b.Size + b.Size/16 + perRecord*len(b.Records)
	for i := range b.Results {
		room += perReason * (len(b.Results[i].Matches) + len(b.Results[i].Sentences) + len(b.Results[i].Opinions))
	}
	b.Rendered = slices.Grow(b.Rendered, room)
	for i := range b.Records {
		b.Rendered = s.append(b.Rendered, b.File, &b.Records[i], &b.Results[i])
	}
}

func (s stream) write(b *score.Batch) error {
	_, err := s.w.Write(b.Rendered)
	return err
}

func (stream) finish() ([]string, error) { return nil, nil }

func byStrength(matches []engine.Match) []engine.Match {
	return slices.SortedStableFunc(slices.Values(matches), func(a, b engine.Match) int {
		return cmp.Compare(b.Contribution.Abs(), a.Contribution.Abs())
	})
}

func spanned(text string, span engine.Span) string { return text[span.Start:span.End] }
