// Package search makes the files that web/search/index.ts reads: a list of the terms, and shards
// of the English words and inflected forms that lead to them, one for each first letter.
package search

import (
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/terms"
)

// List has a column for each fact about the terms, which compresses better than a row for each term.
type List struct {
	Terms  []string  `json:"terms"`
	Scores []float64 `json:"scores"`
	// Frequencies put the commoner of two matches first.
	Frequencies []int `json:"frequencies"`
	// SlugEnds are the parts of the slugs that cannot be told from the terms.
	SlugEnds []string `json:"slugEnds"`
}

// Shard maps words to the positions of their terms in the List.
type Shard struct {
	English map[string][]int `json:"english"`
	Forms   map[string][]int `json:"forms"`
}

// NewList lists the entries in their order.
func NewList(entries []*terms.Entry, stems []morph.Stem) List {
	frequency := make(map[string]int, len(stems))
	for _, stem := range stems {
		frequency[stem.Lemma] = max(frequency[stem.Lemma], int(stem.Frequency))
	}
	n := len(entries)
	list := List{make([]string, n), make([]float64, n), make([]int, n), make([]string, n)}
	for i, entry := range entries {
		list.Terms[i] = entry.Text
		list.Scores[i] = asShown(entry.Score())
		list.Frequencies[i] = frequency[entry.Text]
		list.SlugEnds[i] = slugEnd(paths.Slug(entry.Text))
	}
	return list
}

// asShown drops the digits of a score that no page shows.
func asShown(score engine.Weight) float64 {
	if score.Abs() < engine.One/100 {
		return score.Float()
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(score.Float(), 'f', 2, 64), 64)
	return rounded
}

// slugEnd is a slug's hash, if it has one, or all of a slug whose term could not be spelt out.
func slugEnd(slug string) string {
	if strings.Contains(slug, "_") {
		return slug
	}
	if hash := strings.LastIndexByte(slug, '-'); hash >= 0 {
		return slug[hash:]
	}
	return ""
}

// NewShards files the entries' other words under the first character of their slugs.
func NewShards(entries []*terms.Entry) map[string]Shard {
	shards := map[string]Shard{}
	shardOf := func(word string) Shard {
		initial := word[:min(1, len(word))]
		if initial < "a" || initial > "z" {
			initial = paths.Slug(word)[:1]
		}
		if _, ok := shards[initial]; !ok {
			shards[initial] = Shard{map[string][]int{}, map[string][]int{}}
		}
		return shards[initial]
	}
	for i, entry := range entries {
		for _, english := range entry.English {
			words := shardOf(english.Word).English
			words[english.Word] = append(words[english.Word], i)
		}
		for _, form := range entry.Forms {
			forms := shardOf(form).Forms
			forms[form] = append(forms[form], i)
		}
	}
	return shards
}
