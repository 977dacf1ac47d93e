package score

import (
	"cmp"
	"context"
	"errors"
	"io"
	"runtime"
	"sync"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

const (
	// A batch is large enough for handing it over to cost nothing, and small enough to share out.
	batchBytes   = 128 << 10
	batchRecords = 2048
	// mostSlots bounds what has been read and not yet taken, at a slot for each batchBytes. A giant text travels alone.
	mostSlots = 64
)

// assemblyLine passes a fixed set of batches round: read and scored on any one core, taken in order.
type assemblyLine struct {
	idle, toTake chan *Batch
	slots        chan struct{}
	batchBytes   int

	reading sync.Mutex
	unread  []*table.File
}

func newAssemblyLine(files []*table.File, batchBytes int) *assemblyLine {
	batches := 4 * runtime.GOMAXPROCS(0)
	line := &assemblyLine{
		idle:       make(chan *Batch, batches),
		toTake:     make(chan *Batch, batches),
		slots:      make(chan struct{}, mostSlots),
		batchBytes: batchBytes,
		unread:     files,
	}
	for range batches {
		line.idle <- &Batch{scored: make(chan struct{}, 1)}
	}
	return line
}

// run works on every core. Each reads the batch that it scores, so the text is already in its cache.
func (l *assemblyLine) run(ctx context.Context, work func(*Batch)) {
	defer close(l.toTake)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for b := l.read(ctx); b != nil; b = l.read(ctx) {
				work(b)
				b.scored <- struct{}{}
			}
		})
	}
	workers.Wait()
}

// read returns the next batch, already queued to be taken, or nil if there is no more to do.
func (l *assemblyLine) read(ctx context.Context) (b *Batch) {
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
	for range b.slots() {
		select {
		case l.slots <- struct{}{}:
		case <-ctx.Done():
			return nil
		}
	}
	l.toTake <- b
	return b
}

func (b *Batch) fill(file *table.File, size int) error {
	b.File = file
	for b.Size < size && len(b.Records) < batchRecords {
		record, err := file.Next()
		if err != nil {
			return err
		}
		b.Records, b.Size = append(b.Records, record), b.Size+record.Size()
		if file.Waiting() {
			break
		}
	}
	return nil
}

func (b *Batch) slots() int { return min(b.Size/batchBytes, mostSlots) }

func (l *assemblyLine) drain(ctx context.Context, take func(*Batch) error) error {
	for {
		var b *Batch
		select {
		case b = <-l.toTake:
		case <-ctx.Done():
		}
		if b == nil {
			return ctx.Err()
		}
		<-b.scored
		if err := cmp.Or(take(b), b.readErr); err != nil {
			return err
		}
		for range b.slots() {
			<-l.slots
		}
		b.empty()
		l.idle <- b
	}
}

// empty keeps the batch's buffers for its next round, but not the texts, nor room for a giant one.
func (b *Batch) empty() {
	clear(b.Records)
	clear(b.Results)
	clear(b.opinions)
	b.Records, b.Results, b.opinions, b.Rendered, b.Size = b.Records[:0], b.Results[:0], b.opinions[:0], b.Rendered[:0], 0
	if cap(b.Rendered) > 32*batchBytes {
		b.opinions, b.Rendered = nil, nil
	}
}
