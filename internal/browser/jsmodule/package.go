package jsmodule

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"

	"github.com/duygu-lexicon/duygu/internal/browser/assets"
	"github.com/duygu-lexicon/duygu/internal/browser/wasmbuild"
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/web"
)

const (
	core = `export { library, unpack } from "./duygu/package.ts";
export { default as newRuntime } from "./runtime.js";
`
	packageEntry = `import { library, newRuntime, unpack } from "../core.js";

export const { load, models } = library({
  runtime: async () => newRuntime,
  engine: %s,
  grammar: %s,
  models: new Map([%s]),
  catalogues: new Map([%%s]),
});
`
)

// Package returns the npm package's code by path. The entry point index.js has all the models. So that
// a bundle need not hold them all, each also has an entry point of its own name.
func Package(wasm wasmbuild.Module, grammar engine.Grammar, models []engine.Lexicon, catalogues map[string][]byte) (map[string][]byte, error) {
	bundled, bundleErr := assets.Module(web.Sources, "core.js", map[string][]byte{"core.js": []byte(core), "runtime.js": wasm.Exec})
	types, typesErr := web.Sources.ReadFile("duygu/api.d.ts")
	code := map[string][]byte{"core.js": bundled, "duygu.d.ts": types}
	add := func(name string, content []byte) string {
		code["data/"+name+".js"] = asModule(content)
		return "data/" + name + ".js"
	}
	files, cataloguePaths := AddFiles(wasm, grammar, models, add), map[string]string{} // by content, since most models share one
	for _, model := range models {
		if content := catalogues[model.Name]; cataloguePaths[string(content)] == "" {
			cataloguePaths[string(content)] = add("catalogue-"+model.Name+".txt", content)
		}
	}
	entry := func(models ...Model) []byte {
		const reader = `() => unpack(import("../%s"))`
		var theirs []Model
		for _, model := range models {
			theirs = append(theirs, Model{model.Name, cataloguePaths[string(catalogues[model.Name])]})
		}
		return fmt.Appendf(nil, string(Files{files.Engine, files.Grammar, models}.fill(packageEntry, reader)), entries(theirs, reader))
	}
	code["entries/index.js"] = entry(files.Models...)
	for _, model := range files.Models {
		code["entries/"+model.Name+".js"] = entry(model)
	}
	return code, errors.Join(bundleErr, typesErr)
}

// asModule is the reverse of unpack in package.ts.
func asModule(content []byte) []byte {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, _ = w.Write(content) // A buffer takes all.
	_ = w.Close()
	return fmt.Appendf(nil, "export default %q;\n", base64.StdEncoding.EncodeToString(zipped.Bytes()))
}
