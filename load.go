package duygu

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/internal/project/edition"
)

// builtIn is the part of the default project that scoring needs. A test says if a list is missing.
//
//go:embed content/tr/release/manifest.txt content/tr/release/stems.txt content/tr/release/models content/tr/release/catalogues
//go:embed content/tr/rules.tsv content/tr/stopwords.tsv content/tr/names.tsv content/tr/spellings.tsv
//go:embed content/tr/overrides.tsv content/tr/identity.tsv content/tr/topics.tsv content/tr/nontargets.tsv content/tr/targets.tsv
var builtIn embed.FS

const (
	defaultModel  = "tuned"
	stemsFile     = "content/tr/release/stems.txt"
	modelsDir     = "content/tr/release/models/"
	cataloguesDir = "content/tr/release/catalogues/"
)

// Load returns a built-in model, such as "tuned" or "general"; an empty name means "tuned".
// A name with a dot or a slash is a file: a model from `sitegen tune`, or a list of terms and scores.
func Load(model string) (*Model, error) {
	model = cmp.Or(model, defaultModel)
	if ready := builtInFolder().Ready(model); ready != nil {
		return &Model{ready, builtInCatalogue(model)}, nil
	}
	e, lexicon, err := load(model)
	if err != nil {
		return nil, fmt.Errorf("duygu: %w", err)
	}
	return &Model{e.Model(lexicon), builtInCatalogue(lexicon.Name)}, nil
}

// Models lists the names of the built-in models.
func Models() []string {
	files, _ := builtIn.ReadDir(strings.TrimSuffix(modelsDir, "/")) // It is embedded, so it is there.
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = strings.TrimSuffix(file.Name(), ".txt")
	}
	return names
}

func builtInFolder() edition.Folder {
	content, _ := fs.Sub(builtIn, edition.DefaultDir) // The name is valid.
	return edition.Folder{FS: content, Language: "tr", Analyser: engine.TurkishAnalyser}
}

func load(model string) (e edition.Edition, lexicon engine.Lexicon, err error) {
	vocabulary, err := decode(stemsFile, store.DecodeGrammar)
	if err != nil {
		return e, lexicon, err
	}
	folder := builtInFolder()
	if edition.IsPath(model) {
		return folder.OpenModel(vocabulary.Stems, model, builtInModel)
	}
	if lexicon, err = builtInModel(model); err != nil {
		return e, lexicon, err
	}
	if e, err = folder.Edition(vocabulary.Stems); err != nil {
		return e, lexicon, err
	}
	return e, e.Corrected(lexicon), nil
}

func builtInModel(name string) (engine.Lexicon, error) {
	if !slices.Contains(Models(), name) {
		return engine.Lexicon{}, fmt.Errorf("unknown model %q; give the path of a file, or one of %s", name, strings.Join(Models(), ", "))
	}
	return decode(modelsDir+name+".txt", store.DecodeReleased)
}

func decode[T any](name string, decoder func([]byte) (T, error)) (decoded T, err error) {
	data, err := builtIn.ReadFile(name)
	if err != nil {
		return decoded, err
	}
	return decoder(data)
}
