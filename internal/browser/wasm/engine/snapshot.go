//go:build js && wasm && npm

package main

import (
	"syscall/js"

	"github.com/duygu-lexicon/duygu/internal/browser/wasm/bridge"
	"github.com/duygu-lexicon/duygu/internal/browser/wasm/loaded"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
)

func init() { functions["loadSnapshot"] = loadSnapshot }

// loadSnapshot stands in for loadLanguage, and loads the first model too.
func loadSnapshot(args []js.Value) any {
	model := store.OpenSnapshot(bridge.Bytes(args[0]), "")
	if model == nil {
		return bridge.Failure("damaged", "the snapshot")
	}
	loaded.Language, loaded.Models = model.Language(), append(loaded.Models, model)
	return nil
}
