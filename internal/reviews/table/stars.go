package table

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

const starSigns = "★⭐*"

// Stars reads a rating that says it is one of five stars: "4 yıldız", "4/5", "★★★★☆" or Google's "FOUR".
func Stars(cell string) (float64, bool) {
	if i := slices.Index([]string{"ONE", "TWO", "THREE", "FOUR", "FIVE"}, strings.ToUpper(strings.TrimSpace(cell))); i >= 0 {
		return float64(i + 1), true
	}
	cell = strings.ReplaceAll(strings.Join(strings.Fields(cell), ""), "\ufe0f", "")
	unit := strings.TrimLeft(cell, "0123456789.,")
	stars, numbered := delimited.Number(cell[:len(cell)-len(unit)])
	signs := len([]rune(strings.TrimRight(unit, "☆")))
	onlySigns := strings.Trim(strings.TrimRight(unit, "☆"), starSigns) == ""
	var ok bool
	if numbered {
		ok = unit == "/5" || onlySigns && signs == 1 || slices.Contains([]string{"star", "stars", "yildiz"}, delimited.Fold(unit))
	} else {
		stars, ok = float64(signs), onlySigns && unit == cell
	}
	return stars, ok && stars >= 1 && stars <= 5
}
