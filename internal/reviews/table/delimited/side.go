package delimited

import (
	"slices"
	"strings"
)

// Side is what a column's question has settled about its answers: under "Disliked", "Kahvaltı" is a complaint.
type Side int

// The sides, each with the sign of its answers' scores.
const (
	Disliked Side = iota - 1
	Unsided
	Liked
)

func (s Side) String() string { return [...]string{"disliked", "", "liked"}[s-Disliked] }

var (
	likeWords Vocabulary = strings.Fields(`
		pros pos positive positives liked likes advantages
		arti artisi artilar- olumlu pozitif begendi- begenilen- sevdi- avantaj-`)
	dislikeWords Vocabulary = strings.Fields(`
		cons neg negative negatives dislike- disadvantages
		eksi eksisi eksiler- olumsuz- negatif begenme- begenilme- sevme- dezavantaj- gitmeyen kalmadig-`)
	negatingWords Vocabulary = strings.Fields(`not didn don least az`)
	// yesOrNoWords ask whether, and not what: "Beğendiniz mi?".
	yesOrNoWords Vocabulary = strings.Fields(`mi mu miydi muydu misiniz musunuz`)
)

// SideOf returns the side that a column's name plainly gives.
func SideOf(name string) Side {
	words := Words(name)
	asksWhat := len(words) > 0 && words[0] == "what" && !slices.Contains(words, "would")
	liked := likeWords.HasAny(words) || asksWhat && slices.Contains(words, "like") || strings.Contains(Fold(name), "hosunuzagiden")
	disliked := dislikeWords.HasAny(words)
	switch {
	case liked == disliked, yesOrNoWords.HasAny(words) && !slices.Contains(words, "var"):
		return Unsided
	case liked && !negatingWords.HasAny(words):
		return Liked
	}
	return Disliked
}

// namesSide is SideOf for a cell that may as well be a review, such as "Çok beğendim".
func namesSide(cell string) Side {
	if len(cell) > 80 || !isQuestion(cell) && (strings.Count(cell, " ") > 1 || strings.HasSuffix(cell, "dim") || strings.HasSuffix(cell, "dik")) {
		return Unsided
	}
	return SideOf(cell)
}

// namesBothSides is true of a header such as "artılar, eksiler".
func namesBothSides(row Row) bool {
	names := func(side Side) bool {
		return slices.ContainsFunc(row.Cells, func(cell string) bool { return namesSide(cell) == side })
	}
	return names(Liked) && names(Disliked)
}
