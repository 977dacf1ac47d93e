package pipeline

import (
	"cmp"
	"maps"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/beam"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/translate"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// growth is what the method of Ekinci and Omurca makes of the inputs.
type growth struct {
	// Lexicon has the seeds and the grown words, each at full strength.
	Lexicon engine.Lexicon
	Trees   []release.Tree
	Counts  *release.Growth
}

// growSeeds returns nothing for a project without seeds or without the graph to search.
func growSeeds(cfg config.Config, entries []engine.Entry, in *Inputs) growth {
	at := slices.IndexFunc(in.Graphs, func(g lexical.Graph) bool { return g.Name == cfg.Beam.Graph })
	if at < 0 || len(entries) == 0 {
		return growth{}
	}
	seeds := make([]beam.Seed, len(entries))
	for i, entry := range entries {
		seeds[i] = beam.Seed{Word: entry.Term, Sign: cmp.Compare(entry.Weight, 0)}
	}
	graph := beam.NewGraph(in.Graphs[at].Edges, cfg.Language)
	settings := beam.Settings{Alpha: cfg.Beam.Alpha, Beta: cfg.Beam.Beta, Depth: cfg.Beam.Depth}
	forest := graph.Grow(seeds, settings)

	english := englishFor(in, in.Graphs[at], seeds)
	for _, tree := range forest.Trees {
		for i, node := range tree.Nodes {
			tree.Nodes[i].English = english[node.Word]
		}
	}

	weightedSum := beam.SenseCheck(in.WordNet, beam.WeightedSum)
	counts := &release.Growth{Seeds: len(seeds), Search: countSearch(settings, forest, english, weightedSum)}
	for _, other := range sweep(settings) {
		counts.Sweep = append(counts.Sweep, countSearch(other, graph.Grow(seeds, other), english, weightedSum))
	}
	if len(english) > 0 {
		counts.Checks, counts.Untranslated = checkSigns(in, forest.Grown, english)
	}
	return growth{Lexicon: beamLexicon(seeds, forest), Trees: forest.Trees, Counts: counts}
}

// englishFor translates every word that a search can meet.
func englishFor(in *Inputs, graph lexical.Graph, seeds []beam.Seed) map[string]string {
	reachable := map[string]bool{}
	for _, seed := range seeds {
		reachable[seed.Word] = true
	}
	for _, edge := range graph.Edges {
		reachable[edge.To] = true
	}
	return translate.Dictionaries(in.Dictionaries).Back(in.WordNet, func(term string) bool { return reachable[term] })
}

func beamLexicon(seeds []beam.Seed, forest beam.Forest) engine.Lexicon {
	signs := maps.Clone(forest.Grown)
	for _, seed := range seeds {
		signs[seed.Word] = seed.Sign
	}
	var terms []translate.Scored
	for _, word := range slices.Sorted(maps.Keys(signs)) {
		terms = append(terms, translate.Scored{Term: word, Score: float64(signs[word])})
	}
	return translate.Lexicon(release.Beam, terms)
}

// sweep lists the settings around the configured ones: α alone, β alone, both together, and the depth.
func sweep(base beam.Settings) []beam.Settings {
	all := []beam.Settings{base}
	for _, width := range []int{1, 2, 4, 8, 16} {
		all = append(all,
			beam.Settings{Alpha: width, Beta: base.Beta, Depth: base.Depth},
			beam.Settings{Alpha: base.Alpha, Beta: width, Depth: base.Depth},
			beam.Settings{Alpha: width, Beta: width, Depth: base.Depth})
	}
	for _, depth := range []int{2, 3, 4, 5, 6, 8} {
		all = append(all, beam.Settings{Alpha: base.Alpha, Beta: base.Beta, Depth: depth})
	}
	slices.SortFunc(all, func(a, b beam.Settings) int { return cmp.Or(a.Depth-b.Depth, a.Beta-b.Beta, a.Alpha-b.Alpha) })
	return slices.Compact(all)
}

func countSearch(settings beam.Settings, forest beam.Forest, english map[string]string, check beam.Check) release.Search {
	search := release.Search{
		Alpha: settings.Alpha, Beta: settings.Beta, Depth: settings.Depth,
		Nodes: forest.Nodes, Conflicts: forest.Conflicts,
	}
	for word, sign := range forest.Grown {
		if sign > 0 {
			search.Positive++
		} else {
			search.Negative++
		}
		if english[word] == "" {
			continue
		}
		search.Translated++
		if check(english[word]) == sign {
			search.Agreed++
		}
	}
	return search
}

// checkSigns runs every check on the grown words that have an English translation, and lists the others.
func checkSigns(in *Inputs, grown map[string]int, english map[string]string) (checks []release.Check, untranslated []string) {
	var translated []string
	for _, word := range slices.Sorted(maps.Keys(grown)) {
		if english[word] == "" {
			untranslated = append(untranslated, word)
		} else {
			translated = append(translated, word)
		}
	}

	run := func(name string, check beam.Check) {
		result := release.Check{Name: name}
		for _, word := range translated {
			sign, checked := grown[word], check(english[word])
			result.Counts.Add(eval.ClassOf(sign), eval.ClassOf(checked))
			if checked != sign {
				result.Disagreements = append(result.Disagreements,
					release.Disagreement{Word: word, English: english[word], Sign: sign, Checked: checked})
			}
		}
		checks = append(checks, result)
	}
	if len(in.WordNet.Synsets) > 0 {
		run("first-sense", beam.SenseCheck(in.WordNet, beam.FirstSense))
		run("total-sum", beam.SenseCheck(in.WordNet, beam.TotalSum))
		run("weighted-sum", beam.SenseCheck(in.WordNet, beam.WeightedSum))
	}
	for _, list := range in.Checks {
		run(list.Name, beam.ListCheck(list))
	}
	return checks, untranslated
}
