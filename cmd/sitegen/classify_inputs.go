package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

// inputs are the files that classify reads. All are opened first, so that a wrong name or a
// missing column stops it before any result is written.
type inputs struct {
	files  []*os.File
	tables []*table.File
	read   atomic.Int64 // bytes, for the progress bar
}

func openInputs(paths []string) (*inputs, error) {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	in := &inputs{}
	for _, path := range paths {
		file, err := openInput(path)
		if err != nil {
			in.close()
			return nil, err
		}
		in.files = append(in.files, file)
	}
	return in, nil
}

// openInput opens a file, or standard input for "-".
func openInput(path string) (*os.File, error) {
	if path == "-" {
		return os.Stdin, nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder; name the files in it", path)
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w; check its name and folder", err)
	}
	return file, err
}

func inputName(file *os.File) string {
	if file == os.Stdin {
		return table.StandardInput
	}
	return file.Name()
}

// start reads each file as far as its first rows, and says where it found the texts.
func (in *inputs) start(options table.Options) error {
	for _, file := range in.files {
		started, err := table.OpenAll(counted{file, &in.read}, inputName(file), options)
		if err != nil {
			return err
		}
		in.tables = append(in.tables, started...)
	}
	for _, file := range in.tables {
		if choice := file.Choice(); choice != "" {
			logf("%s: %s", file.Name, choice)
		}
	}
	in.logNotes()
	return nil
}

// logNotes writes the files' notes that have not been written yet. No file may be being read.
func (in *inputs) logNotes() {
	for _, file := range in.tables {
		logNotes(file.Title(), file.Notes)
		file.Notes = nil
	}
}

// checkOutput refuses, before any work, a name that would cost the user a file.
func (in *inputs) checkOutput(path string, alsoRead []string) error {
	if in.includes(path) || slices.ContainsFunc(alsoRead, func(other string) bool { return sameFile(path, other) }) {
		return usagef("-o %s would replace the input; give the results another name", path)
	}
	// The output is renamed into place, which a file's own permissions would not stop.
	if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o200 == 0 {
		return fmt.Errorf("%s is read-only; make it writable, or give the results another name", path)
	}
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot write %s: there is no folder %s; make it first", path, filepath.Dir(path))
	}
	return nil
}

// includes reports whether path is one of the inputs, under any name.
func (in *inputs) includes(path string) bool {
	other, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(in.files, func(file *os.File) bool {
		info, err := file.Stat()
		return err == nil && os.SameFile(info, other)
	})
}

func sameFile(path, other string) bool {
	a, err := os.Stat(path)
	b, otherErr := os.Stat(other)
	return err == nil && otherErr == nil && os.SameFile(a, b)
}

func (in *inputs) typed() bool { return slices.ContainsFunc(in.files, isTerminal) }

func (in *inputs) close() {
	for _, file := range in.files {
		_ = file.Close() // It was only read.
	}
}

type counted struct {
	*os.File
	total *atomic.Int64
}

func (c counted) Read(p []byte) (int, error) {
	n, err := c.File.Read(p)
	c.total.Add(int64(n))
	return n, err
}
