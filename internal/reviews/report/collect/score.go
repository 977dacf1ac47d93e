// Package collect reads and scores the rows of users' files for a report, and finds their dates,
// stars and groups. The command line and the browser both run it.
package collect

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/result"
	"github.com/duygu-lexicon/duygu/internal/reviews/score"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

// Job is some files to score.
type Job struct {
	Files []*table.File
	Model *engine.Model
	// Keep names columns to hold on to however many values they have.
	Keep []string
	// Unmasked leaves contact details and account numbers as they were typed.
	Unmasked bool
	// Progress, if set, is told how many rows have been scored so far.
	Progress func(rows int)
}

// Batch is the scored rows of some files, with the columns that a report could use.
type Batch struct {
	rows     []*report.Review
	sources  []*source
	prints   []fingerprint // of each row
	store    *report.Store
	unmasked bool
	// emptyLines counts those of plain text, which are given no row, and masked what was hidden in the texts.
	emptyLines, masked int
}

// source is one file of a Batch.
type source struct {
	file *table.File
	// name differs from every other file's.
	name  string
	index int
	// The file has the rows from first up to end.
	first, end int
	columns    []*column
}

// Score reads the files to their ends.
func (j Job) Score(ctx context.Context) (*Batch, error) {
	batch, names := &Batch{store: new(report.Store), unmasked: j.Unmasked}, namesOf(j.Files)
	defer batch.store.Close()
	var s *source
	scoring := score.Job{Model: j.Model, Files: j.Files, Detail: result.Detail{Opinions: true}}
	return batch, scoring.Run(ctx, func(scored *score.Batch) error {
		if i := len(batch.sources); s == nil || s.file != scored.File { // Even an empty file has a batch.
			s = &source{file: scored.File, name: names[i], index: i, first: len(batch.rows), columns: columnsOf(scored.File, j.Keep)}
			batch.sources = append(batch.sources, s)
		}
		for i := range scored.Records {
			batch.add(s, &scored.Records[i], &scored.Results[i])
		}
		if s.end = len(batch.rows); j.Progress != nil {
			j.Progress(s.end)
		}
		return nil
	})
}

func (b *Batch) add(s *source, record *table.Record, scored *engine.Explanation) {
	if s.file.Kind == table.Text && record.Blank() {
		b.emptyLines++
		return
	}
	row := fingerprintOf(record.Text)
	for _, c := range s.columns {
		cell := strings.TrimSpace(record.Cell(c.index))
		if c.add(len(b.rows)-s.first, cell); cell != "" && !c.incidental {
			row.addCell(cell)
		}
	}
	shown, masked := record.Text, 0
	if !b.unmasked {
		shown, masked = mask(record.Text)
	}
	r := b.store.NewReview(shown, scored.Verdict, report.OpinionsOf(record.Text, shown, scored)...)
	if r.Line, r.EmptyBefore = int32(record.Line), int32(b.emptyLines); record.Blank() {
		r.Excluded = report.Blank
	}
	b.rows, b.prints, b.masked = append(b.rows, r), append(b.prints, row), b.masked+masked
}

// namesOf names files without their folders, except to tell two of one name apart. Failing that, they are numbered.
func namesOf(files []*table.File) []string {
	names, taken := make([]string, len(files)), map[string]int{}
	baseOf := func(file *table.File) string {
		return filepath.Base(file.Name) + strings.TrimPrefix(file.Title(), file.Name)
	}
	for i, file := range files {
		name, folder := baseOf(file), filepath.Base(filepath.Dir(file.Name))
		if folder != "." && slices.ContainsFunc(files, func(other *table.File) bool { return other.Name != file.Name && baseOf(other) == name }) {
			name = folder + "/" + name
		}
		name = strings.ToValidUTF8(name, "\ufffd")
		if taken[strings.ToLower(name)]++; taken[strings.ToLower(name)] > 1 {
			name += " (" + strconv.Itoa(taken[strings.ToLower(name)]) + ")"
		}
		names[i] = name
	}
	return names
}

// Rows returns every row in order, with its verdict.
func (b *Batch) Rows() []*report.Review { return b.rows }
