// Findings measures how well findings match the labelled issues of each source, with a catalogue that was trained without that source.
//
//	go run ./scripts/findings DATA            on the reviews that are set aside
//	go run ./scripts/findings -search DATA    on the others, with each setting a fifth lower and higher
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"reflect"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/catalogue"
	"github.com/duygu-lexicon/duygu/internal/lexicon/pipeline"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// A source's commonest issues are sought among its largest findings. The commonest must have some reviews.
const commonest, largest, fewestReviews = 8, 20, 40

// trial is a source whose reviews are grouped together, and scored in part.
type trial struct {
	name      string
	texts     []string
	catalogue findings.Catalogue
	scored    func(text string) bool
	// issues have the scored reviews of each, the commonest first.
	issues [][]int
}

func main() {
	search := flag.Bool("search", false, "vary the settings, and score the reviews that are not set aside")
	flag.Parse()
	model, trials, err := prepare(flag.Arg(0), func(text string) bool { return corpus.IsSetAside(text) != *search })
	if err != nil {
		log.Fatal(err)
	}
	measure := func(label string) {
		scores, sum := parallel.Map(trials, func(t trial) float64 { return t.meanF(model) }), 0.0
		fmt.Print(label)
		for i, f := range scores {
			sum += f
			fmt.Printf("\t%s %.0f", trials[i].name, f)
		}
		fmt.Printf("\tmean %.1f\n", sum/float64(len(trials)))
	}
	measure("chosen")
	for field, value := range reflect.ValueOf(&findings.Chosen).Elem().Fields() {
		chosen := value.Float()
		for _, factor := range []float64{0.8, 1.2} {
			if value.SetFloat(chosen * factor); *search {
				measure(fmt.Sprintf("%s %.3f", field.Name, value.Float()))
			}
		}
		value.SetFloat(chosen)
	}
}

func prepare(dataDir string, scored func(string) bool) (*engine.Model, []trial, error) {
	p, err := project.Open("content")
	if err != nil {
		return nil, nil, err
	}
	model, modelErr := p.Model("")
	issues, issuesErr := p.Issues()
	in, inErr := pipeline.Load(context.Background(), p, dataDir)
	if err := errors.Join(modelErr, issuesErr, inErr); err != nil {
		return nil, nil, err
	}
	codes := map[string]string{}
	for _, issue := range issues {
		for _, synonym := range issue.Synonyms {
			codes[synonym] = issue.Code
		}
	}
	data := corpus.NewTrainingData(corpus.SplitAll(in.Corpora), in.Points, in.Opinions, in.Cases).Pointed
	var trials []trial
	for i, set := range in.Points {
		if all := issuesOf(set, codes, func(string) bool { return true }); len(all) < commonest || len(all[0]) < fewestReviews || set.Reviews[0].MarksTargets {
			continue // It is too small, or is one that we wrote.
		}
		t := trial{name: set.Name, scored: scored, issues: issuesOf(set, codes, scored)}
		t.catalogue = catalogue.Learn(model.Language(), issues, slices.Delete(slices.Clone(data), i, i+1))
		for _, review := range set.Reviews {
			t.texts = append(t.texts, review.Text)
		}
		trials = append(trials, t)
	}
	return model, trials, nil
}

func issuesOf(set lexical.PointSet, codes map[string]string, scored func(string) bool) (issues [][]int) {
	reviews := map[string][]int{}
	for i, review := range set.Reviews {
		for _, point := range review.Points {
			if code := cmp.Or(codes[point.Issue], point.Issue); code != "" && scored(review.Text) {
				reviews[code] = slices.Compact(append(reviews[code], i))
			}
		}
	}
	for _, code := range slices.Sorted(maps.Keys(reviews)) {
		issues = append(issues, reviews[code])
	}
	slices.SortStableFunc(issues, func(a, b []int) int { return len(b) - len(a) })
	return issues[:min(len(issues), commonest)]
}

// meanF is the mean, over the issues, of the F of the finding that is nearest to each by which reviews it holds.
func (t trial) meanF(model *engine.Model) (mean float64) {
	found := slices.DeleteFunc(findings.InTexts(model, t.catalogue, t.texts), func(f findings.Summary) bool { return f.Kind == string(findings.Praise) })
	best := make([]float64, len(t.issues))
	for _, f := range found[:min(len(found), largest)] {
		reviews := slices.DeleteFunc(f.Texts, func(i int) bool { return !t.scored(t.texts[i]) })
		for i, issue := range t.issues {
			shared := slices.DeleteFunc(slices.Clone(reviews), func(review int) bool { return !slices.Contains(issue, review) })
			best[i] = max(best[i], 200*float64(len(shared))/float64(len(reviews)+len(issue)))
		}
	}
	for _, f := range best {
		mean += f / float64(len(best))
	}
	return mean
}
