package site

import (
	"unicode"
	"unicode/utf8"

	"github.com/a-h/templ"
	"golang.org/x/text/cases"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
)

// otherInitial heads the terms that start with no letter, such as emoji.
const otherInitial = "#"

// addLetters adds the A to Z pages, which need no script, and returns the links to them.
func (s *Site) addLetters() []view.Link {
	tag := language.Make(s.in.Config.Language)
	// The language decides what is a letter of its own: in Turkish ç is, and â is not.
	collator := collate.New(tag, collate.Loose)
	byKey := map[string]*view.Letter{}
	byInitial := map[string]*view.Letter{}
	var links []view.Link
	for _, entry := range s.terms.Entries {
		initial := otherInitial
		if first, size := utf8.DecodeRuneInString(entry.Text); unicode.IsLetter(first) {
			initial = entry.Text[:size]
		}
		if byInitial[initial] == nil {
			key := string(collator.KeyFromString(&collate.Buffer{}, initial))
			if byKey[key] == nil {
				link := view.Link{Title: cases.Upper(tag).String(initial), Path: paths.Letter(initial)}
				byKey[key], links = &view.Letter{Link: link}, append(links, link)
			}
			byInitial[initial] = byKey[key]
		}
		byInitial[initial].Words = append(byInitial[initial].Words, entry.Word())
	}
	for _, letter := range byKey {
		s.addPage(letter.Path, paths.Lexicon, func(p *view.Page) templ.Component { return templates.Letter(p, letter, links) })
	}
	return links
}
