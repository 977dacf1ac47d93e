package page

import "strings"

// phrase is running text in which some parts are links or names.
type phrase []part

type part struct {
	Text string
	// Pattern is the markup around the text, if it has any.
	Pattern html
	Link    *link
}

func words(text string) phrase { return phrase{{Text: text}} }

func strong(text string) phrase { return phrase{{Text: text, Pattern: "<strong>{}</strong>"}} }

func (p phrase) String() string {
	var text strings.Builder
	for _, part := range p {
		text.WriteString(part.Text)
	}
	return text.String()
}

// then joins two sentences.
func (p phrase) then(next phrase) phrase {
	if len(p) > 0 && len(next) > 0 {
		p = append(p, part{Text: " "})
	}
	return append(p, next...)
}
