// Package classify scores files of texts on every core, and writes the results in order.
package classify

import (
	"context"
	"io"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/sided"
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

func (t *Tally) add(b *batch) {
	for i := range b.results {
		switch {
		case b.records[i].Blank():
			t.Blank++
		case b.results[i].Foreign:
			t.Foreign++
		default:
			t.Labels[b.results[i].Label]++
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
	// Nothing waits for the workers, one of which may itself be waiting for a line that never comes.
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	line := newAssemblyLine(j.Files, j.batchBytes())
	go line.run(ctx, func(b *batch) {
		j.score(b)
		out.render(b)
	})
	tally, err := line.write(ctx, out)
	if err != nil {
		return Tally{}, err
	}
	tally.Notes, err = out.finish()
	return tally, err
}

func (j Job) explains() bool { return j.Explain || j.Colour }

func (j Job) batchBytes() int64 {
	if j.explains() {
		return batchBytes / 8 // Reasons take over ten times the room of their text.
	}
	return batchBytes
}

func (j Job) score(b *batch) {
	for _, record := range b.records {
		if len(record.Sided) > 0 {
			b.results = append(b.results, sided.Judge(j.Model, record.Text, record.Sided))
			continue
		}
		var result engine.Explanation
		if j.explains() {
			result = j.Model.Explain(record.Text)
		} else if !j.Opinions {
			result.Verdict = j.Model.Classify(record.Text)
		}
		if j.Opinions {
			start := len(b.opinions)
			result.Verdict, b.opinions = j.Model.AppendOpinions(b.opinions, record.Text)
			result.Opinions = b.opinions[start:]
		}
		b.results = append(b.results, result)
	}
}
