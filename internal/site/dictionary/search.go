package dictionary

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// wholeShard names the shard that has every term and no other words, for when the first letter is no guide.
const wholeShard = "all"

// Shard is a file of the search index, which web/search/index.ts reads. A query needs only the shard for its
// first letter, which holds every term that a word with that letter leads to.
//
// It has a column for each fact about its terms, which compresses better than a row for each term.
type Shard struct {
	Terms []string `json:"terms,omitempty"`
	// Scores are null for the terms that have none.
	Scores []*engine.Weight `json:"scores,omitempty"`
	// Frequencies put the commoner of two matches first.
	Frequencies []int `json:"frequencies,omitempty"`
	// SlugEnds are the parts of the slugs that cannot be told from the terms.
	SlugEnds []string `json:"slugEnds,omitempty"`
	// Coarse has the positions of the vulgar and offensive terms.
	Coarse []int `json:"coarse,omitempty"`

	English Aliases `json:"english"`
	Forms   Aliases `json:"forms"`
	// Unlisted are words that the engine knows and that have no page, so that search can say so.
	Unlisted []string `json:"unlisted,omitempty"`
	Lists    []List   `json:"lists,omitempty"`
}

// List is a page of terms, such as a topic's, with the words that lead to it.
type List struct {
	Title string `json:"title"`
	Path  string `json:"path"`
	// Kind is the key of its label among the search box's messages.
	Kind  string   `json:"kind"`
	Words []string `json:"words"`
}

// Aliases are other words for terms, each with the position of its term in the shard.
type Aliases struct {
	Words []string `json:"words,omitempty"`
	Terms []int    `json:"terms,omitempty"`
	// Scores has those that differ from the term's, and Negated marks negated forms, both by position in Words.
	Scores  map[int]engine.Weight `json:"scores,omitempty"`
	Negated []int                 `json:"negated,omitempty"`
}

func (a *Aliases) add(word string, term int) {
	a.Words, a.Terms = append(a.Words, word), append(a.Terms, term)
}

// shards holds a Shard under each name.
type shards map[string]*Shard

// Shards files each entry under the initials of its own words, its English words and its forms, and each list under its words'.
func (x *Index) Shards(stems []morph.Stem, lists []List) map[string]*Shard {
	all := shards{}
	frequency := make(map[string]int, len(stems))
	for _, stem := range stems {
		if _, seen := frequency[stem.Lemma]; !seen && x.Find(stem.Lemma) == nil && stem.Class&morph.Name == 0 {
			shard := all.named(initial(stem.Lemma))
			shard.Unlisted = append(shard.Unlisted, stem.Lemma)
		}
		frequency[stem.Lemma] = max(frequency[stem.Lemma], int(stem.Frequency))
	}
	forms := x.formsByScore()
	for _, entry := range x.Entries {
		all.file(entry, forms[entry], frequency[entry.Text])
	}
	for _, list := range lists {
		all.fileList(list)
	}
	return all
}

type form struct {
	text string
	Reading
}

// formsByScore gives each inflected form to the term whose score it has, so that the page it opens explains that score.
// Çalışmıyor is a form of çalışmak, but its score is that of çalışmamak.
func (x *Index) formsByScore() map[*Entry][]form {
	type scored struct {
		lemma string
		score engine.Weight
	}
	terms := map[scored]*Entry{}
	for _, entry := range x.Entries {
		if entry.Score() != 0 && !strings.Contains(entry.Text, " ") {
			lemma, _ := x.General.Language().Key(entry.Text)
			terms[scored{lemma, entry.Score()}] = entry
		}
	}
	forms := map[*Entry][]form{}
	for _, entry := range x.Entries {
		for i, reading := range entry.Readings {
			term := cmp.Or(terms[scored{reading.Lemma, reading.Score}], entry)
			forms[term] = append(forms[term], form{entry.Forms[i], reading})
		}
	}
	return forms
}

func (all shards) fileList(list List) {
	byInitial := map[string][]string{}
	for _, word := range list.Words {
		byInitial[initial(word)] = append(byInitial[initial(word)], word)
	}
	for name, words := range byInitial {
		shard := all.named(name)
		list.Words = words
		shard.Lists = append(shard.Lists, list)
	}
}

func (all shards) named(name string) *Shard {
	if all[name] == nil {
		all[name] = &Shard{Forms: Aliases{Scores: map[int]engine.Weight{}}}
	}
	return all[name]
}

func (all shards) file(entry *Entry, forms []form, frequency int) {
	var score *engine.Weight
	if entry.Scored() {
		score = new(asShown(entry.Score()))
	}
	// fileIn makes the entry the last term of a shard, and returns its position.
	fileIn := func(name string) (*Shard, int) {
		s := all.named(name)
		if len(s.Terms) == 0 || s.Terms[len(s.Terms)-1] != entry.Text {
			if entry.Coarse() {
				s.Coarse = append(s.Coarse, len(s.Terms))
			}
			s.Terms, s.Scores = append(s.Terms, entry.Text), append(s.Scores, score)
			s.Frequencies, s.SlugEnds = append(s.Frequencies, frequency), append(s.SlugEnds, slugEnd(entry.Slug()))
		}
		return s, len(s.Terms) - 1
	}

	fileIn(wholeShard)
	for word := range strings.FieldsSeq(entry.Text) {
		fileIn(initial(word))
	}
	for _, english := range englishOf(entry) {
		shard, position := fileIn(initial(english))
		shard.English.add(english, position)
	}
	for _, form := range forms {
		shard, position := fileIn(initial(form.text))
		at := len(shard.Forms.Words)
		if form.Score != entry.Score() {
			shard.Forms.Scores[at] = asShown(form.Score)
		}
		if form.Negated {
			shard.Forms.Negated = append(shard.Forms.Negated, at)
		}
		shard.Forms.add(form.text, position)
	}
}

// englishOf lists the English words that lead to a term.
func englishOf(entry *Entry) (words []string) {
	for _, meaning := range entry.Meanings() {
		if word := headword(meaning); !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

// initial is a word's first character without its accent, or "_" if that is no Latin letter or digit.
func initial(word string) string {
	first, _ := utf8.DecodeRuneInString(word)
	return paths.Slug(string(first))[:1]
}

// asShown drops the digits of a score that no page shows.
func asShown(score engine.Weight) engine.Weight {
	if score.Abs() < engine.One/100 {
		return score
	}
	return view.Rounded(score)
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
