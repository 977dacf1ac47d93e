package view

import (
	"math"
	"strconv"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// Length writes a share as an SVG length, so that charts stretch with the page while their text does not.
func Length(share float64) string {
	tenths := int(math.Round(1000 * share))
	return strconv.Itoa(tenths/10) + "." + strconv.Itoa(tenths%10) + "%"
}

// Position is a score's place on a scale from -1 to 1, as an SVG length.
func Position(score engine.Weight) string {
	return Length(float64(max(-engine.One, min(score, engine.One))+engine.One) / float64(2*engine.One))
}
