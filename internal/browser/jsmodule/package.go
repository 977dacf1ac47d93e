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
	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/web"
)

const (
	core = `export { library, unpack } from "./duygu/package.ts";
export { default as newRuntime } from "./runtime.js";
`
	webEntry = `import { library, newRuntime, unpack } from "../core.js";

export const { load, models } = library(%s);
`
	// The snapshot starts in a fraction of the time, but is twice the download, so only Node gets it. Its zlib is quicker too.
	nodeEntry = `import { gunzipSync } from "node:zlib";
import { library, newRuntime } from "../core.js";

const unpack = async (module) => gunzipSync(Buffer.from((await module).default, "base64"), { chunkSize: 8 << 20 });

export const { load, models } = library({ ...%s, snapshot: %s });
`
	packageFiles = `{
  runtime: async () => newRuntime,
  engine: %s,
  grammar: %s,
  models: new Map([%s]),
  catalogues: new Map([%%s]),
}`
	unpacker = `() => unpack(import("../%s"))`
)

// Package returns the npm package's code by path. The entry points index.js and node.js have all the models, the default
// first. So that a bundle need not hold them all, each also has an entry point of its own name.
func Package(wasm wasmbuild.Module, grammar engine.Grammar, models []engine.Lexicon, catalogues map[string][]byte) (map[string][]byte, error) {
	bundled, bundleErr := assets.Module(web.Sources, "core.js", map[string][]byte{"core.js": []byte(core), "runtime.js": wasm.Exec})
	types, typesErr := web.Sources.ReadFile("duygu/api.d.ts")
	language, languageErr := engine.NewLanguage(grammar)
	if err := errors.Join(bundleErr, typesErr, languageErr); err != nil {
		return nil, err
	}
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
	filesOf := func(models ...Model) string {
		var theirs []Model
		for _, model := range models {
			theirs = append(theirs, Model{model.Name, cataloguePaths[string(catalogues[model.Name])]})
		}
		return fmt.Sprintf(string(Files{files.Engine, files.Grammar, models}.fill(packageFiles, unpacker)), entries(theirs, unpacker))
	}
	snapshot := add("snapshot", store.EncodeSnapshot(engine.NewModel(language, models[0]), ""))
	code["entries/node.js"] = fmt.Appendf(nil, nodeEntry, filesOf(files.Models...), fmt.Sprintf(unpacker, snapshot))
	code["entries/index.js"] = fmt.Appendf(nil, webEntry, filesOf(files.Models...))
	for _, model := range files.Models {
		code["entries/"+model.Name+".js"] = fmt.Appendf(nil, webEntry, filesOf(model))
	}
	return code, nil
}

// asModule is the reverse of unpack in package.ts.
func asModule(content []byte) []byte {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, _ = w.Write(content) // A buffer takes all.
	_ = w.Close()
	return fmt.Appendf(nil, "export default %q;\n", base64.StdEncoding.EncodeToString(zipped.Bytes()))
}
