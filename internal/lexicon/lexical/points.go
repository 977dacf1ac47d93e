package lexical

import "github.com/duygu-lexicon/duygu/internal/engine/learnt"

// PointSet is some reviews of one source, with their points marked.
type PointSet struct {
	Name    string
	Reviews []PointedReview
}

// PointedReview is a review with all its points, in order.
type PointedReview struct {
	Text   string
	Points []Point
	// MarksTargets is true if its points have their Targets.
	MarksTargets bool
}

// Point is one thing that a writer holds against, says for, or asks of what they review.
type Point struct {
	Span
	Kind learnt.Kind
	// Topics are those that fit equally well.
	Topics []string
	// Issue is the code of a specific problem, or empty.
	Issue   string
	Targets []Span
}

// Span is a range of bytes in a text.
type Span struct{ Start, End int }
