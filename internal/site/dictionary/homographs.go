package dictionary

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// splitHomographs gives a page each to words that differ only in marks that the engine folds away,
// such as kar and kâr. Those with a score keep one page, since the score is for them all.
func (x *Index) splitHomographs() {
	for _, entry := range x.Entries {
		spellings := entry.Spellings
		isPlain := func(spelling release.Spelling) bool { return spelling.Text == entry.Text }
		if len(spellings) < 2 || entry.Basis != Unlisted || !slices.ContainsFunc(spellings, isPlain) {
			continue
		}
		var group []*Entry
		for _, spelling := range spellings {
			if isPlain(spelling) {
				term := *entry.Term
				term.Glosses, term.Spellings = spelling.Glosses, nil
				entry.Term = &term
			} else if x.Find(spelling.Text) == nil {
				x.add(&release.Term{Text: spelling.Text, Glosses: spelling.Glosses, Unscored: entry.Unscored})
			}
			group = append(group, x.Find(spelling.Text))
		}
		for i, member := range group {
			member.Homographs = slices.Delete(slices.Clone(group), i, i+1)
		}
	}
}
