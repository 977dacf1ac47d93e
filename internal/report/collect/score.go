// Package collect reads and scores the rows of users' files for a report, and finds their dates,
// stars and groups. The command line and the browser both run it.
package collect

import (
	"context"
	"errors"
	"hash/maphash"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/report"
	"github.com/duygu-lexicon/duygu/internal/table"
)

// chunkRows is the number of rows that one goroutine scores, while the next are read.
const chunkRows = 512

// Job is some files to score.
type Job struct {
	Files []*table.File
	Model *engine.Model
	// Keep names columns to hold on to however many values they have.
	Keep []string
	// Progress, if set, is told how many more rows have been scored. Any goroutine may call it.
	Progress func(rows int)
}

// Batch is the scored rows of some files, with the columns that a report could use.
type Batch struct {
	rows    []report.Review
	sources []*source
	// cellHashes has a hash of all the cells of each row.
	cellHashes []uint64
}

// source is one file of a Batch.
type source struct {
	file *table.File
	// The file has the rows from first up to end.
	first, end int
	columns    []*column
}

// Score reads the files to their ends.
func (j Job) Score(ctx context.Context) (*Batch, error) {
	batch := &Batch{}
	var chunks [][]report.Review
	var scoring sync.WaitGroup
	defer scoring.Wait()
	for _, file := range j.Files {
		s := &source{file: file, first: len(batch.cellHashes), columns: columnsOf(file, j.Keep)}
		for ended := false; !ended; {
			chunk, err := batch.read(s)
			if ended = errors.Is(err, io.EOF); err != nil && !ended {
				return nil, err
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			chunks = append(chunks, chunk)
			scoring.Go(func() { j.score(ctx, chunk) })
		}
		s.end, batch.sources = len(batch.cellHashes), append(batch.sources, s)
	}
	scoring.Wait()
	batch.rows = slices.Concat(chunks...)
	return batch, ctx.Err()
}

var seed = maphash.MakeSeed()

// read returns a file's next chunk, and io.EOF with the last.
func (b *Batch) read(s *source) ([]report.Review, error) {
	chunk, name := make([]report.Review, 0, chunkRows), filepath.Base(s.file.Name)
	for len(chunk) < chunkRows {
		record, err := s.file.Next()
		if err != nil {
			return chunk, err
		}
		var hash uint64
		for _, c := range s.columns {
			if cell := record.Cell(c.index); cell != "" {
				c.add(len(b.cellHashes)-s.first, cell)
				hash = (hash*31+uint64(c.index))*31 + maphash.String(seed, cell)
			}
		}
		b.cellHashes = append(b.cellHashes, hash)
		if 3*len(record.Text) < record.Size() { // The text would keep its wide row in memory.
			record.Text = strings.Clone(record.Text)
		}
		chunk = append(chunk, report.Review{File: name, Line: record.Line, Text: record.Text})
		if record.Blank() {
			chunk[len(chunk)-1].Excluded = report.Blank
		}
	}
	return chunk, nil
}

func (j Job) score(ctx context.Context, chunk []report.Review) {
	if ctx.Err() != nil {
		return
	}
	var found []engine.Opinion
	for i := range chunk {
		r := &chunk[i]
		var verdict engine.Verdict
		verdict, found = j.Model.AppendOpinions(found[:0], r.Text)
		r.SetVerdict(verdict, found)
	}
	if j.Progress != nil {
		j.Progress(len(chunk))
	}
}

// Rows returns every row in order, with its verdict.
func (b *Batch) Rows() []report.Review { return b.rows }
