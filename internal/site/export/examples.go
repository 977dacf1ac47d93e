package export

import (
	_ "embed" // for the examples
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

var (
	//go:embed examples/with_pandas.py
	pandasExample string
	//go:embed examples/with_r.R
	rExample string
	//go:embed examples/with_nltk.py
	nltkExample string
)

// Examples show other tools how to read the downloads, with a text in the lexicon's language.
func Examples(words view.Words, language, text string) []view.Example {
	lower := "lower()"
	if engine.Lower(language, "I") == "ı" {
		lower = `replace("I", "ı").replace("İ", "i").lower()`
	}
	return []view.Example{
		{Title: "pandas", Note: words.T("download.pandas"), Code: pandasExample},
		{Title: "R", Note: words.T("download.r"), Code: rExample},
		{Title: "NLTK", Note: words.T("download.nltk"), Code: strings.NewReplacer("TEXT", strconv.Quote(text), "LOWER", lower).Replace(nltkExample)},
	}
}
