package termpage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

func (p *Pages) related(entry *dictionary.Entry) []view.Relation {
	var relations []view.Relation
	add := func(key string, words []view.Word) {
		if len(words) > 0 {
			relations = append(relations, view.Relation{Title: p.site.T(key), Words: words})
		}
	}
	add("term.antonyms", byStrength(p.mentions(entry, entry.Antonyms...)))
	if near := byStrength(p.mentions(entry, entry.Synonyms...)); len(near) > 0 {
		// The word itself stands among them, with no link, to show where it falls.
		add("term.synonyms", byStrength(append(near, view.Word{Text: entry.Text, Score: entry.Score()})))
	}
	add("term.base", p.mentions(entry, entry.Base))
	if strings.Contains(entry.Text, " ") {
		add("term.parts", p.parts(entry))
	}
	add("term.phrases", p.mentions(entry, p.phrases[entry.Text]...))
	return relations
}

// parts lists every word of a phrase, with a link where it or its dictionary form has a page.
func (p *Pages) parts(phrase *dictionary.Entry) (words []view.Word) {
	for text := range strings.FieldsSeq(phrase.Text) {
		word := view.Word{Unscored: true}
		found := p.mentions(phrase, text)
		if len(found) == 0 {
			lemmas := p.index.General.Language().Lemmas(text)
			found = p.mentions(phrase, lemmas[:min(len(lemmas), 1)]...)
		}
		if len(found) > 0 {
			word = found[0]
		}
		if word.Text != "" && word.Text != text {
			text = word.Text + " → " + text
		}
		word.Text = text
		words = append(words, word)
	}
	return words
}

// mentions links to those of texts that have a page. Only a coarse term's page links to coarse ones.
func (p *Pages) mentions(from *dictionary.Entry, texts ...string) (words []view.Word) {
	for _, text := range texts {
		if other := p.index.Find(text); other != nil && (from.Coarse() || !other.Coarse()) {
			words = append(words, other.Word())
		}
	}
	return words
}

// byStrength keeps the words that take a side, mildest first.
func byStrength(words []view.Word) []view.Word {
	words = slices.DeleteFunc(words, func(word view.Word) bool { return word.Score == 0 })
	slices.SortStableFunc(words, func(a, b view.Word) int { return cmp.Compare(a.Score.Abs(), b.Score.Abs()) })
	return words
}

// phrasesOf finds, for each word, the scored phrases with it that we are surest of.
func phrasesOf(index *dictionary.Index) map[string][]string {
	all := slices.DeleteFunc(slices.Clone(index.Entries), func(e *dictionary.Entry) bool { return e.Score() == 0 || !strings.Contains(e.Text, " ") })
	slices.SortStableFunc(all, func(a, b *dictionary.Entry) int { return cmp.Compare(b.Certainty().Weight, a.Certainty().Weight) })
	phrases := map[string][]string{}
	for _, phrase := range all {
		for word := range strings.FieldsSeq(phrase.Text) {
			if known := phrases[word]; len(known) < maxPhrases && !slices.Contains(known, phrase.Text) {
				phrases[word] = append(known, phrase.Text)
			}
		}
	}
	return phrases
}

// seedPathsOf finds, for each word that a tree kept, its shortest paths from a seed.
func seedPathsOf(index *dictionary.Index, trees []release.Tree) map[string][]view.SeedPath {
	seedPaths := map[string][]view.SeedPath{}
	for _, tree := range trees {
		for at, node := range tree.Nodes {
			if node.Pruned == "" {
				seedPaths[node.Word] = append(seedPaths[node.Word], pathFromSeed(index, tree, at))
			}
		}
	}
	for word, found := range seedPaths {
		slices.SortStableFunc(found, func(a, b view.SeedPath) int { return len(a.Steps) - len(b.Steps) })
		seedPaths[word] = found[:min(len(found), maxSeedPaths)]
	}
	return seedPaths
}

func pathFromSeed(index *dictionary.Index, tree release.Tree, end int) view.SeedPath {
	path := view.SeedPath{TreePath: paths.Tree(tree.Nodes[0].Word)}
	if seed := tree.Nodes[end].Conflict; seed != "" {
		path.Conflict = view.Link{Title: seed, Path: paths.Tree(seed)}
	}
	for at := end; at >= 0; at = tree.Nodes[at].Parent {
		node := tree.Nodes[at]
		word := view.Word{Text: node.Word, Score: engine.Weight(node.Sign) * engine.One}
		if at != end {
			word.Path = index.PathOf(node.Word)
		}
		path.Steps = append(path.Steps, view.SeedPathStep{Word: word, Antonym: node.Antonym})
	}
	slices.Reverse(path.Steps)
	return path
}
