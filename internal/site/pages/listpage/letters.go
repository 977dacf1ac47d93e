package listpage

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// otherInitial heads the terms that start with no letter, such as emoji.
const otherInitial = "#"

// wordsPerPage is the most that one page of a letter lists.
const wordsPerPage = 300

// letter is the terms with one initial.
type letter struct {
	initial string
	entries []*dictionary.Entry
}

// Letters returns the A to Z pages, which need no script, by their paths, and a link to each letter.
func (p Pages) Letters() (byPath map[string]view.Letter, alphabet []view.Link) {
	tag := language.Make(p.Language)
	letters := p.byLetter(tag)
	byPath, alphabet = map[string]view.Letter{}, make([]view.Link, len(letters))
	for i, l := range letters {
		alphabet[i] = view.Link{Title: cases.Upper(tag).String(l.initial), Path: paths.Letter(l.initial)}
		pageCount := (len(l.entries)-1)/wordsPerPage + 1
		chunks := slices.Collect(slices.Chunk(l.entries, (len(l.entries)-1)/pageCount+1))
		pages := make([]view.Link, len(chunks))
		for n, entries := range chunks {
			pages[n] = view.Link{Title: guideWord(entries[0]) + "–" + guideWord(entries[len(entries)-1]), Path: paths.LetterPage(l.initial, n+1)}
			page := view.Letter{Title: alphabet[i].Title, First: alphabet[i].Path, Total: len(l.entries)}
			for _, entry := range entries {
				if entry.Score() != 0 && !entry.Coarse() {
					page.Words = append(page.Words, entry.Word())
				} else {
					page.Others = append(page.Others, entry.Word())
				}
			}
			if len(pages) > 1 {
				page.Pages = pages
			}
			byPath[pages[n].Path] = page
		}
	}
	return byPath, alphabet
}

// guideWord is enough of a term to tell where a page starts or ends.
func guideWord(entry *dictionary.Entry) string {
	word, _, _ := strings.Cut(entry.Text, " ")
	return fmt.Sprintf("%.4s", word)
}

func (p Pages) byLetter(tag language.Tag) []*letter {
	// The language decides what is a letter of its own: in Turkish ç is, and â is not.
	collator := collate.New(tag, collate.Loose)
	byKey, byInitial := map[string]*letter{}, map[string]*letter{}
	var letters []*letter
	for _, entry := range p.Terms.Entries {
		initial := otherInitial
		if first, size := utf8.DecodeRuneInString(entry.Text); unicode.IsLetter(first) {
			initial = entry.Text[:size]
		}
		if byInitial[initial] == nil {
			key := string(collator.KeyFromString(&collate.Buffer{}, initial))
			if byKey[key] == nil {
				byKey[key] = &letter{initial: initial}
				letters = append(letters, byKey[key])
			}
			byInitial[initial] = byKey[key]
		}
		byInitial[initial].entries = append(byInitial[initial].entries, entry)
	}
	return letters
}
