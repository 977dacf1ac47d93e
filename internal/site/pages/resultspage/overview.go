package resultspage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// overview says at a glance how good the models are, beside the papers and the other lexicons.
func (in Input) overview() []view.Exhibit {
	if len(in.Metrics.Runs) == 0 {
		return nil
	}
	return []view.Exhibit{in.pointsFound(), in.unseenLabels(), in.signs(), in.firstDictionary(), in.Glossary}
}

// contender is a bar before it is ranked and written out.
type contender struct {
	name     view.Cell
	accuracy float64
	class    string
}

func (in Input) panel(title, detail string, contenders []contender) view.Panel {
	slices.SortStableFunc(contenders, func(a, b contender) int { return cmp.Compare(b.accuracy, a.accuracy) })
	panel := view.Panel{Title: title, Detail: detail}
	for _, c := range contenders {
		panel.Bars = append(panel.Bars, view.Bar{Name: c.name, Value: in.Percent(c.accuracy, 1), Length: view.Length(c.accuracy), Class: c.class})
	}
	return panel
}

func (in Input) own(model string, accuracy float64) contender {
	name := in.model(model)
	name.Detail = in.Title
	return contender{name, accuracy, "own"}
}

func (in Input) published(corpus, measure string) (contenders []contender) {
	for _, p := range in.Metrics.Papers.Published {
		if p.Corpus == corpus && p.Measure == measure {
			contenders = append(contenders, contender{view.Cell{Text: in.Translate(p.System), URL: p.URL, Detail: in.say("published")}, p.Value, "published"})
		}
	}
	return contenders
}

// withCaveat says how to read the published bars, in a chart that has any.
func (in Input) withCaveat(chart view.BarChart) view.BarChart {
	for _, panel := range chart.Panels {
		if slices.ContainsFunc(panel.Bars, func(bar view.Bar) bool { return bar.Class == "published" }) {
			chart.Note += " " + in.say("published_note")
			break
		}
	}
	return chart
}

// unseenLabels comes before the signs, since the label is what people read, and new text is what they bring.
func (in Input) unseenLabels() view.BarChart {
	chart := view.BarChart{Caption: in.measured("unseen")}
	all := where(in.Metrics.RunsOf(release.ThreeWay), func(run metrics.Run) bool { return in.Metrics.NeverTrainedOn(run.Corpus) })
	for _, corpus := range distinct(all, corpusOf) {
		runs, contenders := on(all, corpus), in.published(corpus, metrics.LabelAccuracy)
		for _, run := range runs {
			contenders = append(contenders, in.own(run.Model, run.Accuracy))
		}
		task := "unseen_labels"
		if runs[0].AllNeutral() {
			task = "unseen_neutral"
		}
		chart.Panels = append(chart.Panels, in.panel(in.Name("corpus", corpus), in.say(task, in.Texts(corpus, runs[0].Texts)), contenders))
	}
	return in.withCaveat(chart)
}

// signs is the papers' measure, on their benchmarks and on the corpora that were never trained on.
func (in Input) signs() view.BarChart {
	chart := view.BarChart{Caption: in.measured("signs")}
	all := in.Metrics.RunsOf(release.Leaderboard)
	corpora := in.unseenFirst(distinct(all, corpusOf))
	if chosen := where(corpora, func(c string) bool { return in.Metrics.NeverTrainedOn(c) || in.Metrics.Corpus(c).Benchmark }); len(chosen) > 0 {
		corpora = chosen
	}
	for _, corpus := range corpora {
		runs := on(all, corpus)
		printed := append(in.printed(corpus), in.published(corpus, metrics.SignAccuracy)...)
		training := "signs_seen"
		if in.Metrics.NeverTrainedOn(corpus) {
			training = "signs_unseen"
		}
		detail := in.say(training, in.Texts(corpus, runs[0].Texts))
		chart.Panels = append(chart.Panels, in.panel(in.Name("corpus", corpus), detail, append(in.measuredHere(runs), printed...)))
	}
	return in.withCaveat(chart)
}

// measuredHere picks from a corpus's leaderboard our models, the paper's best method as the paper
// measures it, and each of other people's lexicons at its best.
func (in Input) measuredHere(runs []metrics.Run) (contenders []contender) {
	for _, run := range runs {
		name := in.model(run.Model)
		beaten := slices.ContainsFunc(runs, func(other metrics.Run) bool {
			return other.Model == run.Model && cmp.Or(cmp.Compare(other.Accuracy, run.Accuracy), cmp.Compare(other.Variant, run.Variant)) > 0
		})
		switch {
		case release.IsClassifier(run.Model) || run.Model == release.General:
			contenders = append(contenders, in.own(run.Model, run.Accuracy))
		case run.Model == release.Parallel && run.Variant == "plain":
			if onAllRows, ok := runOf(in.Metrics.RunsOf(release.Paper), setup{model: run.Model}, run.Corpus); ok {
				run = onAllRows
			}
			name.Detail = in.say("rebuilt")
			contenders = append(contenders, contender{name, run.Accuracy, "rerun"})
		case !release.IsBuiltIn(run.Model) && !beaten:
			contenders = append(contenders, contender{name, run.Accuracy, "rerun"})
		}
	}
	return contenders
}

// printed has what Uçan et al. report for their best lexicon and for their baseline.
func (in Input) printed(corpus string) (contenders []contender) {
	for _, rates := range in.Metrics.Papers.Translation.Rates {
		if rates.Corpus == corpus && (rates.Model == release.Parallel || rates.Model == "svm") {
			name := view.Cell{Text: in.Name("model", rates.Model), Detail: in.say("in_the_paper")}
			contenders = append(contenders, contender{name, rates.Accuracy, "published"})
		}
	}
	return contenders
}

// firstDictionary stands beside any comparison with the paper, which had no such dictionary.
func (in Input) firstDictionary() view.Remark {
	first := in.Metrics.FirstDictionary
	if first == nil || len(first.Without) == 0 {
		return view.Remark{}
	}
	var changes []string
	for _, without := range first.Without {
		with, _ := in.against(release.DictionaryAblation, "")(without)
		changes = append(changes, in.say("first-dictionary_change",
			in.Percent(without.Accuracy, 1), in.Percent(with.Accuracy, 1), in.Texts(without.Corpus, without.Texts)))
	}
	remark := view.Remark{Caption: in.measured("first-dictionary", in.Translate(first.Name), strings.Join(changes, "; "))}
	const slight = 0.05
	if bias := first.Bias; bias != nil && bias.Right-bias.Rest > slight {
		remark.Note += " " + in.say("first-dictionary_bias", in.Name("model", bias.Reference), in.Percent(bias.Right, 0), in.Percent(bias.Rest, 0))
	}
	return remark
}
