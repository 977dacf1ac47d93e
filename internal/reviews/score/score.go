// Package score reads and scores files of texts on every core, and hands the results over in order.
// Classify and report both run it, on the command line and in the browser.
package score

import (
	"context"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/result"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

// Job is some files to score.
type Job struct {
	Model *engine.Model
	Files []*table.File
	result.Detail
	// Render, if set, appends to a scored batch's Rendered. It runs on any core, in any order.
	Render func(*Batch)
}

// Batch is some neighbouring records of one file, and the result on each.
type Batch struct {
	File     *table.File
	Records  []table.Record
	Results  []engine.Explanation
	Rendered []byte
	// Size is about how many bytes the records hold.
	Size int

	opinions []engine.Opinion // of all the results, which saves an allocation for each
	readErr  error            // that came after the records
	scored   chan struct{}
}

// Run calls take with each batch in order, and then reuses the batch. The records before a bad row are
// taken before it fails, and a line that arrives alone is taken at once.
func (j Job) Run(ctx context.Context, take func(*Batch) error) error {
	// Nothing waits for the workers, one of which may itself be waiting for a line that never comes.
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	size := batchBytes
	if j.Explain {
		size /= 8 // Reasons take over ten times the room of their text.
	}
	line := newAssemblyLine(j.Files, size)
	go line.run(ctx, j.score)
	return line.drain(ctx, take)
}

func (j Job) score(b *Batch) {
	for i := range b.Records {
		var scored engine.Explanation
		if record := &b.Records[i]; len(record.Sided) > 0 {
			scored = Sided(j.Model, record.Text, record.Sided)
		} else {
			scored, b.opinions = j.Score(j.Model, record.Text, b.opinions)
		}
		b.Results = append(b.Results, scored)
	}
	if j.Render != nil {
		j.Render(b)
	}
}
