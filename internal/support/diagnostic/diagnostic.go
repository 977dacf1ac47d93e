// Package diagnostic collects the mistakes in a publisher's files, so that one run reports them all.
package diagnostic

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
)

// Position is a line of a file, counted from 1, or with no line the whole file.
type Position struct {
	File string
	Line int
}

func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return p.File + ":" + strconv.Itoa(p.Line)
}

// List holds errors, which stop a build, and warnings, which do not. It is safe for concurrent use.
type List struct {
	mu               sync.Mutex
	errors, warnings []entry
}

type entry struct {
	Position
	message string
}

// Errorf adds an error.
func (l *List) Errorf(at Position, format string, args ...any) {
	l.add(&l.errors, entry{at, fmt.Sprintf(format, args...)})
}

// Warnf adds a warning.
func (l *List) Warnf(at Position, format string, args ...any) {
	l.add(&l.warnings, entry{at, fmt.Sprintf(format, args...)})
}

func (l *List) add(to *[]entry, e entry) {
	l.mu.Lock()
	defer l.mu.Unlock()
	*to = append(*to, e)
}

// Err has a line for each error, or is nil.
func (l *List) Err() error {
	var errs []error
	for _, line := range l.format(&l.errors) {
		errs = append(errs, errors.New(line))
	}
	return errors.Join(errs...)
}

// Warnings returns each warning as "file:line: message".
func (l *List) Warnings() []string { return l.format(&l.warnings) }

// format sorts entries by position, and leaves out repeats.
func (l *List) format(entries *[]entry) (lines []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	slices.SortFunc(*entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.message, b.message))
	})
	for _, e := range *entries {
		lines = append(lines, e.String()+": "+e.message)
	}
	return slices.Compact(lines)
}
