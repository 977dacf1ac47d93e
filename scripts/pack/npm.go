package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/browser/jsmodule"
	"github.com/duygu-lexicon/duygu/internal/browser/wasmbuild"
)

const packageJSON = `{
  "name": "duygu",
  "version": %q,
  "description": %q,
  "license": "SEE LICENSE IN LICENSE",%s
  "type": "module",
  "types": "./duygu.d.ts",
  "exports": {
    ".": { "types": "./duygu.d.ts", "node": "./entries/node.js", "default": "./entries/index.js" },
    "./package.json": "./package.json",
    "./*": { "types": "./duygu.d.ts", "default": "./entries/*.js" }
  },
  "engines": { "node": ">=20.16" }
}
`

// npmPackage holds the JavaScript library, with the built-in models.
func (p packer) npmPackage() error {
	wasm, wasmErr := wasmbuild.BuildWith(context.Background(), "npm")
	files, legalErr := p.legalFiles("js/wasm", "./internal/browser/wasm/engine")
	code, codeErr := jsmodule.Package(wasm, p.site.Grammar, p.site.Models, p.site.Catalogues)
	if err := errors.Join(wasmErr, legalErr, codeErr); err != nil {
		return err
	}
	// npm takes a package from GitHub Actions only if it names the repository that it comes from.
	var repository string
	if name := os.Getenv("GITHUB_REPOSITORY"); name != "" {
		repository = fmt.Sprintf(`%s  "repository": { "type": "git", "url": "git+https://github.com/%s.git" },`, "\n", name)
	}
	code["README.md"], code["package.json"] = p.readme, fmt.Appendf(nil, packageJSON, p.version.npm, summary, repository)
	for _, name := range slices.Sorted(maps.Keys(code)) {
		files = append(files, file{name: name, content: code[name]})
	}
	return p.write("duygu-"+p.version.npm+".tgz", tarball, under("package/", files))
}
