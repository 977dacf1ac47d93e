//go:build js && wasm

package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"syscall/js"

	"github.com/duygu-lexicon/duygu/internal/browser/wasm/bridge"
	"github.com/duygu-lexicon/duygu/internal/browser/wasm/loaded"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/collect"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/page"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

// The batch that was scored last stays here, so that another choice of columns need not score it again.
var (
	batch   *collect.Batch
	current page.Page
	finder  findings.Finder
)

// loadResources takes the parsed JSON of a page.Resources. Go's own decoder would swell the download.
func loadResources(given js.Value) any {
	text := func(name string) string { return given.Get(name).String() }
	current.Resources = page.Resources{
		Site: text("Site"), Interface: text("Interface"), Language: text("Language"), Style: text("Style"), Script: text("Script"), Policy: text("Policy"),
		Messages: mapOf(given.Get("Messages"), js.Value.String), Topics: mapOf(given.Get("Topics"), js.Value.String), Things: stringsOf(given.Get("Things")),
		Accuracy: mapOf(given.Get("Accuracy"), func(measures js.Value) []page.Measure { return listOf(measures, measureOf) }),
	}
	return nil
}

func measureOf(m js.Value) page.Measure {
	return page.Measure{
		Kind: m.Get("Kind").String(), Corpora: m.Get("Corpora").String(), Right: m.Get("Right").Int(), Opposite: m.Get("Opposite").Int(), Of: m.Get("Of").Int(),
	}
}

// catalogues has that of each model, by its number.
var catalogues = map[int]findings.Catalogue{}

func loadCatalogue(model int, encoded []byte) any {
	var err error
	catalogues[model], err = findings.Decode(encoded)
	return loaded.Failure(err)
}

// score returns the Verdicts on the sources' rows that have a text, and tells progress how many are done.
func score(sources js.Value, model int, progress js.Value) any {
	files, err := openSources(sources)
	if err != nil {
		return bridge.Failure(refusalOf(err))
	}
	job := collect.Job{Files: files, Model: loaded.Models[model], Progress: func(rows int) { progress.Invoke(rows) }}
	batch, current.Report, current.Model = nil, nil, job.Model.Name()
	finder = findings.Finder{Model: job.Model, Catalogue: catalogues[model]}
	if batch, err = job.Score(context.Background()); err != nil {
		return bridge.Failure(refusalOf(err))
	}
	var labels, scores []any
	for _, row := range batch.Rows() {
		if row.Excluded != report.Blank {
			labels, scores = append(labels, string(row.Label())), append(scores, row.Score().Float())
		}
	}
	return jsontext.Object{"labels", labels, "scores", scores, "offers", jsontext.List(batch.Offers(), offersOf)}
}

func offersOf(o collect.Offers) any {
	offer := func(o collect.Offer) any {
		return jsontext.Object{"columns", jsontext.Strings(o.Columns), "best", jsontext.Strings(o.Best)}
	}
	return jsontext.Object{
		"files", jsontext.List(o.Files, func(file int) any { return file }), "names", jsontext.Strings(o.Names),
		"by", offer(o.By), "date", offer(o.Date), "stars", offer(o.Stars),
	}
}

// reportWriters are by ReportFormat.
var reportWriters = map[string]func(page.Page, io.Writer) error{
	"article": page.Page.WriteArticle,
	"html":    page.Page.WriteDocument,
	"xlsx":    page.Page.WriteWorkbook,
	"json":    page.Page.WriteJSON,
}

// writeReport reports on the batch. It hands the bytes to deliver, and returns the rest of a Report.
func writeReport(options js.Value, format string, own, deliver js.Value) any {
	option := func(name string) string { return options.Get(name).String() }
	names := func(purpose string) []string { return stringsOf(options.Get(purpose)) }
	scale, _ := report.ParseScale(option("scale")) // The form offers only scales; anything else leaves it to the files.
	in, err := batch.Arrange(collect.Options{By: names("by"), Date: names("date"), Stars: names("stars"), Order: dates.Order(option("order")), Scale: scale})
	if problem, ok := errors.AsType[*collect.Error](err); ok {
		return jsontext.Object{"problem", jsontext.Object{"kind", string(problem.Problem), "detail", problem.Detail, "file", problem.File}}
	}
	var content bytes.Buffer
	if err == nil {
		finder.Own = ownList(own)
		in.Find, in.Interface = finder.Find, current.Interface
		current.Report = report.Count(in)
		err = reportWriters[format](current, &content)
	}
	if err != nil {
		return bridge.Failure(refusalOf(err))
	}
	handOver(content.Bytes(), deliver)
	return jsontext.Object{"scale", in.Scale.String(), "unreadDate", in.Columns.UnreadDate, "findings", jsontext.List(current.Report.Findings, findingOf)}
}
