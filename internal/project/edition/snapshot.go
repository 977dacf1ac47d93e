package edition

import (
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
)

// defaultSnapshot is the built-in default model under the built-in lists, ready for use. `make generate` rewrites it,
// and a test says when that is due. As a []byte it is aligned, which a string is not.
//
//go:embed default.snapshot
var defaultSnapshot []byte

// modelInputs are the files that decide a released model: the lists that Edition reads, and the release's checksums.
var modelInputs = []string{
	"rules.tsv", "stopwords.tsv", "names.tsv", "spellings.tsv", "suffixes.tsv", "topics.tsv", "nontargets.tsv", "targets.tsv",
	"overrides.tsv", "identity.tsv", "release/manifest.txt",
}

// Ready returns a model at once if the snapshot has it, as it has the default until a list is edited. Otherwise it returns nil.
func (f Folder) Ready(name string) *engine.Model {
	if model := store.OpenSnapshot(defaultSnapshot, f.SnapshotKey()); model != nil && (name == "" || name == model.Name()) {
		return model
	}
	return nil
}

// SnapshotKey names all that the default model is made from.
func (f Folder) SnapshotKey() string {
	hash := sha256.New()
	fmt.Fprintln(hash, f.Language, f.Analyser, f.RulesOff, usualTopics)
	for _, name := range modelInputs {
		data, err := fs.ReadFile(f.FS, path.Join(f.Language, name))
		fmt.Fprintln(hash, len(data), err == nil || errors.Is(err, fs.ErrNotExist))
		hash.Write(data)
	}
	return string(hash.Sum(nil))
}
