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
		"targets": markdown("F with the sign: SemEval | M-ABSA | absa-6k | SemEval: exact F | polarity | topic", models, func(model string) []float64 {
			semEval := opinionsOf(r, model, "semeval")
			return []float64{
				semEval.Signed.F(), opinionsOf(r, model, "m-absa").Signed.F(), opinionsOf(r, model, "absa-6k").Signed.F(),
				semEval.Exact.F(), semEval.Polarity.Share(), semEval.Topics.Share(),
			}
		}),
	}
}
