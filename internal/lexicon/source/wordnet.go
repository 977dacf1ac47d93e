package source

import (
	"slices"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/wordlist"
)

var wordNetFormats = formats[*[]lexical.Synset]{config.SentiWordNet: {each: readSentiWordNet}}

// WordNet reads SentiWordNet, or a file laid out like it.
func (r Reader) WordNet(in config.Input) (lexical.WordNet, error) {
	var synsets []lexical.Synset
	err := wordNetFormats.read(r, in, &synsets, func() int { return len(synsets) })
	return lexical.NewWordNet(synsets), err
}

// readSentiWordNet reads lines of part of speech, offset, positive score, negative score, terms and gloss.
func readSentiWordNet(synsets *[]lexical.Synset, f file) error {
	*synsets = slices.Grow(*synsets, strings.Count(f.content, "\t")/5)
	for number, line := range f.lines() {
		var fields [5]string
		for i := range fields {
			fields[i], line, _ = strings.Cut(line, "\t")
		}
		part, offset, terms := fields[0], fields[1], fields[4]
		if len(part) != 1 || !strings.ContainsAny(part, "anrv") || terms == "" {
			return f.fault(number, "expected a, n, r or v, an offset, two scores and the terms, with tabs between them")
		}
		synset := lexical.Synset{ID: offset + "-" + part, Part: lexical.Part(part[0]), Gloss: strings.TrimSpace(line)}
		for i, score := range []*float64{&synset.Positive, &synset.Negative} {
			var err error
			if *score, err = wordlist.ParseNumber(fields[2+i]); err != nil || *score < 0 || *score > 1 {
				return f.fault(number, "%q is not a score from 0 to 1", fields[2+i])
			}
		}
		for member := range strings.FieldsSeq(terms) {
			term, digits, _ := strings.Cut(member, "#")
			sense, err := strconv.ParseUint(digits, 10, 16)
			if err != nil || sense == 0 || term == "" {
				return f.fault(number, "%q is not a term with its sense number, such as good#1", member)
			}
			synset.Terms = append(synset.Terms, lexical.Member{Term: normalise(english, spaced(term)), Number: int(sense)})
		}
		*synsets = append(*synsets, synset)
	}
	return nil
}

// spaced undoes the underscores with which WordNet and SenticNet join a phrase.
func spaced(term string) string { return strings.ReplaceAll(term, "_", " ") }
