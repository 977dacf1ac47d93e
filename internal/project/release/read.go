package release

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"golang.org/x/sync/errgroup"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
)

// Stored is a release in a folder. Its parts are read on demand, so that classifying needs only two.
type Stored struct {
	Manifest
	fsys fs.FS
	dir  string
}

// Open reads the manifest of the release in dir. Where there is none, the error is fs.ErrNotExist.
func Open(fsys fs.FS, dir string) (*Stored, error) {
	name := path.Join(dir, manifestFile)
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, err
	}
	manifest, err := decodeManifest(withLF(data))
	if err != nil {
		return nil, unreadable(name, err)
	}
	return &Stored{manifest, fsys, dir}, nil
}

// Stems reads the vocabulary.
func (s *Stored) Stems() ([]morph.Stem, error) {
	grammar, err := readPart(s, stemsFile, store.DecodeGrammar)
	return grammar.Stems, err
}

// Model reads one of the manifest's Models.
func (s *Stored) Model(name string) (engine.Lexicon, error) {
	return readPart(s, modelFile(name), store.DecodeReleased)
}

// Results reads what the pipeline measured.
func (s *Stored) Results() (Results, error) { return readPart(s, resultsFile, decodeResults) }

// Read reads the whole release.
func (s *Stored) Read() (*Release, error) {
	r := &Release{Version: s.Version, Digest: s.Digest, RulesDigest: s.RulesDigest, Models: make([]engine.Lexicon, len(s.Models))}
	var parts errgroup.Group
	parts.Go(func() (err error) { r.Terms, err = readPart(s, termsFile, decodeTerms); return err })
	parts.Go(func() (err error) { r.Trees, err = readPart(s, treesFile, decodeTrees); return err })
	parts.Go(func() (err error) { r.Results, err = s.Results(); return err })
	parts.Go(func() (err error) { r.Stems, err = s.Stems(); return err })
	parts.Go(func() (err error) { r.Catalogues, err = s.catalogues(); return err })
	if _, stored := s.checksums[saidOfFile]; stored {
		parts.Go(func() (err error) { r.SaidOf, err = readPart(s, saidOfFile, decodeSaidOf); return err })
	}
	for i, name := range s.Models {
		parts.Go(func() (err error) { r.Models[i], err = s.Model(name); return err })
	}
	if err := parts.Wait(); err != nil {
		return nil, err
	}
	if r.Version == 1 {
		r.addPriors()
	}
	return r, nil
}

func readPart[T any](s *Stored, name string, decode func([]byte) (T, error)) (part T, err error) {
	want := s.checksums[name]
	name = path.Join(s.dir, name)
	data, err := fs.ReadFile(s.fsys, name)
	if err != nil {
		return part, unreadable(name, err)
	}
	if len(data) > want.size {
		data = withLF(data)
	}
	if len(data) < want.size {
		return part, unreadable(name, errCutShort)
	}
	// Decoding comes before the checksum, because it can say what is wrong.
	if part, err = decode(data); err != nil {
		return part, unreadable(name, err)
	}
	if checksumOf(data) != want {
		return part, unreadable(name, errors.New("it has been edited or damaged; scores are changed in overrides.tsv"))
	}
	return part, nil
}

// withLF undoes what git does to line ends on Windows, where no .gitattributes forbids it.
func withLF(data []byte) []byte { return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) }

func unreadable(name string, cause error) error {
	return fmt.Errorf("cannot read the release's %s: %w\nRestore the file, or rewrite the release with `sitegen fetch` and `sitegen compile`", name, cause)
}

func decodeResults(data []byte) (results Results, err error) {
	err = json.Unmarshal(data, &results)
	return results, err
}

func decodeTrees(data []byte) ([]Tree, error) {
	var trees []Tree
	for line := range bytes.Lines(data) {
		var node Node
		if err := json.Unmarshal(line, &node); err != nil {
			return nil, err
		}
		if node.Parent == -1 {
			trees = append(trees, Tree{Nodes: []Node{node}})
			continue
		}
		last := len(trees) - 1
		if last < 0 || node.Parent < 0 || node.Parent >= len(trees[last].Nodes) {
			return nil, fmt.Errorf("the node %q comes before its parent", node.Word)
		}
		trees[last].Nodes = append(trees[last].Nodes, node)
	}
	return trees, nil
}
