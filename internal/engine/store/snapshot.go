package store

import (
	"sync"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/flat"
)

// EncodeSnapshot returns a model with the Turkish analyser as it lies in memory, under a key that names what it was made from.
// Unlike the text formats, it is only for the sitegen that wrote it.
func EncodeSnapshot(m *engine.Model, key string) []byte {
	return flat.Write(func(s *flat.Snapshot) {
		grammar := EncodeGrammar(m.Language().Grammar())
		s.String(&key)
		flat.Slice(s, &grammar)
		m.Snapshot(s)
	})
}

// OpenSnapshot returns the model that EncodeSnapshot wrote, or nil if it had another key. It keeps data, which must not change.
func OpenSnapshot(data []byte, key string) *engine.Model {
	var m *engine.Model
	var storedKey string
	ok := flat.Read(data, func(s *flat.Snapshot) {
		var grammar []byte
		s.String(&storedKey)
		flat.Slice(s, &grammar)
		m = engine.FromSnapshot(s, sync.OnceValue(func() engine.Grammar {
			g, _ := DecodeGrammar(grammar) // EncodeGrammar wrote it.
			return g
		}))
	})
	if !ok || storedKey != key {
		return nil
	}
	return m
}
