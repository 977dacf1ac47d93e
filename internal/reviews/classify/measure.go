package classify

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/result"
	"github.com/duygu-lexicon/duygu/internal/reviews/score"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
	"github.com/duygu-lexicon/duygu/internal/support/plain"
)

// Report is how a model did on a file of labelled texts.
type Report struct {
	model    *engine.Model
	labelled *table.Labelled
	// bySign has the positive and negative texts; byLabel has all, with mixed as neutral.
	bySign, byLabel eval.Confusion
	misses          []miss
}

type miss struct {
	table.Example
	engine.Verdict
}

// Measure scores labelled texts. They are a two-way test unless some are labelled neutral.
func Measure(model *engine.Model, labelled *table.Labelled) Report {
	r := Report{model: model, labelled: labelled}
	threeWay := slices.ContainsFunc(labelled.Examples, func(e table.Example) bool { return e.Class == eval.Neutral })
	for _, example := range labelled.Examples {
		verdict := r.judge(example, result.Detail{}).Verdict
		answer := eval.ClassOf(cmp.Compare(verdict.Score, 0))
		if example.Class != eval.Neutral {
			r.bySign.Add(example.Class, answer)
		}
		if threeWay {
			answer = eval.ClassOf(verdict.Label.Sign())
			r.byLabel.Add(example.Class, answer)
		}
		if answer != example.Class {
			r.misses = append(r.misses, miss{example, verdict})
		}
	}
	slices.SortStableFunc(r.misses, func(a, b miss) int { return cmp.Compare(b.distance(), a.distance()) })
	return r
}

// judge gives what classify would.
func (r Report) judge(example table.Example, detail result.Detail) engine.Explanation {
	scored, _ := score.Text(r.model, example.Text, example.Sided, detail, nil)
	return scored
}

func (m miss) distance() engine.Weight {
	return (m.Score - engine.Weight(m.Class.Sign())*engine.One).Abs()
}

// String lays the report out for reading.
func (r Report) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "Model     %s\n", r.model.Name())
	fmt.Fprintf(&out, "Texts     %d, from the columns %q and %q\n", len(r.labelled.Examples), r.labelled.Column, r.labelled.LabelColumn)
	counts, undecided := r.bySign, "zero"
	if r.byLabel.Total() > 0 {
		counts, undecided = r.byLabel, "neutral"
		fmt.Fprintf(&out, "Accuracy  %s, three-way, with mixed as neutral\n", Accuracy(counts))
		if r.bySign.Total() > 0 {
			fmt.Fprintf(&out, "          %s, two-way, on the %d positive and negative texts\n", Accuracy(r.bySign), r.bySign.Total())
		}
	} else {
		fmt.Fprintf(&out, "Accuracy  %s, two-way: by the score's sign, and zero is wrong\n", Accuracy(counts))
	}
	fmt.Fprintf(&out, "Macro F   %.3f\n", counts.MacroF())

	present := slices.DeleteFunc(slices.Clone(eval.Classes[:]), func(c eval.Class) bool { return counts.Actual(c) == 0 })
	fmt.Fprintf(&out, "\n%-18s%10s%10s%10s%10s\n", "Class", "precision", "recall", "F", "texts")
	for _, c := range present {
		fmt.Fprintf(&out, "  %-16s%10.3f%10.3f%10.3f%10d\n", c, counts.Precision(c), counts.Recall(c), counts.F(c), counts.Actual(c))
	}
	fmt.Fprintf(&out, "\nConfusion matrix (a row for each true class)\n%18s%10s%10s%10s\n", "", eval.Positive, undecided, eval.Negative)
	for _, c := range present {
		fmt.Fprintf(&out, "  %-16s%10d%10d%10d\n", c, counts[c][eval.Positive], counts[c][eval.Neutral], counts[c][eval.Negative])
	}
	r.writeMisses(&out)
	return out.String()
}

func (r Report) writeMisses(out *strings.Builder) {
	const shown, strongest, longest = 10, 4, 220
	if len(r.misses) > 0 {
		fmt.Fprintf(out, "\nWorst misses (%d of %d)\n", min(shown, len(r.misses)), len(r.misses))
	}
	for _, m := range r.misses[:min(shown, len(r.misses))] {
		fmt.Fprintf(out, "  line %d: labelled %s, scored %+.2f (%s)\n    %s\n", m.Line, m.Class, rounded(m.Score), m.Label, plain.Shorten(strings.Join(strings.Fields(printable(m.Text)), " "), longest))
		if matches := byStrength(r.judge(m.Example, result.Detail{Explain: true}).Matches); len(matches) > 0 {
			fmt.Fprintf(out, "    because of %s\n", printable(reasons(m.Text, matches[:min(strongest, len(matches))])))
		}
	}
}

// Accuracy writes an accuracy with its 95% interval.
func Accuracy(counts eval.Confusion) string {
	low, high := counts.Interval()
	return fmt.Sprintf("%.1f%% (95%% interval %.1f–%.1f)", 100*counts.Accuracy(), 100*low, 100*high)
}
