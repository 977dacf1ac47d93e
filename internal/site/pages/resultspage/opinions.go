package resultspage

import (
	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// opinions measures what each opinion is found to be about.
func (in Input) opinions() []view.Exhibit {
	all := in.Metrics.Opinions
	shipped := where(all, func(run metrics.OpinionRun) bool { return run.Variant == "" })
	return []view.Exhibit{in.targetsWithSigns(all), in.publishedTasks(shipped), in.topics(shipped)}
}

func (in Input) targetsWithSigns(runs []metrics.OpinionRun) view.Table {
	setupOf := func(run metrics.OpinionRun) setup { return setup{run.Model, string(run.Variant)} }
	corpora := distinct(runs, func(run metrics.OpinionRun) string { return run.Corpus })
	table := view.Table{Caption: in.measured("targets"), Columns: in.columns(1, "model")}
	for _, corpus := range corpora {
		run, _ := find(runs, func(run metrics.OpinionRun) bool { return run.Corpus == corpus })
		table.Columns = append(table.Columns,
			view.Column{Title: in.Name("corpus", corpus), Detail: in.say("opinion_count", in.Count(run.Signed.Known)), Numeric: true})
	}
	for _, row := range distinct(runs, setupOf) {
		cells := []view.Cell{in.model(row.model)}
		cells[0].Detail = in.Lookup("results", "targets_"+row.variant)
		for _, corpus := range corpora {
			cell := absent
			if run, ok := find(runs, func(run metrics.OpinionRun) bool { return setupOf(run) == row && run.Corpus == corpus }); ok {
				cell = in.percent(run.SignedF)
			}
			cells = append(cells, cell)
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

// publishedTasks has a panel for each task on which others have published a figure.
func (in Input) publishedTasks(runs []metrics.OpinionRun) view.BarChart {
	chart := view.BarChart{Caption: in.measured("opinion-tasks")}
	for _, corpus := range distinct(runs, func(run metrics.OpinionRun) string { return run.Corpus }) {
		for _, measure := range []string{metrics.TargetF, metrics.PolarityAccuracy} {
			contenders := in.published(corpus, measure)
			if len(contenders) == 0 {
				continue
			}
			for _, run := range where(runs, func(run metrics.OpinionRun) bool { return run.Corpus == corpus }) {
				figures := map[string]float64{metrics.TargetF: run.ExactF, metrics.PolarityAccuracy: run.PolarityShare}
				contenders = append(contenders, in.own(run.Model, figures[measure]))
			}
			chart.Panels = append(chart.Panels, in.panel(in.Name("corpus", corpus), in.say("task_"+measure), contenders))
		}
	}
	return in.withCaveat(chart)
}

func (in Input) topics(runs []metrics.OpinionRun) view.Table {
	table := view.Table{Caption: in.measured("topics"), Columns: in.columns(2, "model", "corpus", "targets", "right_topic")}
	for _, run := range runs {
		if run.Topics.All > 0 {
			table.Rows = append(table.Rows, []view.Cell{in.model(run.Model), in.name("corpus", run.Corpus), in.count(run.Topics.All), in.percent(run.TopicShare)})
		}
	}
	return table
}
