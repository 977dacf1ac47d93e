package site

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
)

// wordsPerPart is how many words of one part of speech an emotion's page lists.
const wordsPerPart = 32

func (s *Site) addEmotions() error {
	for _, emotion := range s.terms.Emotions() {
		s.addPage(paths.Emotion(string(emotion)), paths.Lexicon, func(p *view.Page) templ.Component {
			return templates.Emotion(p, s.emotionPage(emotion), s.emotions)
		})
	}
	return nil
}

// emotionPage prefers the common terms whose main emotion it is, and shows them from strong to mild.
func (s *Site) emotionPage(emotion release.Emotion) view.Emotion {
	words := s.shared.Words
	place := func(e *dictionary.Entry) int { return slices.Index(e.Emotions, emotion) }
	entries := slices.DeleteFunc(slices.Clone(s.terms.Entries), func(e *dictionary.Entry) bool { return place(e) < 0 || e.Coarse() })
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
		Title: words.T("emotion." + string(emotion)), Lead: words.T("emotion." + string(emotion) + "_lead"),
		Table: view.Link{Title: words.T("emotion.all", words.Count(len(entries))), Path: paths.Lexicon + "#emotion=" + string(emotion) + "&sort=-frequency"},
	}
	for _, part := range append(slices.Clone(release.Parts), "") {
		if list := byPart[part]; len(list) > 0 {
			slices.SortStableFunc(list, func(a, b view.Word) int { return cmp.Compare(b.Score.Abs(), a.Score.Abs()) })
			page.Parts = append(page.Parts, view.Relation{Title: words.T("emotion.part_" + cmp.Or(string(part), "unknown")), Words: list})
		}
	}
	return page
}
