// Package eval measures classifiers: rates, intervals and significance, all from counts.
package eval

// Class is a true or predicted class.
type Class int

// In a two-way test, a prediction of Neutral is a score of zero, and counts as wrong.
const (
	Positive Class = iota
	Neutral
	Negative
)

// Confusion counts texts or words by true class, then by predicted class.
type Confusion [3][3]int

// Discord counts the texts that only one of two models got right.
type Discord struct {
	OnlyThis  int `json:"only_this"`
	OnlyOther int `json:"only_other"`
}

// Bin is one point of a reliability plot.
type Bin struct {
	Texts    int `json:"texts"`
	Positive int `json:"positive"`
	// Expected is the mean of (score + 1) / 2 over the texts.
	Expected float64 `json:"expected"`
}
