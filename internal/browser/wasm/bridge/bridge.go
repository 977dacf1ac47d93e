// Package bridge hands Go functions to the JavaScript that started the program (web/engine/go.ts).
//
// Every call into JavaScript is slow, so a result crosses as one string of JSON: it is a value that jsontext can write.
package bridge

import "github.com/duygu-lexicon/duygu/internal/support/jsontext"

// Failure is a result that JavaScript throws. The page words each kind in its own language.
func Failure(kind, detail string) any {
	return jsontext.Object{"failure", kind, "detail", detail}
}
