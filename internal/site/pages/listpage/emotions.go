package listpage

import (
	"cmp"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// wordsPerPart is how many words of one part of speech an emotion's page lists.
const wordsPerPart = 32

// Emotion prefers the common terms whose main emotion it is, and shows them from strong to mild.
func (p Pages) Emotion(emotion release.Emotion) view.Emotion {
	place := func(e *dictionary.Entry) int { return slices.Index(e.Emotions, emotion) }
	entries := slices.DeleteFunc(slices.Clone(p.Terms.Entries), func(e *dictionary.Entry) bool { return place(e) < 0 || e.Coarse() })
	slices.SortStableFunc(entries, func(a, b *dictionary.Entry) int {
		return cmp.Or(place(a)-place(b), cmp.Compare(b.Frequency, a.Frequency))
	})

	byPart := map[release.Part][]view.Word{}
	for _, entry := range entries {
		if len(byPart[entry.Part]) < wordsPerPart {
			byPart[entry.Part] = append(byPart[entry.Part], entry.Word())
		}
	}
	page := view.Emotion{
		Title: p.T("emotion." + string(emotion)), Lead: p.T("emotion." + string(emotion) + "_lead"),
		Table: view.Link{Title: p.T("emotion.all", p.Count(len(entries))), Path: paths.Lexicon + "#emotion=" + string(emotion) + "&sort=-frequency"},
	}
	for _, part := range append(slices.Clone(release.Parts), "") {
		if list := byPart[part]; len(list) > 0 {
			slices.SortStableFunc(list, func(a, b view.Word) int { return cmp.Compare(b.Score.Abs(), a.Score.Abs()) })
			page.Parts = append(page.Parts, view.Relation{Title: p.T("emotion.part_" + cmp.Or(string(part), "unknown")), Words: list})
		}
	}
	return page
}
