// Package classify scores files of texts on every core, and writes the results in order.
package classify

import (
	"context"
	"errors"
	"io"
	"runtime"

	"golang.org/x/sync/semaphore"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/table"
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
)

// Job is some files to score.
type Job struct {
	Model   *engine.Model
	Files   []*table.File
	Format  Format
	Explain bool
	// Colour lets the Terminal format highlight the words that counted.
	Colour bool
}

// Tally counts texts by their label.
type Tally map[engine.Label]int

const (
	// A batch is large enough for handing it over to cost nothing, and small enough to share out.
	batchBytes   = 128 << 10
	batchRecords = 2048
	// bytesInFlight bounds what has been read and not yet written. A longer text travels alone.
	bytesInFlight = 8 << 20
)

// batch is some neighbouring records of one file on their way through.
type batch struct {
	file    *table.File
	records []table.Record
	size    int64
	readErr error // that came after the records

	results  []engine.Explanation
	rendered []byte
	scored   chan struct{}
}

// Run writes a result for every record. Those before a bad row are written before it fails.
// A line that arrives alone is answered at once.
func (j Job) Run(ctx context.Context, w io.Writer) (Tally, error) {
	out, err := j.newOutput(w)
	if err != nil {
		return nil, err
	}
	// Nothing waits for the reader, which may itself be waiting for a line that never comes.
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	line := newAssemblyLine(j.batchBytes())
	go line.read(ctx, j.Files)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for b := range line.toScore {
				j.score(b)
				out.render(b)
				b.scored <- struct{}{}
			}
		}()
	}
	tally, err := line.write(ctx, out)
	if err != nil {
		return nil, err
	}
	return tally, out.finish()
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
		if j.explains() {
			b.results = append(b.results, j.Model.Explain(record.Text))
		} else {
			b.results = append(b.results, engine.Explanation{Verdict: j.Model.Classify(record.Text)})
		}
	}
}

// assemblyLine passes a fixed set of batches round: read, scored on any core, written in order.
type assemblyLine struct {
	idle, toScore, toWrite chan *batch
	room                   *semaphore.Weighted
	batchBytes             int64
}

func newAssemblyLine(batchBytes int64) *assemblyLine {
	batches := 4 * runtime.GOMAXPROCS(0)
	line := &assemblyLine{
		idle:       make(chan *batch, batches),
		toScore:    make(chan *batch, batches),
		toWrite:    make(chan *batch, batches),
		room:       semaphore.NewWeighted(bytesInFlight),
		batchBytes: batchBytes,
	}
	for range batches {
		line.idle <- &batch{scored: make(chan struct{}, 1)}
	}
	return line
}

func (l *assemblyLine) read(ctx context.Context, files []*table.File) {
	defer close(l.toWrite)
	defer close(l.toScore)
	for len(files) > 0 {
		var b *batch
		select {
		case b = <-l.idle:
		case <-ctx.Done():
			return
		}
		err := b.fill(files[0], l.batchBytes)
		if errors.Is(err, io.EOF) {
			files = files[1:]
		} else if b.readErr = err; err != nil {
			files = nil
		}
		if l.room.Acquire(ctx, min(b.size, bytesInFlight)) != nil {
			return
		}
		l.toWrite <- b
		l.toScore <- b
	}
}

func (b *batch) fill(file *table.File, size int64) error {
	b.file = file
	for b.size < size && len(b.records) < batchRecords {
		record, err := file.Next()
		if err != nil {
			return err
		}
		b.records, b.size = append(b.records, record), b.size+int64(record.Size())
		if file.Waiting() {
			break
		}
	}
	return nil
}

func (l *assemblyLine) write(ctx context.Context, out output) (Tally, error) {
	tally := Tally{}
	for {
		var b *batch
		select {
		case b = <-l.toWrite:
		case <-ctx.Done():
		}
		if b == nil {
			return tally, ctx.Err()
		}
		<-b.scored
		if err := out.write(b); err != nil {
			return nil, err
		}
		if b.readErr != nil {
			return nil, b.readErr
		}
		for i := range b.results {
			tally[b.results[i].Label]++
		}
		l.room.Release(min(b.size, bytesInFlight))
		b.empty()
		l.idle <- b
	}
}

// empty keeps the batch's buffers for its next round, but not the texts, nor room for a giant one.
func (b *batch) empty() {
	clear(b.records)
	clear(b.results)
	b.records, b.results, b.rendered, b.size = b.records[:0], b.results[:0], b.rendered[:0], 0
	if cap(b.rendered) > 32*batchBytes {
		b.rendered = nil
	}
}
