package classify

import (
	"context"
	"errors"
	"io"
	"runtime"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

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
	opinions []engine.Opinion // of all the results, which saves an allocation for each
	rendered []byte
	scored   chan struct{}
}

// assemblyLine passes a fixed set of batches round: read and scored on any one core, written in order.
type assemblyLine struct {
	idle, toWrite chan *batch
	room          *semaphore.Weighted
	batchBytes    int64

	reading sync.Mutex
	unread  []*table.File
}

func newAssemblyLine(files []*table.File, batchBytes int64) *assemblyLine {
	batches := 4 * runtime.GOMAXPROCS(0)
	line := &assemblyLine{
		idle:       make(chan *batch, batches),
		toWrite:    make(chan *batch, batches),
		room:       semaphore.NewWeighted(bytesInFlight),
		batchBytes: batchBytes,
		unread:     files,
	}
	for range batches {
		line.idle <- &batch{scored: make(chan struct{}, 1)}
	}
	return line
}

// run works on every core. Each reads the batch that it scores, so the text is already in its cache.
func (l *assemblyLine) run(ctx context.Context, work func(*batch)) {
	defer close(l.toWrite)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for b := l.read(ctx); b != nil; b = l.read(ctx) {
				work(b)
				b.scored <- struct{}{}
				runtime.Gosched() // The writer takes this core, whose cache has the results.
			}
		})
	}
	workers.Wait()
}

// read returns the next batch, already queued for the writer, or nil if there is no more to do.
func (l *assemblyLine) read(ctx context.Context) (b *batch) {
	l.reading.Lock()
	defer l.reading.Unlock()
	if len(l.unread) == 0 {
		return nil
	}
	select {
	case b = <-l.idle:
	case <-ctx.Done():
		return nil
	}
	err := b.fill(l.unread[0], l.batchBytes)
	if errors.Is(err, io.EOF) {
		l.unread = l.unread[1:]
	} else if b.readErr = err; err != nil {
		l.unread = nil
	}
	if l.room.Acquire(ctx, min(b.size, bytesInFlight)) != nil {
		return nil
	}
	l.toWrite <- b
	return b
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
	tally := Tally{Labels: map[engine.Label]int{}}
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
			return tally, err
		}
		if b.readErr != nil {
			return tally, b.readErr
		}
		tally.add(b)
		l.room.Release(min(b.size, bytesInFlight))
		b.empty()
		l.idle <- b
	}
}

// empty keeps the batch's buffers for its next round, but not the texts, nor room for a giant one.
func (b *batch) empty() {
	clear(b.records)
	clear(b.results)
	clear(b.opinions)
	b.records, b.results, b.opinions, b.rendered, b.size = b.records[:0], b.results[:0], b.opinions[:0], b.rendered[:0], 0
	if cap(b.rendered) > 32*batchBytes {
		b.opinions, b.rendered = nil, nil
	}
}
