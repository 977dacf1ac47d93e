//go:build js && wasm && npm

package main

import (
	"syscall/js"

	"github.com/duygu-lexicon/duygu/internal/browser/wasm/bridge"
	"github.com/duygu-lexicon/duygu/internal/browser/wasm/loaded"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

func init() { functions["findings"] = find }

// find takes a model, its catalogue and an array of texts.
func find(args []js.Value) any {
	catalogue, err := findings.Decode(bridge.Bytes(args[1]))
	if err != nil {
		return loaded.Failure(err)
	}
	texts := make([]string, args[2].Length())
	for i := range texts {
		texts[i] = args[2].Index(i).String()
	}
	return jsontext.Raw(findings.JSON(findings.InTexts(loaded.Models[args[0].Int()], catalogue, texts)))
}
