package resultspage

import (
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

var pointColumns = []string{"complaint_precision", "complaint_recall", "complaint_f", "praise_f", "request_f", "counts_f", "right_topic"}

func (in Input) pointCells(name view.Cell, run release.PointRun) []view.Cell {
	cells := []view.Cell{name, in.percent(run.Complaints.Precision()), in.percent(run.Complaints.Recall())}
	for _, m := range []release.Matches{run.Complaints, run.Praise, run.Requests, run.Counts} {
		if m.Found == 0 || m.Known == 0 {
			cells = append(cells, absent)
		} else {
			cells = append(cells, in.percent(m.F()))
		}
	}
	return append(cells, in.share(run.Topics.Right, run.Topics.All))
}

// pointRuns has one run for each model, over all the sources.
func (in Input) pointRuns() (runs []release.PointRun) {
	results := release.Results{Points: in.Metrics.Points}
	for _, model := range distinct(results.Points, func(run release.PointRun) string { return run.Model }) {
		run := results.PointsOf(model)
		run.Model = model
		runs = append(runs, run)
	}
	return runs
}

// pointsFound shows at a glance how well each model finds complaints, praise and requests.
func (in Input) pointsFound() (chart view.BarChart) {
	kinds := []string{"complaint_f", "praise_f", "request_f"}
	contenders := make([][]contender, len(kinds))
	for _, run := range in.pointRuns() {
		chart.Caption = in.measured("found", in.Count(run.Reviews))
		for i, m := range []release.Matches{run.Complaints, run.Praise, run.Requests} {
			if m.Found > 0 && m.Known > 0 {
				contenders[i] = append(contenders[i], in.own(run.Model, m.F()))
			}
		}
	}
	for i, kind := range kinds {
		if len(contenders[i]) > 0 {
			chart.Panels = append(chart.Panels, in.panel(in.T("column."+kind), "", contenders[i]))
		}
	}
	return chart
}

func (in Input) points() view.Table {
	table := view.Table{Columns: in.columns(1, append([]string{"model"}, pointColumns...)...)}
	for _, run := range in.pointRuns() {
		table.Caption, table.Rows = in.measured("points", in.Count(run.Reviews)), append(table.Rows, in.pointCells(in.model(run.Model), run))
	}
	return table
}

func (in Input) pointsBySource() view.Table {
	table := view.Table{Caption: in.measured("points-by-source"), Columns: in.columns(1, append([]string{"corpus"}, pointColumns...)...)}
	for _, run := range in.Metrics.Points {
		if run.Model == in.Metrics.Points[0].Model {
			name := in.name("corpus", run.Source)
			name.Detail = in.Count(run.Reviews)
			table.Rows = append(table.Rows, in.pointCells(name, run))
		}
	}
	return table
}
