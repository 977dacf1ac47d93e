package pipeline

import (
	"maps"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/lexical"
	"github.com/duygu-lexicon/duygu/internal/method/vocabulary"
	"github.com/duygu-lexicon/duygu/internal/parallel"
)

// countStems builds the vocabulary, and with it puts the dictionaries' words in
// dictionary form, since the engine looks terms up by their lemmas.
func (r *run) countStems() error {
	var texts []string
	for _, c := range r.corpora {
		for review := range c.train {
			texts = append(texts, review.Text)
		}
	}
	names := make(chan map[string]bool)
	go func() { names <- r.findNames(texts) }()
	r.forms = vocabulary.CountForms(r.config.Language, r.in.Frequency, texts)
	r.vocabulary = vocabulary.New(r.grammar, r.roots(), r.forms, r.ownTerms())
	r.vocabulary.MarkNames(<-names)
	r.vocabulary.Insist(slices.Concat(r.opinions(), r.identity))
	r.in.Dictionaries = parallel.Map(r.in.Dictionaries, r.cited)
	return nil
}

// findNames leaves out the curated opinions, since a title or a name does not stop a word from being one.
func (r *run) findNames(texts []string) map[string]bool {
	names := vocabulary.FindNames(r.config.Language, texts)
	for _, term := range r.opinions() {
		delete(names, term)
	}
	return names
}

// opinions are the curated terms that have a score.
func (r *run) opinions() []string {
	return termsOf(slices.DeleteFunc(slices.Clone(r.curated), func(e engine.Entry) bool { return e.Weight == 0 }))
}

// ownTerms are those that the project's word lists name.
func (r *run) ownTerms() []string {
	return slices.Concat(termsOf(r.curated), termsOf(r.seeds), r.identity)
}

// roots falls back on the words of the graphs, which are lemmas too.
func (r *run) roots() []morph.Stem {
	if len(r.in.Roots) > 0 {
		return r.in.Roots
	}
	words := map[string]bool{}
	for _, graph := range r.in.Graphs {
		for _, edge := range graph.Edges {
			words[edge.From], words[edge.To] = true, true
		}
	}
	var roots []morph.Stem
	for _, word := range slices.Sorted(maps.Keys(words)) {
		if !isPhrase(word) {
			roots = append(roots, r.grammar.NewStem(word, 0))
		}
	}
	return roots
}

func (r *run) cited(d lexical.Dictionary) lexical.Dictionary {
	entries := make(map[string][]lexical.Equivalent, len(d.Entries))
	for english, equivalents := range d.Entries {
		cited := make([]lexical.Equivalent, 0, len(equivalents))
		for _, e := range equivalents {
			e.Term = r.vocabulary.Citation(e.Term)
			if !slices.ContainsFunc(cited, func(earlier lexical.Equivalent) bool { return earlier.Term == e.Term }) {
				cited = append(cited, e)
			}
		}
		entries[english] = cited
	}
	return lexical.Dictionary{Name: d.Name, Entries: entries}
}

// readReviews settles the stems that the release ships, and reads every review with them.
func (r *run) readReviews() error {
	var scored []string
	for _, term := range r.network.Fuse(nil, "") {
		scored = append(scored, term.Text)
	}
	for _, model := range r.paperModels() {
		scored = append(scored, termsOf(model.Entries)...)
	}
	r.vocabulary = r.vocabulary.Extended(scored)
	r.release.Stems = r.vocabulary.Shipped(scored)

	grammar := r.grammar
	grammar.Stems = r.release.Stems
	var err error
	if r.language, err = engine.NewLanguage(grammar); err != nil {
		return err
	}
	for i, c := range r.corpora {
		r.corpora[i] = c.readWith(r.language, func(*Row) bool { return true })
	}
	return nil
}
