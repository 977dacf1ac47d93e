package engine

import (
	"math"
	"strconv"
)

// Weight is a score in ten-thousandths. Integers keep verdicts equal on every processor.
type Weight int64

// One is the weight of the strongest opinion words, and the factor that changes nothing.
const One Weight = 10000

// WeightOf rounds x to the nearest Weight.
func WeightOf(x float64) Weight { return Weight(math.Round(x * float64(One))) }

// Float returns w as a plain number.
func (w Weight) Float() float64 { return float64(w) / float64(One) }

// String writes w as the shortest decimal, such as -0.25.
func (w Weight) String() string { return string(w.Append(make([]byte, 0, 24))) }

// Append appends what String returns.
func (w Weight) Append(text []byte) []byte {
	if w < 0 {
		text = append(text, '-')
	}
	text = strconv.AppendInt(text, int64(w.Abs()/One), 10)
	fraction := w.Abs() % One
	if fraction != 0 {
		text = append(text, '.')
	}
	for ; fraction != 0; fraction = fraction * 10 % One {
		text = append(text, '0'+byte(fraction*10/One))
	}
	return text
}

// Abs returns the strength of w.
func (w Weight) Abs() Weight { return max(w, -w) }

// MarshalJSON writes w as a decimal number.
func (w Weight) MarshalJSON() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalJSON reads a decimal number.
func (w *Weight) UnmarshalJSON(text []byte) error {
	x, err := strconv.ParseFloat(string(text), 64)
	*w = WeightOf(x)
	return err
}

func (w Weight) times(factor Weight) Weight { return w * factor / One }
