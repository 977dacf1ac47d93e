//go:build js && wasm

// Engine is the browser's way into the engine. web/duygu/api.d.ts describes what it returns.
package main

import (
	"syscall/js"

	"github.com/duygu-lexicon/duygu/internal/browser/wasm/bridge"
	"github.com/duygu-lexicon/duygu/internal/browser/wasm/loaded"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

var functions = map[string]bridge.Function{
	"loadLanguage": func(args []js.Value) any { return loaded.SetLanguage(bridge.Bytes(args[0])) },
	"loadModel":    func(args []js.Value) any { return loaded.AddModel(bridge.Bytes(args[0])) },
	"lemmas":       func(args []js.Value) any { return jsontext.Strings(loaded.Language.Lemmas(args[0].String())) },
}

func main() { bridge.Serve(functions) }
