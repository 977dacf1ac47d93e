//go:build js && wasm

package main

import (
	"encoding/binary"
	"unsafe"

	"github.com/duygu-lexicon/duygu/internal/browser/wasm/loaded"
	"github.com/duygu-lexicon/duygu/internal/reviews/result"
)

// A call through syscall/js takes longer than scoring a review does. So JavaScript calls these two
// functions directly, and writes and reads their buffers in place: see web/duygu/scorer.ts.

// The garbage collector does not move memory, so an address holds until the next call replaces its buffer.
var text, reply []byte

var schema = result.Schema{Keys: result.UsualKeys, Unit: result.UTF16}

// details is indexed by the constants in web/duygu/scorer.ts.
var details = []result.Detail{{}, {Explain: true}, {Opinions: true}}

// Reserve returns the address of room for a text.
//
//go:wasmexport reserve
func Reserve(size int32) unsafe.Pointer {
	text = make([]byte, size)
	return unsafe.Pointer(&text[0])
}

// Score returns the address of the result on the text: four bytes of length, then JSON.
//
//go:wasmexport score
func Score(model, detail, length int32) unsafe.Pointer {
	// The engine keeps no text, so it can read the buffer in place. A copy would keep the garbage collector busy.
	borrowed := unsafe.String(&text[0], length)
	const header = 4
	reply = schema.Append(append(reply[:0], make([]byte, header)...), loaded.Models[model], borrowed, details[detail])
	binary.LittleEndian.PutUint32(reply, uint32(len(reply)-header))
	return unsafe.Pointer(&reply[0])
}
