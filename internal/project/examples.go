package project

import (
	"fmt"
)

// Example is a publisher's gloss of a term, and a sentence that uses it. Either may be empty.
type Example struct {
	// English has the term's meanings, with commas or semicolons between.
	English string
	// Sentence is in the project's language, and Translation in English.
	Sentence, Translation string
}

// Examples returns the glosses and example sentences of the site's pages, by term. They need no compile.
func (p *Project) Examples() (map[string]Example, error) {
	examples := map[string]Example{}
	err := p.EachRow("examples.tsv", []string{"term", "english", "example", "translation"}, func(cells []string) error {
		term, example := p.Lower(cells[0]), Example{English: cells[1], Sentence: cells[2], Translation: cells[3]}
		switch earlier, repeated := examples[term]; {
		case repeated && earlier != example:
			return fmt.Errorf("%q already has a row, further up", term)
		case example.Sentence == "" && example.Translation != "":
			return fmt.Errorf("%q has a translation but no example", term)
		}
		examples[term] = example
		return nil
	})
	return examples, err
}
