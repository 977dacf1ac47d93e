package source

import (
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

// vocabulary collects roots or word counts.
type vocabulary struct {
	language string
	roots    []morph.Stem
	counts   map[string]int
}

var (
	rootFormats = formats[*vocabulary]{
		config.Table: {each: readRootTable, raw: true},
		config.Zemberek: {each: func(v *vocabulary, f file) error {
			v.roots = append(v.roots, Zemberek([]byte(f.content))...)
			return nil
		}},
	}
	frequencyFormats = formats[*vocabulary]{
		config.Table:     {each: readCountTable, raw: true},
		config.WordCount: {each: readWordCounts},
	}
)

// Roots reads the stems that the analyser may find.
func (r Reader) Roots(in config.Input) ([]morph.Stem, error) {
	v := &vocabulary{language: r.Language}
	err := rootFormats.read(r, in, v, func() int { return len(v.roots) })
	return v.roots, err
}

// Frequency reads how often word forms occur in ordinary text.
func (r Reader) Frequency(in config.Input) (map[string]int, error) {
	v := &vocabulary{language: r.Language, counts: map[string]int{}}
	err := frequencyFormats.read(r, in, v, func() int { return len(v.counts) })
	return v.counts, err
}

var rootClasses = map[string]morph.Class{
	"": 0, "noun": 0, "adjective": morph.Adjective, "verb": morph.Verb, "particle": morph.Particle, "name": morph.Name,
}

// readRootTable reads a user's own roots, each with an optional part of speech.
func readRootTable(v *vocabulary, f file) error {
	rows, err := f.rows("word", "part")
	if err != nil {
		return err
	}
	for _, row := range rows {
		lemma := normalise(v.language, row.Cells[0])
		class, known := rootClasses[strings.ToLower(row.Cells[1])]
		switch {
		case lemma == "":
			return f.fault(row.Line, "the word is missing")
		case !known:
			return f.fault(row.Line, "the part must be noun, adjective, verb, particle or name, not %q", row.Cells[1])
		}
		v.roots = append(v.roots, morph.Stem{Lemma: lemma, Class: class})
	}
	return nil
}

func readCountTable(v *vocabulary, f file) error {
	rows, err := f.rows("word", "count")
	if err != nil {
		return err
	}
	for _, row := range rows {
		if err := v.count(f, row.Line, row.Cells[0], row.Cells[1]); err != nil {
			return err
		}
	}
	return nil
}

// readWordCounts reads the lines of FrequencyWords: a word, a space and a count.
func readWordCounts(v *vocabulary, f file) error {
	for number, line := range f.lines() {
		word, count, _ := strings.Cut(line, " ")
		if err := v.count(f, number, word, count); err != nil {
			return err
		}
	}
	return nil
}

func (v *vocabulary) count(f file, line int, word, written string) error {
	count, err := strconv.ParseUint(written, 10, 48)
	if word = normalise(v.language, word); err != nil || word == "" {
		return f.fault(line, "expected a word and its count in plain digits, not %q and %q", word, written)
	}
	v.counts[word] += int(count)
	return nil
}
