// Package export makes the site's downloads: the lexicons in the forms that other tools load,
// and the files that describe them.
package export

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
)

const folder = "data/"

// Input is all that the downloads are made from.
type Input struct {
	// Config lists only the sources that were used. LeftOut has the titles of the others.
	Config  config.Config
	LeftOut []string
	Terms   *dictionary.Index
	// Models are the published models, and Licences their terms.
	Models   []engine.Lexicon
	Licences map[string]project.Licence
	// Basis says, in English, how much of the main lexicon the curated list decides.
	Basis  string
	Papers metrics.Papers
	// Address is the site's absolute URL, if it has one.
	Address string
}

// Format names a kind of download.
type Format string

// The formats of a lexicon, then those of the files about the lexicons.
const (
	TSV Format = "tsv"
	CSV Format = "csv"
	// SemicolonCSV is for spreadsheets in regions that write decimal commas.
	SemicolonCSV Format = "csv-semicolon"
	JSON         Format = "json"
	VADER        Format = "vader"
	AFINN        Format = "afinn"
	// Forms lists inflected forms. Weights and Model hold a trained model, as a table and as the engine loads it.
	Forms   Format = "forms"
	Weights Format = "weights"
	Model   Format = "engine"
	// Emotions has a row for each emotion of each term.
	Emotions Format = "emotions"

	Terms       Format = "terms"
	BibTeX      Format = "citation"
	DataPackage Format = "datapackage"
)

// File is a download.
type File struct {
	// Path is its place in the site.
	Path   string
	Format Format
	// Model names the lexicon in the file, and Rows counts its rows. Other files have neither.
	Model string
	Rows  int
	Data  []byte

	schema schema
}

// Files returns the main lexicon in every format, the tuned model, each paper's lexicons, and the files about them.
func Files(in Input) ([]File, error) {
	main := mainLexicon(in.Terms)
	asJSON, err := main.json(folder+"lexicon.json", in)
	if err != nil {
		return nil, err
	}
	files := []File{
		main.tsv(paths.LexiconTSV),
		main.csv(folder+"lexicon.csv", CSV),
		main.csv(folder+"lexicon-semicolon.csv", SemicolonCSV),
		asJSON,
		main.vader(folder + "lexicon-vader.txt"),
		main.afinn(folder + "lexicon-afinn.txt"),
		formsFile(in.Terms),
	}
	if emotions := emotionsFile(in.Terms); emotions.Rows > 0 {
		files = append(files, emotions)
	}
	if at := slices.IndexFunc(in.Models, func(model engine.Lexicon) bool { return model.Name == release.Tuned }); at >= 0 {
		files = append(files, weightsFile(in.Models[at]), modelFile(in.Models[at]))
	}
	if at := slices.IndexFunc(in.Models, func(model engine.Lexicon) bool { return model.Name == release.OpenModel }); at >= 0 {
		files = append(files, modelFile(in.Models[at]))
	}
	for m, name := range in.Terms.Models {
		if name != release.General && !release.IsClassifier(name) {
			files = append(files, lexiconOf(in.Terms, m).tsv(folder+"lexicons/"+name+".tsv"))
		}
	}
	version := versionOf(files)
	files = append(files, termsFile(in, files), citationFile(in, version))
	descriptor, err := dataPackage(in, version, files)
	return append(files, descriptor), err
}
