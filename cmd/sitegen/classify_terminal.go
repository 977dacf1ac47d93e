package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/classify"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func isOrdinary(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

// showProgress draws a bar once the work has taken a while.
func (in *inputs) showProgress() (hide func()) {
	const patience, frame = 400 * time.Millisecond, 100 * time.Millisecond
	size := in.size()
	bar := progressbar.NewOptions64(size,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription("classifying"),
		progressbar.OptionShowBytes(size > 0),
		progressbar.OptionSetWidth(30),
		progressbar.OptionSetSpinnerChangeInterval(0),
	)
	done := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for wait := patience; ; wait = frame {
			select {
			case <-time.After(wait):
				_ = bar.Set64(in.read.Load()) // A bar that cannot be drawn is no reason to stop.
			case <-done:
				_ = bar.Clear()
				return
			}
		}
	})
	return func() {
		close(done)
		drawing.Wait()
	}
}

// size is -1, for a spinner, if the bytes read say nothing of the work left.
func (in *inputs) size() int64 {
	if slices.ContainsFunc(in.tables, func(file *table.File) bool { return file.Kind == table.Workbook }) {
		return -1
	}
	var total int64
	for _, file := range in.files {
		info, err := file.Stat()
		if err != nil || !info.Mode().IsRegular() {
			return -1
		}
		total += info.Size()
	}
	return total
}

func summary(tally classify.Tally, model *engine.Model, output string, took time.Duration) string {
	total := 0
	for _, n := range tally.Labels {
		total += n
	}
	var text strings.Builder
	fmt.Fprintf(&text, "\n%s", plural(total, "text"))
	fmt.Fprintf(&text, ", scored with %s in %.2f s", model.Name(), took.Seconds())
	if output != "" {
		fmt.Fprintf(&text, " and written to %s", output)
	}
	if total > 1 {
		for _, label := range []engine.Label{engine.Positive, engine.Negative, engine.Mixed, engine.Neutral} {
			share := float64(tally.Labels[label]) / float64(total)
			fmt.Fprintf(&text, "\n  %-8s %*d  %5.1f%%  %s", label, len(fmt.Sprint(total)), tally.Labels[label], 100*share,
				strings.Repeat("■", int(30*share+0.5)))
		}
	}
	return text.String()
}

func logCountedApart(tally classify.Tally) {
	var parts []string
	if tally.Blank > 0 {
		parts = append(parts, plural(tally.Blank, "row")+" with no text")
	}
	if tally.Foreign > 0 {
		parts = append(parts, plural(tally.Foreign, "text")+" in another language")
	}
	if len(parts) > 0 {
		logf("Written as neutral, and counted apart: %s", strings.Join(parts, ", "))
	}
}
