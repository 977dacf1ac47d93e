// Package format names the file formats that site.toml may ask for. It imports nothing,
// so that the configuration can be checked without the readers.
package format

// The formats. An input that names none has the first that its role allows.
const (
	Table          = "table"
	ABSA6K         = "absa-6k"
	AFINN          = "afinn"
	BalkaNet       = "balkanet"
	CoNLL          = "conll"
	CoNLLU         = "conllu"
	EmotionTweets  = "emotion-tweets"
	FreeDict       = "freedict"
	HisNet         = "hisnet"
	Kemik          = "kemik"
	KeNet          = "kenet"
	LabelText      = "label-text"
	Lines          = "lines"
	MABSA          = "m-absa"
	Marked         = "marked"
	MUSE           = "muse"
	OMW            = "omw"
	OpenThesaurus  = "openthesaurus"
	OpinionLexicon = "opinion-lexicon"
	SemEval        = "semeval"
	SenticNet      = "senticnet"
	SenticNetRDF   = "senticnet-rdf"
	SentiWordNet   = "sentiwordnet"
	StarDict       = "stardict"
	SWNetTR        = "swnettr"
	VADER          = "vader"
	Wiktionary     = "wiktionary"
	WordCount      = "word-count"
	Zemberek       = "zemberek"
)

// Format is one way to read an input.
type Format struct {
	Name string
	// Files says what each file is, in order, where the format needs a fixed set.
	// Otherwise any number of files is read, one after the other.
	Files []string
}

// The formats that each role allows.
var (
	WordNet    = []Format{{Name: SentiWordNet}}
	Roots      = []Format{{Name: Table}, {Name: Zemberek}}
	Frequency  = []Format{{Name: Table}, {Name: WordCount}}
	Thesaurus  = []Format{{Name: KeNet}}
	Dictionary = []Format{
		{Name: Table},
		{Name: AFINN, Files: []string{"the English list", "its line-by-line translation"}},
		{Name: BalkaNet, Files: []string{"the XML file", "CILI's map of WordNet 2.0", "CILI's map of WordNet 3.0"}},
		{Name: FreeDict, Files: []string{"the headwords", "their definitions"}},
		{Name: MUSE},
		{Name: OMW},
		{Name: StarDict},
		{Name: Wiktionary},
	}
	// WordList is for English lexicons, checks and comparisons.
	WordList = []Format{
		{Name: Table},
		{Name: AFINN},
		{Name: HisNet, Files: []string{"the positive words", "the negative words"}},
		{Name: OpinionLexicon},
		{Name: SenticNet},
		{Name: SenticNetRDF},
		{Name: SWNetTR},
		{Name: VADER},
	}
	Graph    = []Format{{Name: Table}, {Name: BalkaNet}, {Name: Kemik}, {Name: OpenThesaurus}}
	Corpus   = []Format{{Name: Table}, {Name: LabelText}, {Name: Lines}, {Name: CoNLL}, {Name: CoNLLU}}
	Opinions = []Format{{Name: SemEval}, {Name: MABSA}, {Name: ABSA6K}}
	Points   = []Format{{Name: Table}, {Name: Lines}, {Name: CoNLLU}, {Name: Marked}}
	Emotions = []Format{{Name: EmotionTweets}}
	Treebank = []Format{{Name: CoNLLU}}
)
