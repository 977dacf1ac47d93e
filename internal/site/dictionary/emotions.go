package dictionary

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// Emotions lists those that any term has.
func (x *Index) Emotions() []release.Emotion {
	return slices.DeleteFunc(slices.Clone(release.Emotions), func(emotion release.Emotion) bool {
		return !slices.ContainsFunc(x.Entries, func(entry *Entry) bool { return slices.Contains(entry.Emotions, emotion) })
	})
}

// JoinEmotions writes emotions as one cell of a table.
func JoinEmotions(emotions []release.Emotion) string {
	names := make([]string, len(emotions))
	for i, emotion := range emotions {
		names[i] = string(emotion)
	}
	return strings.Join(names, ",")
}
