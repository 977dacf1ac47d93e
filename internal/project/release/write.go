package release

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/internal/support/atomicfile"
)

// Write replaces the folder dir with r in one step, and reports whether that changed anything.
func Write(dir string, r *Release) (changed bool, err error) {
	files, err := encode(r)
	if err != nil {
		return false, fmt.Errorf("encoding the release: %w", err)
	}
	differs := func(f file) bool {
		stored, err := os.ReadFile(filepath.Join(dir, f.name))
		return err != nil || !bytes.Equal(stored, f.data)
	}
	if !slices.ContainsFunc(files, differs) {
		return false, nil
	}
	return true, atomicfile.ReplaceDir(dir, func(fresh string) error {
		for _, f := range files {
			path := filepath.Join(fresh, f.name)
			if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
				return err
			}
			if err := os.WriteFile(path, f.data, 0o666); err != nil {
				return err
			}
		}
		return nil
	})
}

func encode(r *Release) ([]file, error) {
	results, err := json.MarshalIndent(r.Results, "", "\t")
	if err != nil {
		return nil, err
	}
	trees, err := encodeTrees(r.Trees)
	if err != nil {
		return nil, err
	}
	files := []file{
		{stemsFile, store.EncodeGrammar(engine.Grammar{Stems: r.Stems})},
		{termsFile, encodeTerms(r.Terms)},
		{treesFile, trees},
		{resultsFile, append(results, '\n')},
	}
	if len(r.SaidOf) > 0 {
		files = append(files, file{saidOfFile, encodeSaidOf(r.SaidOf)})
	}
	for _, name := range slices.Sorted(maps.Keys(r.Catalogues)) {
		files = append(files, file{catalogueFile(name), r.Catalogues[name]})
	}
	for _, model := range r.Models {
		files = append(files, file{modelFile(model.Name), store.EncodeLexicon(model)})
	}
	return append(files, file{manifestFile, encodeManifest(r, files)}), nil
}

// encodeTrees writes a node a line. A node without a parent begins a tree.
func encodeTrees(trees []Tree) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	for _, tree := range trees {
		for _, node := range tree.Nodes {
			if err := encoder.Encode(node); err != nil {
				return nil, err
			}
		}
	}
	return out.Bytes(), nil
}
