package metrics

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// PapersFile is the name of the figures' file in a content folder.
const PapersFile = "papers.toml"

// Papers holds the figures that the two papers print, so that the site can set ours beside them.
// PaperRates are shares from 0 to 1.
type Papers struct {
	Translation TranslationPaper `toml:"translation" json:"translation"`
	Beam        BeamPaper        `toml:"beam"        json:"beam"`
	// Published are other people's figures on our corpora.
	Published []Published `toml:"published" json:"published,omitempty"`
}

// Published is one system's figure on one corpus, as its authors give it.
type Published struct {
	Corpus string `toml:"corpus" json:"corpus"`
	// Measure is one of the constants below.
	Measure string  `toml:"measure" json:"measure"`
	System  string  `toml:"system" json:"system"`
	Value   float64 `toml:"value" json:"value"`
	URL     string  `toml:"url" json:"url,omitempty"`
}

// What a published figure may measure.
const (
	LabelAccuracy    = "label"
	SignAccuracy     = "sign"
	TargetF          = "target"
	PolarityAccuracy = "polarity"
)

// TranslationPaper is the paper of Uçan, Naderalvojoud, Sezer and Sever.
type TranslationPaper struct {
	Paper
	// PositiveShare is that of every lexicon in Figure 1, as the text gives it.
	PositiveShare float64 `toml:"positive_share" json:"positive_share"`
	// Lists is Table I, Alignments Table II and Rates Table III.
	Lists      []PaperList      `toml:"lists"      json:"lists"`
	Alignments []PaperAlignment `toml:"alignments" json:"alignments"`
	Rates      []PaperRates     `toml:"rates"      json:"rates"`
}

// PaperList counts a lexicon's terms. The paper leaves some counts out; those are zero.
type PaperList struct {
	Name       string `toml:"name"       json:"name"`
	Translated int    `toml:"translated" json:"translated"`
	BySynonym  int    `toml:"by_synonym" json:"by_synonym"`
	Repeated   int    `toml:"repeated"   json:"repeated"`
	Unique     int    `toml:"unique"     json:"unique"`
	Positive   int    `toml:"positive"   json:"positive"`
	Negative   int    `toml:"negative"   json:"negative"`
}

// PaperAlignment is a lexicon's accuracy with mean and with maximum scores.
type PaperAlignment struct {
	Corpus string  `toml:"corpus" json:"corpus"`
	Model  string  `toml:"model"  json:"model"`
	Mean   float64 `toml:"mean"   json:"mean"`
	Max    float64 `toml:"max"    json:"max"`
}

// PaperRates is one classifier on one corpus. Each pair is the positive class, then the negative.
type PaperRates struct {
	Corpus    string     `toml:"corpus"    json:"corpus"`
	Model     string     `toml:"model"     json:"model"`
	Precision [2]float64 `toml:"precision" json:"precision"`
	Recall    [2]float64 `toml:"recall"    json:"recall"`
	F         [2]float64 `toml:"f"         json:"f"`
	Accuracy  float64    `toml:"accuracy"  json:"accuracy"`
	// Exchanged marks a row that the paper prints with precision and recall in each other's columns.
	// Here they stand where they belong.
	Exchanged bool `toml:"exchanged" json:"exchanged"`
}

// BeamPaper is the paper of Ekinci and Omurca.
type BeamPaper struct {
	Paper
	Seeds    int          `toml:"seeds"    json:"seeds"`
	Nodes    int          `toml:"nodes"    json:"nodes"`
	Positive int          `toml:"positive" json:"positive"`
	Negative int          `toml:"negative" json:"negative"`
	Checks   []PaperCheck `toml:"checks"   json:"checks"`
}

// PaperCheck is two of Tables 1 to 8: a confusion matrix and its rates, both as printed.
type PaperCheck struct {
	Name string `toml:"name" json:"name"`
	// Tables are the numbers of the matrix and of the rates.
	Tables [2]int         `toml:"tables" json:"tables"`
	Counts eval.Confusion `toml:"counts" json:"counts"`
	// Classes is indexed by eval.Class. Mean is the row that the paper calls weighted.
	Classes [3]ClassRates `toml:"classes" json:"classes"`
	Mean    ClassRates    `toml:"mean"    json:"mean"`
}

// ClassRates is a row of rates. Recall is also the true-positive rate.
type ClassRates struct {
	FalsePositive float64 `toml:"fp"        json:"false_positive"`
	Precision     float64 `toml:"precision" json:"precision"`
	Recall        float64 `toml:"recall"    json:"recall"`
	Accuracy      float64 `toml:"accuracy"  json:"accuracy"`
	F             float64 `toml:"f"         json:"f"`
}

// LoadPapers reads the figures from the content folder at dir. A project without them gets the zero Papers.
func LoadPapers(content fs.FS, dir string) (papers Papers, err error) {
	if err := config.DecodeOptional(content, dir, PapersFile, &papers); err != nil {
		return papers, err
	}
	for _, figure := range papers.Published {
		if measures := []string{LabelAccuracy, SignAccuracy, TargetF, PolarityAccuracy}; !slices.Contains(measures, figure.Measure) {
			err = diagnostic.Unknown("measure", figure.Measure, measures)
		} else if figure.Value < 0 || figure.Value > 1 {
			err = fmt.Errorf("the value %v must be a share from 0 to 1", figure.Value)
		}
		if err != nil {
			return papers, fmt.Errorf("%s: %s on %s: %w", filepath.Join(dir, PapersFile), figure.System, figure.Corpus, err)
		}
	}
	for _, paper := range []*Paper{&papers.Translation.Paper, &papers.Beam.Paper} {
		paper.Citation = cmp.Or(paper.Citation, paper.Reference.String())
	}
	return papers, nil
}

// Cited lists the papers that the project names.
func (p Papers) Cited() []Paper {
	return slices.DeleteFunc([]Paper{p.Translation.Paper, p.Beam.Paper}, func(paper Paper) bool { return paper.Citation == "" })
}
