// Package config reads and validates site.toml.
package config

// Interfaces are the languages that the site's own words come in.
var Interfaces = []string{"en", "tr"}

// Config is a project's site.toml.
type Config struct {
	Title       string `toml:"title"`
	Description string `toml:"description"`
	// Language is the lexicon's BCP 47 tag. Its word lists are in the content folder of that name.
	Language string `toml:"language"`
	// Interface is the language of the site's own words: "en" or "tr".
	Interface  string `toml:"interface"`
	BaseURL    string `toml:"base_url"`
	Repository string `toml:"repository"`
	// OpenOnly leaves out every source that is not openly licensed.
	OpenOnly bool `toml:"open_only"`
	// PublishModels names the models from `sitegen tune` that a built site may hold.
	PublishModels []string `toml:"publish_models"`
	// Examples are the reviews that the playground offers.
	Examples []string `toml:"examples"`

	Citation Citation `toml:"citation"`
	Engine   Engine   `toml:"engine"`
	Beam     Beam     `toml:"beam"`

	Sources []Source `toml:"source"`

	// CuratedOnly keeps general to the terms of curated.tsv. The dictionaries then give only the confidence.
	CuratedOnly bool `toml:"curated_only"`

	// WordNet is SentiWordNet, which the translation method starts from.
	WordNet Input `toml:"wordnet"`
	// Roots are the stems that the analyser may find.
	Roots Input `toml:"roots"`
	// Frequency counts word forms in ordinary text.
	Frequency Input `toml:"frequency"`
	// Thesaurus has the language's headwords, with their synonyms and definitions.
	Thesaurus Input `toml:"thesaurus"`
	// Dictionaries vote on translations; their order breaks ties.
	Dictionaries []Dictionary `toml:"dictionary"`
	// English lists further English sentiment lexicons.
	English []Input `toml:"english"`
	// Checks are English lexicons that only check the beam search's words.
	Checks []Input `toml:"check"`
	// Graphs link synonyms and antonyms.
	Graphs  []Input  `toml:"graph"`
	Corpora []Corpus `toml:"corpus"`
	// Comparisons are other people's lexicons: measured beside ours, never learnt from.
	Comparisons []Comparison `toml:"comparison"`
	// Emotions measure the terms' emotions.
	Emotions []Input `toml:"emotions"`
	// Treebanks measure the analyser.
	Treebanks []Input `toml:"treebank"`
	// Opinions train tuned on what an opinion is about, and measure that.
	Opinions []OpinionCorpus `toml:"opinions"`
	// Points train it on which clauses are complaints, praise and requests, and their topics. A fifth of each set measures that.
	Points []PointSet `toml:"points"`
	// Cases are files of test sentences, in their last column. No near copy of one is learnt from.
	Cases []string `toml:"cases"`
}

// Citation says how to cite the lexicon.
type Citation struct {
	// Authors are people, as "Family, Given", or groups, with no comma.
	Authors []string `toml:"authors"`
	Year    int      `toml:"year"`
	Version string   `toml:"version"`
	DOI     string   `toml:"doi"`
}

// Engine says how text is read.
type Engine struct {
	// Analyser is "turkish", or "suffixes" for a language described by a suffix list.
	Analyser string   `toml:"analyser"`
	RulesOff []string `toml:"rules_off"`
}

// Beam holds the settings of the filtered beam search.
type Beam struct {
	// Graph names the graph that is searched.
	Graph string `toml:"graph"`
	Alpha int    `toml:"alpha"`
	Beta  int    `toml:"beta"`
	Depth int    `toml:"depth"`
}

// Source is a set of files with one credit and one set of terms.
type Source struct {
	Title  string `toml:"title"`
	Credit string `toml:"credit"`
	Terms  string `toml:"terms"`
	Open   bool   `toml:"open"`
	Files  []File `toml:"files"`
	// Homepage is where the source's title links to.
	Homepage string `toml:"homepage"`
	// Mirrors are the URLs of folders that hold each download at its Path.
	Mirrors []string `toml:"mirrors"`
}

// File is a pinned download in the data folder or, without a URL, a file in the content folder.
type File struct {
	Path   string `toml:"path"`
	URL    string `toml:"url"`
	SHA256 string `toml:"sha256"`
	// Mirrors are other URLs of the same bytes.
	Mirrors []string `toml:"mirrors"`
}

// Input says how to read some files. Each is the path of a source's File or of a file in the content folder.
type Input struct {
	Name     string   `toml:"name"`
	Format   string   `toml:"format"`
	Files    []string `toml:"files"`
	Encoding string   `toml:"encoding"`
}

// Dictionary is one vote on translations, however many inputs it pools.
type Dictionary struct {
	Name   string  `toml:"name"`
	Inputs []Input `toml:"inputs"`
}

// Corpus is a set of labelled texts.
type Corpus struct {
	Input
	// TestFiles hold the test part. Without them or Parts, a hash of each text splits the corpus.
	TestFiles []string `toml:"test_files"`
	// Parts is a file with a line per corpus file and a letter per row. Rows with the letter
	// Part are this corpus: lower case for training, upper case for testing.
	Parts       string `toml:"parts"`
	Part        string `toml:"part"`
	Column      string `toml:"column"`
	LabelColumn string `toml:"label_column"`
	// Labels maps the file's own labels to positive, negative or neutral.
	Labels map[string]string `toml:"labels"`
	// Class is that of every text, in the formats that have no labels.
	Class string `toml:"class"`
	// Use is TrainOnly or TestOnly for a corpus that has no halves.
	Use string `toml:"use"`
	// Factual says that its neutral texts hold no opinion at all. Otherwise they are lukewarm reviews.
	Factual bool `toml:"factual"`
	// Opinionated says that each of its short positive and negative texts states an opinion, so that its rating trains the reader too.
	Opinionated bool `toml:"opinionated"`
	// Weight is how many texts each of its own counts as in training. Zero means one.
	Weight int `toml:"weight"`
	// MinTexts is how many of its texts must hold a feature for it to be learnt. Zero means five.
	MinTexts int `toml:"min_texts"`
	// Domain joins corpora of one kind of text, whose classes are then balanced together.
	Domain string `toml:"domain"`
	// Benchmark marks the corpora on which the translation paper's tables and the ablations are measured.
	Benchmark bool `toml:"benchmark"`
	// HoldOut also reports a model trained without this corpus.
	HoldOut bool `toml:"hold_out"`
	// Quote lets term pages show sentences from this corpus.
	Quote bool `toml:"quote"`
}

// The uses of a corpus that has no halves.
const (
	TrainOnly = "train"
	TestOnly  = "test"
)

// OpinionCorpus is a set of sentences whose opinions have known targets. Its Files are learnt from.
type OpinionCorpus struct {
	Input
	TestFiles []string `toml:"test_files"`
	// Topics maps the corpus's categories to the ids of topics.tsv. Only those listed are measured.
	Topics map[string]string `toml:"topics"`
}

// PointSet is some reviews with their points marked.
type PointSet struct {
	Input
	Column string `toml:"column"`
	// Labels is the file that has the points, by each review's hash. The format "marked" has them in its text.
	Labels string `toml:"labels"`
}

// Comparison is someone else's lexicon in the project's language.
type Comparison struct {
	Input
	// Reference makes it the standard for word-level quality.
	Reference bool `toml:"reference"`
}
