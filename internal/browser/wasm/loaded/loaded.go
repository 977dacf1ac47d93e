// Package loaded holds the language and the models that JavaScript has handed to a program.
// The language comes first, and a model before its use.
package loaded

import (
	"errors"

	"github.com/duygu-lexicon/duygu/internal/browser/wasm/bridge"
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
)

// What has been loaded. JavaScript knows a model by its index.
var (
	Language *engine.Language
	Models   []*engine.Model
)

// SetLanguage returns nil, or a failure.
func SetLanguage(encoded []byte) any {
	grammar, err := store.DecodeGrammar(encoded)
	if err == nil {
		Language, err = engine.NewLanguage(grammar)
	}
	return Failure(err)
}

// AddModel returns the model's index, or a failure.
func AddModel(encoded []byte) any {
	lexicon, err := store.DecodeReleased(encoded)
	if err != nil {
		return Failure(err)
	}
	Models = append(Models, engine.NewModel(Language, lexicon))
	return len(Models) - 1
}

// Failure is the result of loading a file, and nil if there was no error.
func Failure(err error) any {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, store.ErrNewerFormat):
		return bridge.Failure("newer", "")
	}
	return bridge.Failure("damaged", err.Error())
}
