//go:build js && wasm && npm

// Only the npm package loads a model from `sitegen tune`, so a site's readers do not download this.

package main

import (
	"syscall/js"

	"github.com/duygu-lexicon/duygu/internal/browser/wasm/bridge"
	"github.com/duygu-lexicon/duygu/internal/browser/wasm/loaded"
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

func init() {
	functions["baseOf"], functions["loadOwnModel"] = baseOf, loadOwnModel
}

// baseOf returns a list with the name of the model that a user's model corrects.
func baseOf(args []js.Value) any {
	own, err := store.DecodeLexicon(bridge.Bytes(args[0]))
	if err != nil {
		return loaded.Failure(err)
	}
	return jsontext.Strings([]string{own.Base})
}

// loadOwnModel takes the model and its base. It gets a language of its own, since it may know more words.
func loadOwnModel(args []js.Value) any {
	own, err := store.DecodeLexicon(bridge.Bytes(args[0]))
	if err != nil {
		return loaded.Failure(err)
	}
	grammar := loaded.Language.Grammar()
	language, err := engine.NewLanguage(grammar, grammar.NewWords(own)...)
	if err != nil {
		return loaded.Failure(err)
	}
	if own.Base != "" {
		base, err := store.DecodeLexicon(bridge.Bytes(args[1]))
		if err != nil {
			return loaded.Failure(err)
		}
		own = own.Over(base)
	}
	loaded.Models = append(loaded.Models, engine.NewModel(language, own))
	return len(loaded.Models) - 1
}
