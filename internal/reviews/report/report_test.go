package report

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
)

var testTopics = []string{"delivery", "price", "quality", "size", engine.OtherTopic}

// labelled gives a review a verdict and opinions, and an origin if it has none.
func labelled(label engine.Label, r Review, opinions ...Opinion) *Review {
	made := testStore.NewReview("", engine.Verdict{Label: label}, opinions...)
	r.Text, r.opinions, r.label, r.Origin = made.Text, made.opinions, made.label, cmp.Or(r.Origin, &Origin{})
	return &r
}

var testStore Store

func complaintOf(topic string) Opinion { return Opinion{Aspect: Aspect{Topic: topic, Complaint: true}} }

// simulate makes a year of reviews in four groups. Rate gives the chance of a complaint.
func simulate(seed uint64, perMonth int, rate func(topic, group string, month int) float64) Input {
	random := rand.New(rand.NewPCG(seed, 0))
	in := Input{Columns: Columns{By: "branch"}, Scale: Scale{1, 5}}
	for month := 1; month <= 12; month++ {
		for _, group := range []string{"A", "B", "C", "D"} {
			for range perMonth {
				r := Review{Origin: &Origin{Group: group}, Stars: int8(1 + random.IntN(5)), Rated: true}
				r.Date = dates.Date(2025_00_00 + 100*month + 1 + random.IntN(28))
				label, opinions := engine.Positive, []Opinion{}
				for _, topic := range testTopics {
					if random.Float64() < rate(topic, group, month) {
						label, opinions = engine.Negative, append(opinions, complaintOf(topic))
					}
				}
				in.Rows = append(in.Rows, labelled(label, r, opinions...))
			}
		}
	}
	return in
}

// raised is a rate of 8%, except where a topic's is raised to another.
func raised(to float64, where func(topic, group string, month int) bool) func(string, string, int) float64 {
	return func(topic, group string, month int) float64 {
		if where(topic, group, month) {
			return to
		}
		return 0.08
	}
}

func describe(changes []Change) (described []string) {
	for _, c := range changes {
		described = append(described, fmt.Sprintf("%s|%s|%s..%s|rose=%t", c.Topic, c.Group, c.From.Month(), c.To.Month(), c.Rose))
	}
	slices.Sort(described)
	return described
}

