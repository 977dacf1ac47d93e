//go:build js && wasm

// Tables is the browser's way into the command line's readers and writers of users' files, and its reports.
// web/engine/types.ts describes what its functions take and return.
package main

import (
	"syscall/js"

	"github.com/duygu-lexicon/duygu/internal/browser/wasm/bridge"
	"github.com/duygu-lexicon/duygu/internal/browser/wasm/loaded"
)

func main() {
	bridge.Serve(map[string]bridge.Function{
		"read":        func(args []js.Value) any { return read(args[0], args[1]) },
		"preview":     func(args []js.Value) any { return preview(args[0], args[1].String()) },
		"writeScored": func(args []js.Value) any { return writeScored(args[0], args[1], args[2], args[3]) },

		"loadLanguage":  func(args []js.Value) any { return loaded.SetLanguage(bridge.Bytes(args[0])) },
		"loadModel":     func(args []js.Value) any { return loaded.AddModel(bridge.Bytes(args[0])) },
		"loadResources": func(args []js.Value) any { return loadResources(args[0]) },
		"loadCatalogue": func(args []js.Value) any { return loadCatalogue(args[0].Int(), bridge.Bytes(args[1])) },
		"score":         func(args []js.Value) any { return score(args[0], args[1].Int(), args[2]) },
		"writeReport":   func(args []js.Value) any { return writeReport(args[0], args[1].String(), args[2], args[3]) },
		"readFindings":  func(args []js.Value) any { return readFindings(args[0].String(), bridge.Bytes(args[1])) },
		"writeFindings": func(args []js.Value) any { return writeFindings(args[0], args[1]) },
	})
}
