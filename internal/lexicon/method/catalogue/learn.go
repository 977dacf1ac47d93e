// Package catalogue trains the catalogue of findings to recognise its issues.
package catalogue

import (
	"cmp"
	"maps"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
)

// point is a labelled clause. Only a complaint of something specific has a code.
type point struct {
	isComplaint bool
	topic, code string
	words       []findings.Word
}

// pointsOf leaves out the specific complaints of a review that has no code at all, which may have been labelled without codes.
func pointsOf(reader *findings.Reader, sets []lexical.PointSet) (points []point) {
	for _, set := range sets {
		for _, review := range set.Reviews {
			isCoded := slices.ContainsFunc(review.Points, func(p lexical.Point) bool { return p.Issue != "" })
			for _, p := range review.Points {
				if isComplaint := p.Kind == learnt.Complaint; len(p.Topics) > 0 && (!isComplaint || isCoded || p.Topics[0] == engine.OverallTopic) {
					points = append(points, point{isComplaint, p.Topics[0], p.Issue, slices.Clone(reader.Read(review.Text[p.Start:p.End]))})
				}
			}
		}
	}
	return points
}

type example struct {
	class    int
	words    []findings.Word
	features []findings.Feature
}

// Learn returns a catalogue trained on some issues' examples and some labelled reviews.
func Learn(language *engine.Language, issues []findings.Issue, sets []lexical.PointSet) findings.Catalogue {
	var c findings.Catalogue
	reader, classes := findings.NewReader(language), map[string]int{"": findings.VagueClass}
	var examples []example
	add := func(class int, topic string, words []findings.Word) {
		examples = append(examples, example{class, words, findings.AppendFeatures(nil, topic, words)})
	}
	for i, e := range issues {
		if e.Kind == findings.Complaint {
			for _, code := range append([]string{e.Code}, e.Synonyms...) {
				classes[code] = findings.FirstIssue + i
			}
			for n, text := range e.Examples {
				add(classes[e.Code], e.Topics[n%len(e.Topics)], slices.Clone(reader.Read(text)))
			}
			e.Examples = nil
		}
		e.Synonyms = nil
		c.Issues = append(c.Issues, e)
	}
	points := pointsOf(reader, sets)
	for _, p := range points {
		if class, listed := classes[p.code]; p.isComplaint && listed {
			add(class, p.topic, p.words)
		} else if p.isComplaint {
			add(findings.UnlistedClass, p.topic, p.words)
		}
	}
	c.Vague, c.Common = sortTerms(points)
	describe(c, examples)
	c.Weights = fit(examples, findings.FirstIssue+len(issues))
	return c
}

func termsOf(words []findings.Word) (terms []string) {
	for _, w := range words {
		if w.IsContent && !slices.Contains(terms, w.Term) {
			terms = append(terms, w.Term)
		}
	}
	return terms
}

// sortTerms returns the vague terms, which are often said of the whole or lean to no topic, and the common ones.
func sortTerms(points []point) (vague, common []string) {
	topics := map[string]map[string]int{}
	for _, p := range points {
		for _, term := range termsOf(p.words) {
			if topics[term] == nil {
				topics[term] = map[string]int{}
			}
			topics[term][p.topic]++
		}
	}
	for term, counts := range topics {
		all, most := 0, 0
		for _, count := range counts {
			all, most = all+count, max(most, count)
		}
		if all >= 8 && 3*counts[engine.OverallTopic] >= all || all >= len(points)/500 && 4*most < all {
			vague = append(vague, term)
		} else if all >= max(5, len(points)/2500) {
			common = append(common, term)
		}
	}
	slices.Sort(vague)
	slices.Sort(common)
	return vague, common
}

// describe gives each issue its commonest terms.
func describe(c findings.Catalogue, examples []example) {
	const most = 16
	counts, sizes := map[int]map[string]int{}, map[int]int{}
	for _, e := range examples {
		if sizes[e.class]++; counts[e.class] == nil {
			counts[e.class] = map[string]int{}
		}
		for _, term := range termsOf(e.words) {
			if _, isVague := slices.BinarySearch(c.Vague, term); !isVague {
				counts[e.class][term]++
			}
		}
	}
	for i := range c.Issues {
		class := findings.FirstIssue + i
		terms := slices.SortedFunc(maps.Keys(counts[class]), func(a, b string) int { return cmp.Or(counts[class][b]-counts[class][a], cmp.Compare(a, b)) })
		c.Issues[i].Terms = map[string]int{}
		for _, term := range terms[:min(len(terms), most)] {
			c.Issues[i].Terms[term] = 100 * counts[class][term] / sizes[class]
		}
	}
}
