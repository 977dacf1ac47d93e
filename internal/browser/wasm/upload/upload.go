//go:build js && wasm

// Package upload opens the files that a reader has given the page, which never leave the browser.
package upload

import (
	"bytes"
	"syscall/js"

	"github.com/duygu-lexicon/duygu/internal/browser/wasm/bridge"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

// Open takes an array of the Source that web/engine/types.ts describes.
func Open(sources js.Value) ([]*table.File, error) {
	var files []*table.File
	for i := range sources.Length() {
		sheets, err := OpenOne(sources.Index(i))
		if err != nil {
			return nil, err
		}
		files = append(files, sheets...)
	}
	return files, nil
}

// OpenOne takes one Source, which may have several sheets of reviews.
func OpenOne(source js.Value) ([]*table.File, error) {
	given := source.Get("options")
	options := table.Options{
		Encoding: given.Get("encoding").String(), Sheet: given.Get("sheet").String(), Header: given.Get("header").Int(),
		Columns: Names(given.Get("columns")), Likes: Names(given.Get("likes")), Dislikes: Names(given.Get("dislikes")),
		Pasted: source.Get("pasted").Truthy(),
	}
	return table.OpenAll(bytes.NewReader(bridge.Bytes(source.Get("bytes"))), source.Get("name").String(), options)
}

// Names takes an array of strings.
func Names(array js.Value) []string {
	names := make([]string, array.Length())
	for i := range names {
		names[i] = array.Index(i).String()
	}
	return names
}
