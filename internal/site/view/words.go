// Package view holds what templates show: plain values, with all the computing done.
package view

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/messages"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// Absent stands in for a figure that does not exist.
const Absent = "–"

// Words writes messages and numbers in the interface's language.
type Words struct {
	messages.Catalogue
	// Interface is the tag of that language.
	Interface   string
	decimalMark string
}

// NewWords loads an interface language.
func NewWords(tag string) (Words, error) {
	catalogue, err := messages.Load(tag)
	if err != nil {
		return Words{}, err
	}
	return Words{catalogue, tag, catalogue.T("frame.decimal_mark")}, nil
}

// Count writes a whole number, such as 17,769.
func (w Words) Count(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return message.NewPrinter(language.Make(w.Interface)).Sprint(n)
}

// Texts says how many texts of a corpus there are, and of what kind, such as "3,000 shop reviews".
func (w Words) Texts(corpus string, n int) string {
	return w.Count(n) + " " + cmp.Or(w.Lookup("genre", corpus), w.T("genre.any"))
}

// Decimal writes x with a fixed number of decimals, or with as few as it needs for -1.
func (w Words) Decimal(x float64, decimals int) string {
	text := strings.Replace(strconv.FormatFloat(x, 'f', decimals, 64), ".", w.decimalMark, 1)
	return strings.Replace(text, "-", "−", 1)
}

// Percent writes a share between 0 and 1, such as 80.7%.
func (w Words) Percent(share float64, decimals int) string {
	return w.T("frame.percent", w.Decimal(100*share, decimals))
}

// Signed writes x with its sign, so that colour is never the only cue.
func (w Words) Signed(x float64, decimals int) string {
	if x > 0 {
		return "+" + w.Decimal(x, decimals)
	}
	return w.Decimal(x, decimals)
}

// Score writes a score, such as +0.48. One that would round to zero keeps its digits.
func (w Words) Score(score engine.Weight) string {
	if score.Abs() < hundredth {
		return w.Signed(score.Float(), -1)
	}
	if score > 0 {
		return "+" + w.Hundredths(score)
	}
	return "−" + w.Hundredths(-score)
}

// Hundredths writes a weight that is not negative with two decimals.
func (w Words) Hundredths(weight engine.Weight) string {
	n := int(Rounded(weight) / hundredth)
	return strconv.Itoa(n/100) + w.decimalMark + strconv.Itoa(n/10%10) + strconv.Itoa(n%10)
}

const hundredth = engine.One / 100

// Rounded is a weight to the nearest hundredth. Halves round away from zero, as they do in the browser.
func Rounded(weight engine.Weight) engine.Weight {
	if weight < 0 {
		return -Rounded(-weight)
	}
	return (weight + hundredth/2) / hundredth * hundredth
}

// Sign names the sign of n: positive, negative or neutral.
func (w Words) Sign(n int) string { return w.Lookup("frame", eval.ClassOf(cmp.Compare(n, 0)).String()) }

// Tone is the CSS class of a sign: pos, neg or neu.
func Tone[N ~int | ~int64 | ~float64](signed N) string {
	switch {
	case signed > 0:
		return "pos"
	case signed < 0:
		return "neg"
	}
	return "neu"
}

// Mark is the sign of a word that has a sign but no score.
func Mark(sign int) string {
	if sign < 0 {
		return "−"
	}
	return "+"
}
