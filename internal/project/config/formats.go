package config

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
	WordNetFormats    = []Format{{Name: SentiWordNet}}
	RootsFormats      = []Format{{Name: Table}, {Name: Zemberek}}
	FrequencyFormats  = []Format{{Name: Table}, {Name: WordCount}}
	ThesaurusFormats  = []Format{{Name: KeNet}}
	DictionaryFormats = []Format{
		{Name: Table},
		{Name: AFINN, Files: []string{"the English list", "its line-by-line translation"}},
		{Name: BalkaNet, Files: []string{"the XML file", "CILI's map of WordNet 2.0", "CILI's map of WordNet 3.0"}},
		{Name: FreeDict, Files: []string{"the headwords", "their definitions"}},
		{Name: MUSE},
		{Name: OMW},
		{Name: StarDict},
		{Name: Wiktionary},
	}
	// WordListFormats is for English lexicons, checks and comparisons.
	WordListFormats = []Format{
		{Name: Table},
		{Name: AFINN},
		{Name: HisNet, Files: []string{"the positive words", "the negative words"}},
		{Name: OpinionLexicon},
		{Name: SenticNet},
		{Name: SenticNetRDF},
		{Name: SWNetTR},
		{Name: VADER},
	}
	GraphFormats    = []Format{{Name: Table}, {Name: BalkaNet}, {Name: Kemik}, {Name: OpenThesaurus}}
	CorpusFormats   = []Format{{Name: Table}, {Name: LabelText}, {Name: Lines}, {Name: CoNLL}, {Name: CoNLLU}}
	OpinionsFormats = []Format{{Name: SemEval}, {Name: MABSA}, {Name: ABSA6K}}
	PointsFormats   = []Format{{Name: Table}, {Name: Lines}, {Name: CoNLLU}, {Name: Marked}}
	EmotionsFormats = []Format{{Name: EmotionTweets}}
	TreebankFormats = []Format{{Name: CoNLLU}}
)
