package resultspage

import (
	"fmt"
	"math"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

func (in Input) sizes() view.Table {
	table := view.Table{Caption: in.caption("sizes"), Columns: in.columns(1, "model", "terms", "positive", "negative")}
	for _, model := range in.Metrics.Lexicon.Models {
		table.Rows = append(table.Rows, []view.Cell{
			{Text: in.Name("model", model.Name), Path: in.Methods[model.Name].Path, Detail: in.Lookup("method", model.Name)},
			in.count(model.Terms), in.count(model.Positive), in.count(model.Negative),
		})
	}
	table.Rows = append(table.Rows, []view.Cell{{Text: in.say("sizes_pages"), Path: paths.Lexicon}, in.count(in.Metrics.Lexicon.Terms), absent, absent})
	return table
}

func (in Input) wordQuality() view.Table {
	table := view.Table{Columns: in.columns(1, "model", "covered", "coverage", "right_sign")}
	for _, words := range in.Metrics.Words {
		table.Caption = in.measured("words", in.Name("model", words.Reference), in.Count(words.Polar))
		table.Rows = append(table.Rows, []view.Cell{
			in.model(words.Model), in.count(words.Covered), in.percent(words.Coverage), in.percent(words.Agreement),
		})
	}
	return table
}

func (in Input) emotions() view.Table {
	table := view.Table{Caption: in.measured("emotions"), Columns: in.columns(1, "corpus", "texts", "coverage", "right_emotion", "by_sign")}
	for _, run := range in.Metrics.Emotions {
		table.Rows = append(table.Rows, []view.Cell{
			in.name("corpus", run.Corpus), in.count(run.Texts), in.percent(run.Coverage), in.percent(run.Accuracy), in.percent(run.Baseline),
		})
	}
	return table
}

func (in Input) morphology() view.Table {
	table := view.Table{
		Caption: in.caption("morphology"),
		Columns: in.columns(2, "treebank", "stems", "words", "exact", "related", "negated", "precision", "recall"),
	}
	for _, m := range in.Metrics.Morphology {
		table.Rows = append(table.Rows, []view.Cell{
			{Text: m.Treebank},
			{Text: in.say("stems_" + m.Stems)},
			in.count(m.Words), in.percent(m.ExactShare), in.percent(m.RelatedShare),
			in.count(m.Negated), in.percent(m.Precision), in.percent(m.Recall),
		})
	}
	return table
}

func (in Input) corpora() view.Table {
	table := view.Table{Caption: in.caption("corpora"), Columns: in.columns(2, "corpus", "split", "train", "test", "leaked")}
	half := func(counts [3]int) view.Cell {
		if counts == [3]int{} {
			return absent
		}
		cell := in.count(counts[0] + counts[1] + counts[2])
		cell.Detail = in.Count(counts[0]) + " · " + in.Count(counts[1]) + " · " + in.Count(counts[2])
		return cell
	}
	for _, corpus := range in.Metrics.Corpora {
		split := corpus.Split
		if in.Metrics.NeverTrainedOn(corpus.Name) {
			split = "test"
		} else if corpus.Test == [3]int{} {
			split = "train"
		}
		table.Rows = append(table.Rows, []view.Cell{
			in.name("corpus", corpus.Name), {Text: in.say("split_" + split)},
			half(corpus.Train), half(corpus.Test), in.count(corpus.Leaked),
		})
	}
	return table
}

func (in Input) reliability() []view.Exhibit {
	bins, texts := in.Metrics.Reliability, 0
	for _, bin := range bins {
		texts += bin.Texts
	}
	if texts == 0 {
		return nil
	}
	pixels := func(share float64) int { return int(math.Round(share * view.PlotSize)) }
	plot := view.Plot{
		Caption: in.measured("reliability", in.Name("model", in.Metrics.Lexicon.Default), in.Count(texts)),
		XTitle:  in.T("column.score"), YTitle: in.T("column.observed"),
	}
	for _, share := range []float64{0, 0.25, 0.5, 0.75, 1} {
		plot.XTicks = append(plot.XTicks, view.Tick{At: pixels(share), Label: in.Signed(2*share-1, -1)})
		plot.YTicks = append(plot.YTicks, view.Tick{At: pixels(share), Label: in.Percent(share, 0)})
	}
	table := view.Table{Caption: in.measured("bins"), Columns: in.columns(0, "score", "observed", "texts")}
	var line []string
	for _, bin := range bins {
		if bin.Texts == 0 {
			continue
		}
		score := view.Number(in.Signed(bin.Score, 2), bin.Score)
		point := view.Point{
			X: pixels((bin.Score + 1) / 2), Y: view.PlotSize - pixels(bin.Observed), Class: view.Tone(bin.Score),
			Radius: 2 + int(14*math.Sqrt(metrics.Share(bin.Texts, texts))),
			Title:  in.say("bin", in.Count(bin.Texts), score.Text, in.Percent(bin.Observed, 1)),
		}
		plot.Points, line = append(plot.Points, point), append(line, fmt.Sprintf("%d,%d", point.X, point.Y))
		table.Rows = append(table.Rows, []view.Cell{score, in.percent(bin.Observed), in.count(bin.Texts)})
	}
	plot.Line = strings.Join(line, " ")
	return []view.Exhibit{plot, fold(in.say("bins_fold"), table)}
}
