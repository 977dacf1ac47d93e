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
	"strconv"
	"strings"
	"sync"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/sided"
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
	// cellHashes has a hash of each row's cells, but for the incidental ones, in any order.
	cellHashes []uint64
	// emptyLines counts those of plain text, which are given no row.
	emptyLines int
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
	batch := &Batch{}
	var chunks [][]report.Review
	var scoring sync.WaitGroup
	defer scoring.Wait()
	for i, name := range namesOf(j.Files) {
		file := j.Files[i]
		s := &source{file: file, name: name, index: i, first: len(batch.cellHashes), columns: columnsOf(file, j.Keep)}
		for ended := false; !ended; {
			chunk, answers, err := batch.read(s)
			if ended = errors.Is(err, io.EOF); err != nil && !ended {
				return nil, err
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			chunks = append(chunks, chunk)
			scoring.Go(func() { j.score(ctx, chunk, answers) })
		}
		s.end, batch.sources = len(batch.cellHashes), append(batch.sources, s)
	}
	scoring.Wait()
	batch.rows = slices.Concat(chunks...)
	return batch, ctx.Err()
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

var seed = maphash.MakeSeed()

// read returns a file's next chunk with each row's sided parts, and io.EOF with the last.
func (b *Batch) read(s *source) (chunk []report.Review, answers [][]table.Part, _ error) {
	chunk, answers = make([]report.Review, 0, chunkRows), make([][]table.Part, 0, chunkRows)
	for len(chunk) < chunkRows {
		record, err := s.file.Next()
		if err != nil {
			return chunk, answers, err
		}
		if s.file.Kind == table.Text && record.Blank() {
			b.emptyLines++
			continue
		}
		var hash uint64
		for _, c := range s.columns {
			cell := strings.TrimSpace(record.Cell(c.index))
			if c.add(len(b.cellHashes)-s.first, cell); cell != "" && !c.incidental {
				hash += maphash.String(seed, cell)
			}
		}
		b.cellHashes = append(b.cellHashes, hash)
		if 3*len(record.Text) < record.Size() { // The text would keep its wide row in memory.
			record.Text = strings.Clone(record.Text)
		}
		chunk = append(chunk, report.Review{File: s.name, Line: record.Line, EmptyBefore: b.emptyLines, Text: record.Text})
		if answers = append(answers, record.Sided); record.Blank() {
			chunk[len(chunk)-1].Excluded = report.Blank
		}
	}
	return chunk, answers, nil
}

func (j Job) score(ctx context.Context, chunk []report.Review, answers [][]table.Part) {
	if ctx.Err() != nil {
		return
	}
	var found engine.Explanation
	for i := range chunk {
		r := &chunk[i]
		if len(answers[i]) > 0 {
			found = sided.Judge(j.Model, r.Text, answers[i])
		} else {
			found.Verdict, found.Opinions = j.Model.AppendOpinions(found.Opinions[:0], r.Text)
		}
		r.SetVerdict(found.Verdict, found.Opinions)
	}
	if j.Progress != nil {
		j.Progress(len(chunk))
	}
}

// Rows returns every row in order, with its verdict.
func (b *Batch) Rows() []report.Review { return b.rows }
