package experiments

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/project/release"
)

var update = flag.Bool("update", false, "rewrite the docs' tables from the release")

// A table of figures stands after a comment that names it.
var figuresInDocs = regexp.MustCompile(`<!-- figures: (\w+) -->\n(?:\|.*\n)*`)

func TestTheDocsHaveTheReleasesFigures(t *testing.T) {
	_, rel := shippedRelease(t)
	tables := figureTables(&rel.Results)
	for _, path := range []string{"../../../README.md", "../../../docs/accuracy.md"} {
		stored, err := os.ReadFile(path)
		if err != nil || !figuresInDocs.Match(stored) {
			t.Fatal(path, "has no figures:", err)
		}
		current := figuresInDocs.ReplaceAllStringFunc(string(stored), func(old string) string {
			comment, _, _ := strings.Cut(old, "\n")
			return comment + "\n" + tables[figuresInDocs.FindStringSubmatch(old)[1]]
		})
		if *update {
			err = os.WriteFile(path, []byte(current), 0o600)
		} else if current != string(stored) {
			t.Errorf("%s is out of date: run `go test ./internal/lexicon/experiments -run Docs -update`", path)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheDocsSentencesHaveTheReleasesFigures(t *testing.T) {
	_, rel := shippedRelease(t)
	page, err := os.ReadFile("../../../docs/accuracy.md")
	if err != nil {
		t.Fatal(err)
	}
	percent := func(part, whole int) string { return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(whole)) }
	thousands := func(n int) string { return fmt.Sprintf("%d,%03d", n/1000, n%1000) }
	r, terms := &rel.Results, 0
	for _, band := range r.Bands {
		terms += band.Terms
	}
	least, most, emotions := r.Bands[0], r.Bands[len(r.Bands)-1], r.Emotions[0]
	phrases := []string{
		thousands(r.PointsOf(release.Tuned).Reviews) + " real reviews",
		thousands(terms) + " terms",
		percent(least.Right, least.Checked) + " below 0.6",
		percent(most.Right, most.Checked) + " from 0.8",
		percent(emotions.Right, emotions.Texts) + " of " + thousands(emotions.Texts) + " tweets, against " + percent(emotions.RightBySign, emotions.Texts),
	}
	for _, m := range r.Morphology {
		if m.Stems == "shipped" {
			phrases = append(phrases, percent(m.Related, m.Words)+" in "+m.Treebank)
		}
	}
	for _, phrase := range phrases {
		if !strings.Contains(string(page), phrase) {
			t.Errorf("docs/accuracy.md should say %q", phrase)
		}
	}
}

// markdown returns a table with a row for each name, and its shares as percentages.
func markdown(header string, names []string, shares func(name string) []float64) string {
	table := "| | " + header + " |\n|---|" + strings.Repeat("--:|", strings.Count(header, "|")+1) + "\n"
	for _, name := range names {
		table += "| `" + name + "` |"
		for _, share := range shares(name) {
			table += fmt.Sprintf(" %.1f |", 100*share)
		}
		table += "\n"
	}
	return table
}

func figureTables(r *release.Results) map[string]string {
	models := []string{release.Tuned, release.OpenModel, release.General}
	accuracies := func(experiment release.Experiment, variant string, corpora ...string) func(string) []float64 {
		return func(model string) (shares []float64) {
			for _, corpus := range corpora {
				shares = append(shares, countsOf(r, experiment, model, variant, corpus).Accuracy())
			}
			return shares
		}
	}
	const pointColumns = "Complaints: precision | recall | F | Praise F | Requests F | Counts F | Topic | False complaints | False praise"
	ofPoints := func(p release.PointRun) []float64 {
		return []float64{
			p.Complaints.Precision(), p.Complaints.Recall(), p.Complaints.F(), p.Praise.F(), p.Requests.F(), p.Counts.F(),
			p.Topics.Share(), 1 - p.NoComplaint.Share(), 1 - p.NoPraise.Share(),
		}
	}
	return map[string]string{
		"headline": markdown("Complaints that it finds | Those found that are real | Topic right | Label right, on shop reviews", models, func(model string) []float64 {
			p := r.PointsOf(model)
			return []float64{p.Complaints.Recall(), p.Complaints.Precision(), p.Topics.Share(), countsOf(r, release.ThreeWay, model, "", "trsa").Accuracy()}
		}),
		"points": markdown(pointColumns, models, func(model string) []float64 { return ofPoints(r.PointsOf(model)) }),
		"own": markdown(pointColumns, models, func(model string) []float64 {
			return ofPoints(r.Points[slices.IndexFunc(r.Points, func(p release.PointRun) bool { return p.Own && p.Model == model })])
		}),
		"labels": markdown("TRSA | PUD | Hotel | Movie | Store | Tweets | FSMTSA", models,
			accuracies(release.ThreeWay, "", "trsa", "pud", "hotel", "movie", "store", "tweets", "fsmtsa")),
		"signs": markdown("TRSA | Hotel | Movie | Store | Tweets | FSMTSA", append(models, "tsd-p"),
			accuracies(release.Leaderboard, "rules", "trsa", "hotel", "movie", "store", "tweets", "fsmtsa")),
		"paper": markdown("Hotel | Movie", []string{"tsd-s", "tsd-p", "tsd-h", "svm"}, accuracies(release.Paper, "", "hotel", "movie")),
		"words": markdown("HisNet's polar words that it has | Of those, right sign", []string{release.General, "tsd-p", "swnettr"}, func(model string) []float64 {
			w := r.Words[slices.IndexFunc(r.Words, func(w release.WordQuality) bool { return w.Model == model })]
			return []float64{float64(w.Covered) / float64(w.Polar), float64(w.Agreed) / float64(w.Covered)}
		}),
		"targets": markdown("F with the sign: SemEval | M-ABSA | absa-6k | SemEval: exact F | polarity | topic", models, func(model string) []float64 {
			semEval := opinionsOf(r, model, "semeval")
			return []float64{
				semEval.Signed.F(), opinionsOf(r, model, "m-absa").Signed.F(), opinionsOf(r, model, "absa-6k").Signed.F(),
				semEval.Exact.F(), semEval.Polarity.Share(), semEval.Topics.Share(),
			}
		}),
	}
}
