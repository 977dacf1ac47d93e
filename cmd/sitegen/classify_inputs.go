package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"sync/atomic"

	"github.com/duygu-lexicon/duygu/internal/table"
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
	return os.Open(path)
}

func inputName(file *os.File) string {
	if file == os.Stdin {
		return "standard input"
	}
	return file.Name()
}

// start reads each file as far as its header.
func (in *inputs) start(options table.Options) error {
	for _, file := range in.files {
		started, err := table.Open(counted{file, &in.read}, inputName(file), options)
		if err != nil {
			return err
		}
		in.tables = append(in.tables, started)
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

func (in *inputs) typed() bool { return slices.ContainsFunc(in.files, isTerminal) }

func (in *inputs) close() {
	for _, file := range in.files {
		_ = file.Close() // It was only read.
	}
}

type counted struct {
	io.Reader
	total *atomic.Int64
}

func (c counted) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.total.Add(int64(n))
	return n, err
}
