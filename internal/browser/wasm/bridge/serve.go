//go:build js && wasm

package bridge

import (
	"syscall/js"

	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

// Function takes JavaScript's arguments and returns a result.
type Function func(args []js.Value) any

// Serve passes the functions to the global goReady, and keeps the program alive for their calls.
func Serve(functions map[string]Function) {
	exports := map[string]any{}
	for name, function := range functions {
		exports[name] = js.FuncOf(func(_ js.Value, args []js.Value) any {
			return string(jsontext.AppendValue(nil, function(args)))
		})
	}
	js.Global().Call("goReady", exports)
	select {}
}

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
