//go:build js && wasm

// Package bridge hands Go functions to the JavaScript that started the program (web/engine/go.ts).
package bridge

import "syscall/js"

// Function takes JavaScript's arguments and returns anything that js.ValueOf accepts.
type Function func(args []js.Value) any

// Serve passes the functions to the global goReady, and keeps the program alive for their calls.
func Serve(functions map[string]Function) {
	exports := map[string]any{}
	for name, function := range functions {
		exports[name] = js.FuncOf(func(_ js.Value, args []js.Value) any { return function(args) })
	}
	js.Global().Call("goReady", exports)
	select {}
}

// Failure is a result that JavaScript throws. The page words each kind in its own language.
func Failure(kind, detail string) any {
	return map[string]any{"failure": kind, "detail": detail}
}

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// List converts items into what js.ValueOf makes an array of.
func List[T any](items []T, convert func(T) any) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}

// Strings converts texts into what js.ValueOf makes an array of.
func Strings(texts []string) []any {
	return List(texts, func(text string) any { return text })
}
