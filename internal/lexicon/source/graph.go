package source

import (
	"strings"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

var graphFormats = formats[*graph]{
	config.Table:         {each: readGraphTable, raw: true},
	config.BalkaNet:      {each: readBalkaNetGraph},
	config.Kemik:         {each: readKemik},
	config.OpenThesaurus: {each: readOpenThesaurus},
}

// Graph reads synonyms and antonyms.
func (r Reader) Graph(in config.Input) (lexical.Graph, error) {
	g := &graph{language: r.Language, seen: map[lexical.Edge]bool{}}
	err := graphFormats.read(r, in, g, func() int { return len(g.edges) })
	return lexical.Graph{Name: in.Name, Edges: g.edges}, err
}

// graph collects edges, without self-loops or repeats.
type graph struct {
	language string
	edges    []lexical.Edge
	seen     map[lexical.Edge]bool
}

// add takes an edge between normalised words.
func (g *graph) add(from, to string, antonym bool) {
	edge := lexical.Edge{From: from, To: to, Antonym: antonym}
	if from != "" && to != "" && from != to && !g.seen[edge] {
		g.edges, g.seen[edge] = append(g.edges, edge), true
	}
}

func (g *graph) addSets(from, to []string, antonym bool) {
	for _, one := range from {
		for _, other := range to {
			g.add(one, other, antonym)
		}
	}
}

// maxSet bounds a set of synonyms, whose edges grow with the square of its size.
const maxSet = 200

// terms normalises a set of synonyms, and leaves out the definitions and word fragments among them.
func (g *graph) terms(words []string) []string {
	var terms []string
	for _, word := range words[:min(len(words), maxSet)] {
		if term := normalise(g.language, withoutBrackets(word)); isTerm(term) {
			terms = append(terms, term)
		}
	}
	return terms
}

// readGraphTable reads a user's own graph. Like the paper's, it is directed.
func readGraphTable(g *graph, f file) error {
	rows, err := f.rows("word", "relation", "related")
	if err != nil {
		return err
	}
	for _, row := range rows {
		from, to := normalise(g.language, row.Cells[0]), normalise(g.language, row.Cells[2])
		relation := strings.ToLower(row.Cells[1])
		switch {
		case from == "" || to == "":
			return f.fault(row.Line, "expected a word, a relation and a related word")
		case relation != "synonym" && relation != "antonym":
			return f.fault(row.Line, "the relation must be synonym or antonym, not %q", row.Cells[1])
		}
		g.add(from, to, relation == "antonym")
	}
	return nil
}

// readKemik reads lines of word, relation, word and count, of which two relations matter.
func readKemik(g *graph, f file) error {
	// The file marks some loanwords with a degree sign.
	word := func(text string) string { return normalise(g.language, strings.TrimPrefix(text, "°")) }
	for _, line := range f.lines() {
		from, rest, _ := strings.Cut(line, "\t")
		if relation, to := twoFields(rest); relation == "SYNONYMY" || relation == "ANTONYM" {
			g.add(word(from), word(to), relation == "ANTONYM")
		}
	}
	return nil
}

// readOpenThesaurus reads a set of synonyms from each line.
func readOpenThesaurus(g *graph, f file) error {
	for _, line := range f.lines() {
		set := g.terms(strings.Split(line, ";"))
		g.addSets(set, set, false)
	}
	return nil
}
