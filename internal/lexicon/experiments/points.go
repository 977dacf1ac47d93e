package experiments

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// pointRuns measures each model that follows the rules on the marked reviews that are set aside.
func (s *Setup) pointRuns() (runs []release.PointRun) {
	for _, lexicon := range s.Models {
		for _, set := range s.Points {
			if !lexicon.Plain && len(set.Reviews) > 0 {
				run := MeasurePoints(s.ready[lexicon.Name](), set.Reviews)
				run.Source, run.Model, run.Own = set.Name, lexicon.Name, set.Reviews[0].MarksTargets
				runs = append(runs, run)
			}
		}
	}
	return runs
}

var kindOf = map[engine.Label]learnt.Kind{engine.Negative: learnt.Complaint, engine.Positive: learnt.Praise, engine.Request: learnt.Request}

// MeasurePoints compares a model's opinions and requests with the marked points.
func MeasurePoints(model *engine.Model, reviews []lexical.PointedReview) (run release.PointRun) {
	for _, review := range reviews {
		var found []lexical.Point
		_, opinions := model.Opinions(review.Text)
		for _, o := range opinions {
			found = append(found, lexical.Point{Span: lexical.Span(o.Span), Kind: kindOf[o.Label], Topics: []string{o.Topic}})
		}
		run = run.Plus(comparePoints(review.Text, found, review.Points))
	}
	return run
}

func comparePoints(text string, found, known []lexical.Point) release.PointRun {
	const longestSpan = 30 // words
	letters := func(start, end int) int { return utf8.RuneCountInString(text[start:max(start, end)]) }
	matches := func(f, k lexical.Point) bool {
		return f.Kind == k.Kind && len(strings.Fields(text[f.Start:f.End])) <= longestSpan &&
			2*letters(max(f.Start, k.Start), min(f.End, k.End)) >= min(letters(f.Start, f.End), letters(k.Start, k.End))
	}
	ofKind := func(kind learnt.Kind) release.Matches {
		isOther := func(p lexical.Point) bool { return p.Kind != kind }
		return countMatches(slices.DeleteFunc(slices.Clone(found), isOther), slices.DeleteFunc(slices.Clone(known), isOther), matches)
	}
	run := release.PointRun{Reviews: 1, Complaints: ofKind(learnt.Complaint), Praise: ofKind(learnt.Praise), Requests: ofKind(learnt.Request)}
	run.Counts = countMatches(complainedOf(found), complainedOf(known), func(f, k []string) bool { return slices.Contains(k, f[0]) })
	for _, f := range found {
		if f.Kind != learnt.Request && slices.ContainsFunc(known, func(k lexical.Point) bool { return matches(f, k) }) {
			run.Topics.Add(slices.ContainsFunc(known, func(k lexical.Point) bool { return matches(f, k) && slices.Contains(k.Topics, f.Topics[0]) }))
		}
	}
	if run.Complaints.Known == 0 {
		run.NoComplaint.Add(run.Complaints.Found == 0)
	}
	if run.Praise.Known == 0 {
		run.NoPraise.Add(run.Praise.Found == 0)
	}
	return run
}

// complainedOf lists each complaint's specific topics, each list once.
func complainedOf(points []lexical.Point) (lists [][]string) {
	for _, p := range points {
		topics := slices.DeleteFunc(slices.Sorted(slices.Values(p.Topics)), func(t string) bool { return t == engine.OverallTopic || t == engine.OtherTopic })
		if p.Kind == learnt.Complaint && len(topics) > 0 && !slices.ContainsFunc(lists, func(l []string) bool { return slices.Equal(l, topics) }) {
			lists = append(lists, topics)
		}
	}
	return lists
}

func countMatches[T any](found, known []T, matches func(found, known T) bool) release.Matches {
	m := release.Matches{Found: len(found), Known: len(known)}
	for _, f := range found {
		m.Right += count(slices.ContainsFunc(known, func(k T) bool { return matches(f, k) }))
	}
	for _, k := range known {
		m.Recalled += count(slices.ContainsFunc(found, func(f T) bool { return matches(f, k) }))
	}
	return m
}
