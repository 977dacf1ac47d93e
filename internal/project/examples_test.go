package project_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/edition"
)

func readExamples(list string) (map[string]project.Example, error) {
	files := fstest.MapFS{"tr/examples.tsv": {Data: []byte(list)}}
	return (&project.Project{Folder: edition.Folder{FS: files, Language: "tr"}}).Examples()
}

func TestExamplesReadAlikeHoweverTheyAreSaved(t *testing.T) {
	want := project.Example{English: "mild; warm, tepid", Sentence: `"Ilık" dedi, içti.`, Translation: `"Warm," she said.`}
	for name, list := range map[string]string{
		"typed":         "ILIK\tmild; warm, tepid\t\"Ilık\" dedi, içti.\t\"Warm,\" she said.\n",
		"from Excel":    "\ufeffterm;english;example;translation\r\nılık;\"mild; warm, tepid\";\"\"\"Ilık\"\" dedi, içti.\";\"\"\"Warm,\"\" she said.\"\r\n;;;\r\n",
		"other columns": "# Ours\n\nexample\tterm\tnote\ttranslation\tenglish\n\"Ilık\" dedi, içti.\tılık\tok\t\"Warm,\" she said.\tmild; warm, tepid\n",
	} {
		if got, err := readExamples(list); err != nil || len(got) != 1 || got["ılık"] != want {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestMistakesInExamplesAreNamedByLine(t *testing.T) {
	for list, want := range map[string]string{
		"iyi\tgood\nİYİ\tfine\n":  `examples.tsv:2: "iyi" already has a row`,
		"iyi\tgood\t\tIt's good.": `examples.tsv:1: "iyi" has a translation but no example`,
	} {
		if _, err := readExamples(list); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", list, err, want)
		}
	}
}
