package eval

import "github.com/duygu-lexicon/duygu/internal/support/stats"

// Classes lists the classes in the order of a Confusion's rows.
var Classes = [...]Class{Positive, Neutral, Negative}

// ClassOf returns the class that a score's sign stands for.
func ClassOf(sign int) Class {
	switch {
	case sign > 0:
		return Positive
	case sign < 0:
		return Negative
	}
	return Neutral
}

// Sign returns 1, 0 or -1.
func (c Class) Sign() int { return int(Neutral - c) }

// String returns positive, neutral or negative.
func (c Class) String() string { return [...]string{"positive", "neutral", "negative"}[c] }

// Add counts one text or word.
func (m *Confusion) Add(truth, predicted Class) { m[truth][predicted]++ }

// Actual counts the rows that truly are of class c.
func (m Confusion) Actual(c Class) int { return m[c][Positive] + m[c][Neutral] + m[c][Negative] }

// Predicted counts the rows that were given class c.
func (m Confusion) Predicted(c Class) int { return m[Positive][c] + m[Neutral][c] + m[Negative][c] }

// Total counts all rows.
func (m Confusion) Total() int { return m.Actual(Positive) + m.Actual(Neutral) + m.Actual(Negative) }

// Correct counts the rows that were given their true class.
func (m Confusion) Correct() int {
	return m[Positive][Positive] + m[Neutral][Neutral] + m[Negative][Negative]
}

// Accuracy is the share of correct rows. It is strict: no answer is a wrong answer.
func (m Confusion) Accuracy() float64 { return stats.Ratio(m.Correct(), m.Total()) }

// Precision is the share of the rows given class c that belong to it.
func (m Confusion) Precision(c Class) float64 { return stats.Ratio(m[c][c], m.Predicted(c)) }

// Recall is the share of the rows of class c that were given it.
func (m Confusion) Recall(c Class) float64 { return stats.Ratio(m[c][c], m.Actual(c)) }

// F is the harmonic mean of precision and recall.
func (m Confusion) F(c Class) float64 { return stats.Ratio(2*m[c][c], m.Actual(c)+m.Predicted(c)) }

// FalsePositiveRate is the share of the other classes' rows that were given class c.
func (m Confusion) FalsePositiveRate(c Class) float64 {
	return stats.Ratio(m.Predicted(c)-m[c][c], m.Total()-m.Actual(c))
}

// OneVsRestAccuracy is the accuracy on the question whether a row is of class c.
func (m Confusion) OneVsRestAccuracy(c Class) float64 {
	wrong := m.Actual(c) + m.Predicted(c) - 2*m[c][c]
	return stats.Ratio(m.Total()-wrong, m.Total())
}

// Mean averages a per-class rate, such as m.Precision, over all three classes, empty ones included.
// That is how Ekinci and Omurca average.
func Mean(rate func(Class) float64) float64 {
	return (rate(Positive) + rate(Neutral) + rate(Negative)) / float64(len(Classes))
}

// MacroF is the mean F of the classes that have true rows.
func (m Confusion) MacroF() float64 {
	sum, classes := 0.0, 0
	for _, c := range Classes {
		if m.Actual(c) > 0 {
			sum += m.F(c)
			classes++
		}
	}
	return sum / float64(max(classes, 1))
}

// NoEvidence is the share of rows that were left neutral.
func (m Confusion) NoEvidence() float64 { return stats.Ratio(m.Predicted(Neutral), m.Total()) }
