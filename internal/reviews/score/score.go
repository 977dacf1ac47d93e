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

// Text scores one review, by the sides of its parts if it has any. It appends the opinions to a slice that the caller may reuse.
func Text(model *engine.Model, text string, sided []table.Part, detail result.Detail, opinions []engine.Opinion) (engine.Explanation, []engine.Opinion) {
	if len(sided) > 0 {
		return Sided(model, text, sided), opinions
	}
	return detail.Score(model, text, opinions)
}

func (j Job) score(b *Batch) {
	for i := range b.Records {
		var scored engine.Explanation
		scored, b.opinions = Text(j.Model, b.Records[i].Text, b.Records[i].Sided, j.Detail, b.opinions)
		b.Results = append(b.Results, scored)
	}
	if j.Render != nil {
		j.Render(b)
	}
}
