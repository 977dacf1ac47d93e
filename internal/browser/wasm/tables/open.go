//go:build js && wasm

package main

import (
	"bytes"
	"syscall/js"

	"github.com/duygu-lexicon/duygu/internal/browser/wasm/bridge"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

// openSources takes an array of the Source that web/engine/types.ts describes.
func openSources(sources js.Value) ([]*table.File, error) {
	var files []*table.File
	for i := range sources.Length() {
		sheets, err := openSource(sources.Index(i))
		if err != nil {
			return nil, err
		}
		files = append(files, sheets...)
	}
	return files, nil
}

// openSource takes one Source, which may have several sheets of reviews.
func openSource(source js.Value) ([]*table.File, error) {
	given := source.Get("options")
	options := table.Options{
		Encoding: given.Get("encoding").String(), Sheet: given.Get("sheet").String(), Header: given.Get("header").Int(),
		Columns: stringsOf(given.Get("columns")), Likes: stringsOf(given.Get("likes")), Dislikes: stringsOf(given.Get("dislikes")),
		Pasted: source.Get("pasted").Truthy(),
	}
	return table.OpenAll(bytes.NewReader(bridge.Bytes(source.Get("bytes"))), source.Get("name").String(), options)
}

// listOf takes an array, or null.
func listOf[T any](array js.Value, convert func(js.Value) T) (list []T) {
	for i := 0; array.Truthy() && i < array.Length(); i++ {
		list = append(list, convert(array.Index(i)))
	}
	return list
}

func stringsOf(array js.Value) []string { return listOf(array, js.Value.String) }

func mapOf[T any](object js.Value, convert func(js.Value) T) map[string]T {
	values := map[string]T{}
	for _, key := range stringsOf(js.Global().Get("Object").Call("keys", object)) {
		values[key] = convert(object.Get(key))
	}
	return values
}
