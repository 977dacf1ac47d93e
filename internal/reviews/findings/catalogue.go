package findings

import (
	"math"
	"slices"
)

// Issue is a common finding.
type Issue struct {
	Code string
	Kind Kind
	// Topics are those that it may have, and Trades those where it occurs, or none if it does everywhere.
	Topics, Trades []string
	// Names are by language. What matches an issue with none is vague.
	Names map[string]string
	// Examples teach the classifier of complaints. A release keeps those of praise and requests, which are matched with them.
	Examples []string
	// IsBroad is true if it does not say what is at fault, such as which part breaks.
	IsBroad bool
	// Synonyms are other codes that labels give it. A release does not keep them.
	Synonyms []string
	// Terms say in how many of a hundred complaints of it its commonest terms occur.
	Terms map[string]int
}

// Catalogue is the issues, and a linear classifier of complaints.
type Catalogue struct {
	Issues  []Issue
	Weights map[Feature][]Weight
	// Vague terms say nothing specific: berbat, ürün.
	Vague []string
	// Common terms are the others that many lessons have. Both lists are sorted.
	Common []string
}

// A release has two catalogues, of which openly licensed text alone taught one.
const (
	Full = "full"
	Open = "open"
)

// CatalogueFor names the catalogue that goes with a model.
func CatalogueFor(model string, openOnly bool) string {
	if openOnly || model == "general" || model == "open" {
		return Open
	}
	return Full
}

// Weight is what a feature adds to the logarithm of a class's odds.
type Weight struct{ Class, Tenths int16 }

// The classifier's classes are a complaint of nothing specific, one of something that the catalogue lacks, and then the issues.
const (
	VagueClass = iota
	UnlistedClass
	FirstIssue
)

// Scale is what each of so many features counts for.
func Scale(features int) float32 { return float32(math.Sqrt(12 / float64(features+4))) }

// Softmax turns logarithms of odds into chances. It squares repeatedly, since math.Exp differs between processors.
func Softmax(sums []float32) {
	const squarings, negligible = 8, -12
	most, total := slices.Max(sums), float32(0)
	for i, x := range sums {
		if x -= most; x < negligible {
			sums[i] = 0
			continue
		}
		x = 1 + float32(x/(1<<squarings))
		for range squarings {
			x = float32(x * x)
		}
		sums[i], total = x, total+x
	}
	for i := range sums {
		sums[i] /= total
	}
}
