package release

import "github.com/duygu-lexicon/duygu/internal/support/stats"

// OpinionRun is one way of finding opinions, measured on the test part of one corpus.
type OpinionRun struct {
	Corpus string `json:"corpus"`
	Model  string `json:"model"`
	// Variant is empty for the model as it ships.
	Variant OpinionVariant `json:"variant,omitempty"`
	// Signed counts targets with their signs, in the sentences that have a named target with a side.
	// Two targets match if one's text holds the other's.
	Signed Matches `json:"signed"`
	// Exact counts targets by their very words, in all sentences.
	Exact Matches `json:"exact"`
	// Polarity counts the named targets whose sign is right, given the target. A neutral one never is.
	Polarity Tally `json:"polarity"`
	// Topics counts those that were found and have a measured topic.
	Topics Tally `json:"topics"`
}

// OpinionVariant says how a run differs from the model as it ships.
type OpinionVariant string

// The variants.
const (
	// DomainLeftOut has learnt its targets without the corpus that it is measured on.
	DomainLeftOut OpinionVariant = "left-out"
	// Unpunctuated is measured on the sentences run together in twos, with no punctuation.
	Unpunctuated OpinionVariant = "unpunctuated"
)

// Tally counts the Right answers among All.
type Tally struct {
	Right int `json:"right"`
	All   int `json:"all"`
}

// Add counts one answer.
func (t *Tally) Add(right bool) {
	if t.All++; right {
		t.Right++
	}
}

// Plus pools two tallies.
func (t Tally) Plus(u Tally) Tally { return Tally{t.Right + u.Right, t.All + u.All} }

// Share is that of the right answers.
func (t Tally) Share() float64 { return stats.Ratio(t.Right, t.All) }

// Matches are the counts behind precision and recall.
type Matches struct {
	// Found things, of which Right ones match a known one.
	Found int `json:"found"`
	Right int `json:"right"`
	// Known things, of which Recalled ones match a found one.
	Known    int `json:"known"`
	Recalled int `json:"recalled"`
}

// Plus pools two sets of counts.
func (m Matches) Plus(n Matches) Matches {
	return Matches{m.Found + n.Found, m.Right + n.Right, m.Known + n.Known, m.Recalled + n.Recalled}
}

// Precision is the share of found things that are right.
func (m Matches) Precision() float64 { return stats.Ratio(m.Right, m.Found) }

// Recall is the share of known things that were found.
func (m Matches) Recall() float64 { return stats.Ratio(m.Recalled, m.Known) }

// F is the harmonic mean of precision and recall.
func (m Matches) F() float64 {
	if m.Right == 0 {
		return 0
	}
	return 2 * m.Precision() * m.Recall() / (m.Precision() + m.Recall())
}
