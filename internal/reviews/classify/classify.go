// Package classify writes the result on each text of some files, or answers the Python library, or measures a model.
package classify

import (
	"context"
	"io"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/score"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

// Format is a way to write results.
type Format string

// The formats. Terminal is Text that is aligned, and safe to show.
const (
	Text      Format = "text"
	Terminal  Format = "terminal"
	JSONLines Format = "jsonl"
	CSV       Format = "csv"
	TSV       Format = "tsv"
	// ExcelCSV is CSV for a spreadsheet: with a byte order mark, and semicolons if the input has them.
	ExcelCSV Format = "excel-csv"
	XLSX     Format = "xlsx"
	XLSM     Format = "xlsm"
)

// Job is some files to score.
type Job struct {
	Model   *engine.Model
	Files   []*table.File
	Format  Format
	Explain bool
	// Opinions adds what each text praises and criticises.
	Opinions bool
	// Colour lets the Terminal format highlight the words that counted.
	Colour bool
}

// Tally sums up a run.
type Tally struct {
	// Labels counts the texts. Blank rows, and texts in another language, are counted apart.
	Labels         map[engine.Label]int
	Blank, Foreign int
	// Notes say what the user should know of the output.
	Notes []string
}

func (t *Tally) add(b *score.Batch) {
	for i := range b.Results {
		switch {
		case b.Records[i].Blank():
			t.Blank++
		case b.Results[i].Foreign:
			t.Foreign++
		default:
			t.Labels[b.Results[i].Label]++
		}
	}
}

// Run writes a result for every record. Those before a bad row are written before it fails.
// A line that arrives alone is answered at once.
func (j Job) Run(ctx context.Context, w io.Writer) (Tally, error) {
	out, err := j.newOutput(w)
	if err != nil {
		return Tally{}, err
	}
	tally := Tally{Labels: map[engine.Label]int{}}
	scoring := score.Job{Model: j.Model, Files: j.Files, Render: out.render}
	scoring.Explain, scoring.Opinions = j.Explain || j.Colour, j.Opinions
	err = scoring.Run(ctx, func(b *score.Batch) error {
		tally.add(b)
		return out.write(b)
	})
	if err != nil {
		return Tally{}, err
	}
	tally.Notes, err = out.finish()
	return tally, err
}
