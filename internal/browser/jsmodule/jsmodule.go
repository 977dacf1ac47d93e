// Package jsmodule bundles web/duygu, the JavaScript library, for a site or for the npm package.
package jsmodule

import (
	"fmt"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/browser/assets"
	"github.com/duygu-lexicon/duygu/internal/browser/wasmbuild"
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/web"
)

// Files are the paths, from the module's folder, of what it downloads.
type Files struct {
	Engine, Grammar string
	// Models have the default first.
	Models []Model
}

// Model is a model's name and path.
type Model struct{ Name, Path string }

// AddFiles passes each file that the module needs to add, which returns the path that it gave the file.
func AddFiles(wasm wasmbuild.Module, grammar engine.Grammar, models []engine.Lexicon, add func(name string, content []byte) string) Files {
	files := Files{Engine: add("engine.wasm", wasm.Engine), Grammar: add("grammar.txt", store.EncodeGrammar(grammar))}
	for _, model := range models {
		files.Models = append(files.Models, Model{model.Name, add("model-"+model.Name+".txt", store.EncodeLexicon(model))})
	}
	return files
}

const siteEntry = `import { loader } from "./duygu/loader.ts";
import { read } from "./engine/files.ts";
import newRuntime from "./runtime.js";

const files = { runtime: async () => newRuntime, engine: %s, grammar: %s, models: new Map([%s]) };
const loaded = loader(files);
export const models = [...files.models.keys()];
export const load = (name = models[0]) => loaded.load(name);
`

// Bundle returns a site's library as one ES module, which downloads the files from beside itself.
func Bundle(wasm wasmbuild.Module, files Files) ([]byte, error) {
	return assets.Module(web.Sources, "index.js", map[string][]byte{
		"index.js":   files.fill(siteEntry, `() => read(new URL("./%s", import.meta.url))`),
		"runtime.js": wasm.Exec,
	})
}

// fill completes an entry point with a function that reads each file. The format of those takes a path.
func (f Files) fill(entry, reader string) []byte {
	return fmt.Appendf(nil, entry, fmt.Sprintf(reader, f.Engine), fmt.Sprintf(reader, f.Grammar), entries(f.Models, reader))
}

// entries are those of a Map from each model's name to the function that reads its path.
func entries(models []Model, reader string) string {
	var pairs []string
	for _, model := range models {
		pairs = append(pairs, fmt.Sprintf("[%q, %s]", model.Name, fmt.Sprintf(reader, model.Path)))
	}
	return strings.Join(pairs, ", ")
}
