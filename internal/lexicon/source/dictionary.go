package source

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

var dictionaryFormats = formats[*pool]{
	config.Table:      {each: readDictionaryTable, raw: true},
	config.AFINN:      {together: readAFINNPairs},
	config.BalkaNet:   {together: readBalkaNetSenses},
	config.FreeDict:   {together: readFreeDict},
	config.MUSE:       {each: readMUSE},
	config.OMW:        {each: readOMW},
	config.StarDict:   {each: readStarDict, raw: true},
	config.Wiktionary: {each: readWiktionary},
}

// Dictionary pools a dictionary's inputs into one vote. Those that are keyed by synset also give
// sense links. Only formats that need to know English words call wordNet, which may still be loading.
func (r Reader) Dictionary(d config.Dictionary, wordNet func() lexical.WordNet) (lexical.Dictionary, lexical.SenseLinks, error) {
	p := &pool{
		language:   r.Language,
		wordNet:    wordNet,
		dictionary: lexical.Dictionary{Name: d.Name, Entries: map[string][]lexical.Equivalent{}, Glosses: map[string][]lexical.Gloss{}},
		links:      lexical.SenseLinks{Name: d.Name, Words: map[string][]string{}},
	}
	for _, in := range d.Inputs {
		if err := dictionaryFormats.read(r, in, p, func() int { return p.offered }); err != nil {
			return lexical.Dictionary{}, lexical.SenseLinks{}, err
		}
	}
	if len(p.links.Words) > 0 {
		p.followLinks()
	}
	return p.dictionary, p.links, nil
}

// pool collects one dictionary's translations, in the order in which they are met.
type pool struct {
	language   string
	wordNet    func() lexical.WordNet
	dictionary lexical.Dictionary
	links      lexical.SenseLinks
	// offered counts translations and links, repeats included.
	offered int
}

// add takes a translation as a source writes it, unless it is a definition or garbled.
func (p *pool) add(headword, term string, part lexical.Part) {
	if headword, term = normalise(english, headword), normalise(p.language, term); headword != "" && isTerm(term) {
		p.put(headword, lexical.Equivalent{Term: term, Part: part})
	}
}

// addTranslated is add for machine-made lists, which copy the English word when they have no translation.
func (p *pool) addTranslated(headword, term string) {
	if !strings.EqualFold(strings.TrimSpace(headword), strings.TrimSpace(term)) {
		p.add(headword, term, 0)
	}
}

func (p *pool) put(headword string, equivalent lexical.Equivalent) {
	p.offered++
	if !p.dictionary.Gives(headword, equivalent.Term) {
		p.dictionary.Entries[headword] = append(p.dictionary.Entries[headword], equivalent)
	}
}

// link takes a word for a WordNet 3.0 synset. Adjective satellites, -s, are adjectives to SentiWordNet.
func (p *pool) link(synset, term string) {
	synset, term = strings.Replace(synset, "-s", "-a", 1), normalise(p.language, withoutBrackets(term))
	if !isTerm(term) {
		return
	}
	p.offered++
	if !slices.Contains(p.links.Words[synset], term) {
		p.links.Words[synset] = append(p.links.Words[synset], term)
	}
}

// followLinks translates each English term by the words of its commonest senses. The word for a rare
// sense, such as "drunk" for "tight", is no translation of the term. Nor is a plain verb one of the idioms
// that share its synset: "watch" would take on the score of "keep an eye on".
func (p *pool) followLinks() {
	const commonSenses = 2
	for headword, senses := range p.wordNet().Senses {
		for _, sense := range senses {
			if sense.Number > commonSenses || sense.Part == lexical.Verb && strings.Contains(headword, " ") {
				continue
			}
			for _, term := range p.links.Words[sense.ID] {
				p.put(headword, lexical.Equivalent{Term: term, Part: sense.Part})
			}
		}
	}
}

// crossReference says that a headword is translated like another.
type crossReference struct{ from, to string }

// resolve gives headwords that have no translation of their own those of the entries that they refer to.
func (p *pool) resolve(references []crossReference) {
	entries := p.dictionary.Entries
	for _, reference := range references {
		from, to := normalise(english, reference.from), normalise(english, reference.to)
		if from != "" && len(entries[from]) == 0 && len(entries[to]) > 0 {
			entries[from] = slices.Clone(entries[to])
		}
	}
}

// readDictionaryTable reads a user's own dictionary, whose translations are all taken as they are.
func readDictionaryTable(p *pool, f file) error {
	rows, err := f.rows("english", "translation")
	if err != nil {
		return err
	}
	for _, row := range rows {
		headword, before := normalise(english, row.Cells[0]), p.offered
		for item := range items(row.Cells[1]) {
			if term := normalise(p.language, item); term != "" {
				p.put(headword, lexical.Equivalent{Term: term})
			}
		}
		if headword == "" || p.offered == before {
			return f.fault(row.Line, "expected an English word and its translation")
		}
	}
	return nil
}

// readMUSE reads lines of "translation @ English".
func readMUSE(p *pool, f file) error {
	for _, line := range f.lines() {
		if term, headword, ok := strings.Cut(line, " @ "); ok {
			p.addTranslated(headword, term)
		}
	}
	return nil
}

// readAFINNPairs reads AFINN beside its translation, which has the same lines in the same order.
func readAFINNPairs(p *pool, files []file) error {
	return eachLinePair(files[0], files[1], func(original, translated string) {
		headword, _ := twoFields(original)
		term, _ := twoFields(translated)
		p.addTranslated(headword, term)
	})
}

// eachLinePair walks two files whose lines belong together.
func eachLinePair(first, second file, visit func(first, second string)) error {
	split := func(f file) []string { return strings.Split(strings.TrimRight(f.content, " \t\r\n"), "\n") }
	left, right := split(first), split(second)
	if len(left) != len(right) {
		return fmt.Errorf("%s has %d lines and %s has %d, but they must match line by line",
			first.name, len(left), second.name, len(right))
	}
	for i := range left {
		visit(strings.TrimSuffix(left[i], "\r"), strings.TrimSuffix(right[i], "\r"))
	}
	return nil
}
