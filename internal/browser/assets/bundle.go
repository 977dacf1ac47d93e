// Package assets bundles the site's scripts and style sheets, and names files after their content.
package assets

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// Folder holds every asset in a built site.
const Folder = "assets/"

// entryPoints maps the files that start a bundle to the end of its name:
// search/main.ts becomes search.js, and search/worker.ts becomes search-worker.js.
var entryPoints = map[string]string{"main.ts": "", "main.css": "", "worker.ts": "-worker"}

// oldestBrowsers are those that docs/site.md promises. esbuild rewrites newer syntax for them,
// but cannot supply a missing function.
var oldestBrowsers = []api.Engine{
	{Name: api.EngineChrome, Version: "111"},
	{Name: api.EngineFirefox, Version: "121"},
	{Name: api.EngineSafari, Version: "16.4"},
	{Name: api.EngineIOS, Version: "16.4"},
}

// File is an asset.
type File struct {
	// Name is what templates ask for, such as site.css.
	Name string
	// Path is its place in the site. It changes with the content, so browsers may cache it for good.
	Path    string
	Content []byte
}

// Hashed makes an asset of any content.
func Hashed(name string, content []byte) File {
	sum := sha256.Sum256(content)
	ext := path.Ext(name)
	return File{name, Folder + strings.TrimSuffix(name, ext) + "-" + hex.EncodeToString(sum[:4]) + ext, content}
}

// Bundle builds an ES module or a style sheet from every entry point in sources.
func Bundle(sources fs.FS) ([]File, error) { return BundleFolder(sources, "*") }

// BundleFolder builds only from the entry points in the folders that match a pattern.
func BundleFolder(sources fs.FS, folder string) ([]File, error) {
	names, err := fs.Glob(sources, folder+"/*")
	if err != nil {
		return nil, err
	}
	var entries []api.EntryPoint
	for _, name := range names {
		if suffix, ok := entryPoints[path.Base(name)]; ok {
			entries = append(entries, api.EntryPoint{InputPath: name, OutputPath: path.Dir(name) + suffix})
		}
	}
	outputs, err := build(entries, func(name string) ([]byte, error) { return fs.ReadFile(sources, name) })
	files := make([]File, len(outputs))
	for i, output := range outputs {
		files[i] = Hashed(filepath.Base(output.Path), output.Contents)
	}
	return files, err
}

// Module builds one ES module from an entry point. The generated files are read as if they were among the sources.
func Module(sources fs.FS, entry string, generated map[string][]byte) ([]byte, error) {
	outputs, err := build([]api.EntryPoint{{InputPath: entry}}, func(name string) ([]byte, error) {
		if content, ok := generated[name]; ok {
			return content, nil
		}
		return fs.ReadFile(sources, name)
	})
	if err != nil {
		return nil, err
	}
	return outputs[0].Contents, nil
}

func build(entries []api.EntryPoint, read func(name string) ([]byte, error)) ([]api.OutputFile, error) {
	result := api.Build(api.BuildOptions{
		EntryPointsAdvanced: entries,
		Outdir:              Folder,
		Bundle:              true,
		Format:              api.FormatESModule,
		Engines:             oldestBrowsers,
		Charset:             api.CharsetUTF8,
		MinifyWhitespace:    true,
		MinifyIdentifiers:   true,
		MinifySyntax:        true,
		Plugins:             []api.Plugin{readWith(read)},
	})
	if len(result.Errors) > 0 {
		problems := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, fmt.Errorf("bundling web sources: %w", errors.New(strings.Join(problems, "")))
	}
	return result.OutputFiles, nil
}

// readWith makes esbuild call read in place of using the disk. Imports are relative, and name their extension.
func readWith(read func(name string) ([]byte, error)) api.Plugin {
	const namespace = "web"
	loaders := map[string]api.Loader{".ts": api.LoaderTS, ".js": api.LoaderJS, ".css": api.LoaderCSS}
	return api.Plugin{Name: namespace, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: `\.(ts|js|css)$`}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: namespace}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: namespace}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			content, err := read(args.Path)
			return api.OnLoadResult{Contents: new(string(content)), Loader: loaders[path.Ext(args.Path)]}, err
		})
	}}
}
