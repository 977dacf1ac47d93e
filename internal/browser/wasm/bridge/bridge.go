// Package bridge hands Go functions to the JavaScript that started the program (web/engine/go.ts).
//
// Every call into JavaScript is slow, so a result crosses as one string of JSON. A result is
// made of nil, bool, int, float64, string, []any, Object and JSON.
package bridge

// Object is a JavaScript object: each name is followed by its value.
type Object []any

// JSON is a value that is encoded already.
type JSON []byte

// Failure is a result that JavaScript throws. The page words each kind in its own language.
func Failure(kind, detail string) any {
	return Object{"failure", kind, "detail", detail}
}

// List makes an array of items.
func List[T any](items []T, convert func(T) any) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}

// Strings makes an array of texts.
func Strings(texts []string) []any {
	return List(texts, func(text string) any { return text })
}