func TestPlantedChangesAreNamedOnce(t *testing.T) {
	for name, c := range map[string]struct {
		perMonth int
		where    func(topic, group string, month int) bool
		want     []string
	}{
		"one group and month": {30, func(topic, group string, month int) bool { return topic == "delivery" && group == "B" && month == 7 },
			[]string{"delivery|B|2025-07..2025-07|rose=true"}},
		"the first month": {30, func(topic, group string, month int) bool { return topic == "price" && group == "A" && month == 1 },
			[]string{"price|A|2025-01..2025-01|rose=true"}},
		"two months apart": {30, func(topic, group string, month int) bool { return topic == "size" && group == "C" && month%6 == 3 },
			[]string{"size|C|2025-03..2025-03|rose=true", "size|C|2025-09..2025-09|rose=true"}},
		"every group": {30, func(topic, _ string, month int) bool { return topic == "delivery" && month == 11 },
			[]string{"delivery||2025-11..2025-11|rose=true"}},
		"mended for good": {30, func(topic, _ string, month int) bool { return topic == "quality" && month < 6 },
			[]string{"quality||2025-06..2025-12|rose=false", "||2025-06..2025-12|rose=false"}},
		"beyond a float's range": {1500, func(topic, _ string, month int) bool { return topic == "quality" && month > 6 },
			[]string{"quality||2025-07..2025-12|rose=true", "||2025-07..2025-12|rose=true"}},
	} {
		if got := describe(Count(simulate(1, c.perMonth, raised(0.7, c.where))).Changes); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestShuffledDatesGiveNoTrend(t *testing.T) {
	in := simulate(1, 30, raised(0.7, func(topic, group string, month int) bool { return topic == "delivery" && group == "B" && month == 7 }))
	random := rand.New(rand.NewPCG(2, 0))
	const rounds = 300
	alarms := 0
	for range rounds {
		random.Shuffle(len(in.Rows), func(i, j int) { in.Rows[i].Date, in.Rows[j].Date = in.Rows[j].Date, in.Rows[i].Date })
		if len(Count(in).Changes) > 0 {
			alarms++
		}
	}
	if alarms > rounds*changeAlpha {
		t.Errorf("%d of %d shuffles gave a change", alarms, rounds)
	}
}

func TestAChangeOfMixIsNoTrend(t *testing.T) {
	for _, inFiles := range []bool{false, true} {
		for _, risen := range []bool{false, true} {
			in := simulate(5, 60, raised(0.6, func(topic, group string, month int) bool {
				return group == "D" || risen && topic == "price" && month > 9
			}))
			in.Rows = slices.DeleteFunc(in.Rows, func(r *Review) bool { return r.Group == "D" && r.Date < 2025_06_00 })
			for i := 0; inFiles && i < len(in.Rows); i++ {
				in.Rows[i].File, in.Rows[i].Group = in.Rows[i].Group, ""
			}
			r := Count(in)
			got := describe(r.Changes)
			if slices.Contains(got, "price||2025-10..2025-12|rose=true") != risen || !risen && got != nil {
				t.Errorf("in files: %t; with a real rise: %t; got %q", inFiles, risen, got)
			}
			if r.Mix == nil || describe([]Change{*r.Mix})[0] != "|D|2025-06..2025-12|rose=true" {
				t.Errorf("the mix is %+v", r.Mix)
			}
		}
	}
}

func TestGroupsAreRankedByWhatIsSure(t *testing.T) {
	in := simulate(3, 10, raised(0.5, func(topic, group string, _ int) bool { return topic == "size" && group == "C" }))
	for range 3 {
		in.Rows = append(in.Rows, labelled(engine.Negative, Review{Origin: &Origin{Group: "tiny"}}))
	}
	groups := Count(in).Groups
	if first := groups[0]; first.Name != "C" || first.Standing != Worse || !slices.Equal(first.StandsOut, []string{"size"}) {
		t.Errorf("first is %s, %s, for %q", first.Name, first.Standing, first.StandsOut)
	}
	if last := groups[len(groups)-1]; last.Name != "tiny" || last.Standing != Unranked || last.Reviews != 3 {
		t.Errorf("last is %s, %s", last.Name, last.Standing)
	}
	for _, group := range Count(simulate(3, 10, func(string, string, int) float64 { return 0.08 })).Groups {
		if group.Standing != Alike || len(group.StandsOut) > 0 {
			t.Errorf("among equal groups, %s is %s and stands out for %q", group.Name, group.Standing, group.StandsOut)
		}
	}
}

func TestAReviewCountsOnceOnEachSideOfATopic(t *testing.T) {
	good, bad := Opinion{Aspect: Aspect{Topic: "food", Target: "çorba"}}, Opinion{Aspect: Aspect{Topic: "food", Target: "çorba", Complaint: true}}
	r := Count(Input{Scale: Scale{1, 5}, Rows: []*Review{
		labelled(engine.Mixed, Review{Stars: 5, Rated: true}, good, good, bad),
		labelled(engine.Positive, Review{Stars: 5, Rated: true}, good, complaintOf(engine.OtherTopic)),
		labelled(engine.Negative, Review{Excluded: Duplicate}, bad),
		labelled(engine.Neutral, Review{Excluded: Blank}),
		labelled(engine.Negative, Review{Excluded: Foreign}, bad),
	}})
	got := fmt.Sprint(r.Rows, r.Reviews, r.Blank, r.Duplicates, r.Foreign, r.Topics, r.Targets["food"], r.Stars[0].Complaining.Count)
	if want := "5 2 1 1 1 [{food {2 1}} {other {0 1}}] [{çorba {2 1}}] 1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheUnitSuitsTheSpan(t *testing.T) {
	for last, want := range map[dates.Date]string{
		2015_01_31: "week week", 2015_02_00: "month month", 2016_12_31: "month month", 2019_01_01: "month quarter", 2026_01_01: "month year",
	} {
		r := Count(Input{Rows: []*Review{labelled(engine.Neutral, Review{Date: 2015_01_01}), labelled(engine.Neutral, Review{Date: last})}})
		if got := fmt.Sprint(r.Tested.Unit, " ", r.Charted.Unit); got != want {
			t.Errorf("up to %s: got %s, want %s", last, got, want)
		}
	}
}

func TestASampleKeepsToItsBudgetAndKeepsRareComplaints(t *testing.T) {
	in := simulate(4, 500, func(string, string, int) float64 { return 0.08 })
	rare := labelled(engine.Negative, *in.Rows[777], complaintOf("battery"))
	in.Rows[777] = rare
	r, size := Count(in), func(*Review) int { return 10 }
	if sample := r.Sample(10_000, 4, size); len(sample) != 1000 || !slices.Contains(sample, rare) {
		t.Errorf("%d reviews; the rare one among them: %t", len(sample), slices.Contains(sample, rare))
	}
	if sample := r.Sample(10*r.Reviews, 4, size); len(sample) != r.Reviews {
		t.Errorf("%d of %d reviews, though all fit", len(sample), r.Reviews)
	}
}
