package experiments

import (
	"cmp"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// These tests measure the shipped lexicon. With -v they print the figures of docs/accuracy.md.

func shippedScores(t *testing.T) (*release.Release, map[string]engine.Weight) {
	t.Helper()
	_, rel := shippedRelease(t)
	scores := map[string]engine.Weight{}
	for _, term := range rel.Terms {
		scores[term.Text] = release.ScoreOf(term.Evidence)
	}
	return rel, scores
}

func sampleRows(t *testing.T, name string) (rows [][]string) {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if !strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "term\t") {
			rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
		}
	}
	return rows
}

func holdShare(t *testing.T, what string, part, whole int, floor float64) {
	t.Helper()
	share := float64(part) / float64(whole)
	if t.Logf("%s: %d of %d, %.1f%%", what, part, whole, 100*share); !(share >= floor) {
		t.Errorf("%s is under %.0f%%", what, 100*floor)
	}
}

func TestNearWordsAreInOrder(t *testing.T) {
	_, scores := shippedScores(t)
	var pairs, scored, ordered int
	for _, set := range sampleRows(t, "near-words.tsv") {
		for i, stronger := range set {
			for _, milder := range set[:i] {
				pairs++
				scored += count(scores[milder] != 0 && scores[stronger] != 0)
				ordered += count(scores[milder]*scores[stronger] > 0 && scores[milder].Abs() < scores[stronger].Abs())
			}
		}
	}
	holdShare(t, "pairs with both terms scored", scored, pairs, 0.91)
	holdShare(t, "those in order", ordered, scored, 0.935)
}

func TestEverydayTermsAreThere(t *testing.T) {
	_, scores := shippedScores(t)
	rows, right := sampleRows(t, "everyday-terms.tsv"), 0
	for _, row := range rows {
		right += count(scores[row[0]] > 0 && row[1] == "+" || scores[row[0]] < 0 && row[1] == "-")
	}
	holdShare(t, "terms with the right sign", right, len(rows), 0.96)
}

func TestEveryScoredTermIsDescribed(t *testing.T) {
	rel, scores := shippedScores(t)
	usages := map[string]release.Usage{}
	for _, term := range rel.Terms {
		usages[term.Text] = term.Usage
	}
	for _, term := range rel.Terms {
		if scores[term.Text] != 0 && (len(term.Glosses) == 0 || term.Definition == "") {
			t.Errorf("%s has the English %q and the definition %q", term.Text, term.Glosses, term.Definition)
		}
		if scores[term.Text] != 0 && term.Usage == release.Offensive && !strings.Contains(strings.Join(term.Glosses, " "), "slur") {
			t.Errorf("the English of %s, %q, does not call it a slur", term.Text, term.Glosses)
		}
		for _, neighbour := range slices.Concat(term.Synonyms, term.Antonyms) {
			if usages[neighbour] == release.Offensive {
				t.Errorf("%s offers the slur %s", term.Text, neighbour)
			}
		}
	}
}

func TestEveryCuratedTermIsScored(t *testing.T) {
	p, _ := shippedRelease(t)
	_, scores := shippedScores(t)
	curated, err := p.Curated()
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range curated {
		if cmp.Compare(e.Weight, 0) != cmp.Compare(scores[e.Term], 0) {
			t.Errorf("%s is rated %v, and scores %v", e.Term, e.Weight, scores[e.Term])
		}
	}
}

// The split-half reliability is of the judgements alone: the ratings, which both halves share, would flatter it.
// Each half has one answer to every tuple that was asked twice, and scores a term by its bests less its worsts.
func TestJudgementsAreReliable(t *testing.T) {
	p, _ := shippedRelease(t)
	judgements, err := p.Judgements()
	if err != nil {
		t.Fatal(err)
	}
	answers := map[project.Judgement][]project.Judgement{}
	for _, judgement := range judgements {
		tuple := judgement
		slices.Sort(tuple[:])
		answers[tuple] = append(answers[tuple], judgement)
	}
	wins, tuples, repeated := [2]map[string]float64{{}, {}}, map[string]float64{}, 0
	for tuple, both := range answers {
		if len(both) < 2 {
			continue
		}
		repeated++
		for _, term := range tuple {
			tuples[term]++
		}
		for half, answer := range both[:2] {
			wins[half][answer[0]]++
			wins[half][answer[3]]--
		}
	}
	var n, sumX, sumY, sumXX, sumYY, sumXY float64
	for term, appearances := range tuples {
		x, y := wins[0][term]/appearances, wins[1][term]/appearances
		n, sumX, sumY, sumXX, sumYY, sumXY = n+1, sumX+x, sumY+y, sumXX+x*x, sumYY+y*y, sumXY+x*y
	}
	pearson := (n*sumXY - sumX*sumY) / math.Sqrt((n*sumXX-sumX*sumX)*(n*sumYY-sumY*sumY))
	if t.Logf("%d judgements; %d tuples of %.0f terms were asked twice; r = %.3f", len(judgements), repeated, n, pearson); !(pearson >= 0.665) {
		t.Error("the halves correlate under 0.665")
	}
}

func TestEmotionsBeatTheSignAlone(t *testing.T) {
	_, rel := shippedRelease(t)
	run := rel.Results.Emotions[0]
	t.Logf("%+v", run)
	holdShare(t, "texts with the right emotion", run.Right, run.Texts, max(float64(run.RightBySign)/float64(run.Texts)+0.2, 0.74))
}
