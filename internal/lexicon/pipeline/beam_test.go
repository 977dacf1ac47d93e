package pipeline

import (
	"slices"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/beam"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

func growProject(t *testing.T, p *project.Project, in *Inputs) growth {
	t.Helper()
	seeds, err := p.Seeds()
	if err != nil {
		t.Fatal(err)
	}
	return growSeeds(p.Config, seeds, in)
}

func TestGrowSeeds(t *testing.T) {
	p, in := localInputs(t)
	got := growProject(t, p, in)

	// Keskin is reached from both lezzetli and kaba.
	for term, want := range map[string]engine.Weight{"iyi": engine.One, "nefis": engine.One, "tatsız": -engine.One, "keskin": 0} {
		if weight := listedWeight(got.Lexicon, term); weight != want {
			t.Errorf("%s weighs %v, want %v", term, weight, want)
		}
	}
	counts := got.Counts
	grown := counts.Search.Positive + counts.Search.Negative
	if len(got.Lexicon.Entries) != counts.Seeds+grown || !slices.Contains(counts.Sweep, counts.Search) {
		t.Errorf("%d terms do not fit %+v", len(got.Lexicon.Entries), counts)
	}
	if seed := got.Trees[1].Nodes[0]; seed.Word != "iyi" || seed.English != "good" {
		t.Errorf("the second seed is %+v", seed)
	}
	for _, check := range counts.Checks {
		if check.Counts.Total()+len(counts.Untranslated) != grown || check.Counts.Total()-check.Counts.Correct() != len(check.Disagreements) {
			t.Errorf("%+v does not account for %d words", check, grown)
		}
	}
	// The example's English list is wrong about this word on purpose.
	moods := counts.Checks[3]
	if !slices.Contains(moods.Disagreements, release.Disagreement{Word: "nazik", English: "polite", Sign: 1, Checked: -1}) {
		t.Errorf("%s disagrees on %+v", moods.Name, moods.Disagreements)
	}

	if bare := growProject(t, p, &Inputs{Graphs: in.Graphs}); len(bare.Trees) != counts.Seeds || bare.Counts.Checks != nil {
		t.Errorf("without dictionaries there are trees and no checks, but got %+v", bare.Counts)
	}
	if growProject(t, p, &Inputs{}).Counts != nil {
		t.Error("a project without a graph grew")
	}
}

func TestFullSentiWordNetGivesThePapersWorkedExamples(t *testing.T) {
	_, in := fullInputs(t)
	for _, c := range []struct {
		word               string
		weighting          beam.Weighting
		positive, negative float64
	}{
		{"plebeian", beam.FirstSense, 0, 0},
		{"old", beam.FirstSense, 0.375, 0},
		{"fresh", beam.FirstSense, 0.375, 0.625},
		{"young", beam.TotalSum, 0.75, 0.75},
		{"industrious", beam.TotalSum, 0.375, 0.5},
		{"haphazard", beam.TotalSum, 0.875, 0.5},
		{"lethal", beam.WeightedSum, 0, 0},
		{"generous", beam.WeightedSum, 0.5, 1.25},
		{"random", beam.WeightedSum, 0.125, 0},
	} {
		senses := in.WordNet.Senses[c.word]
		if positive, negative := beam.Sums(senses, c.weighting); len(senses) == 0 || positive != c.positive || negative != c.negative {
			t.Errorf("%s: %v and %v from %d senses, want %v and %v", c.word, positive, negative, len(senses), c.positive, c.negative)
		}
	}
}

func TestFullSeedsAllGrow(t *testing.T) {
	p, in := fullInputs(t)
	signs := map[int]int{}
	for _, tree := range growProject(t, p, in).Trees {
		seed := tree.Nodes[0]
		signs[seed.Sign]++
		if len(tree.Nodes) == 1 || seed.English == "" {
			t.Errorf("the seed %+v has no relative or no translation", seed)
		}
	}
	if signs[1] != 31 || signs[-1] != 31 {
		t.Errorf("seeds by sign: %v, want 31 of each", signs)
	}
}
