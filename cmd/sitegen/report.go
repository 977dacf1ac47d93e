package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/resources"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/collect"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/page"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/support/atomicfile"
)

type reportCmd struct {
	Files     []string `arg:"" name:"file" help:"Text, CSV, TSV, XLSX or JSON, gzipped or not; - is standard input."`
	Output    string   `short:"o" required:"" placeholder:"FILE" help:"Write to a .html, .xlsx or .json file."`
	By        []string `sep:"none" placeholder:"COLUMN" help:"Compare the values of this column, such as a product or a branch; or file, to compare the files."`
	Date      []string `sep:"none" placeholder:"COLUMN" help:"The column of dates, or none (default: found)."`
	DateOrder *string  `enum:"day-first,month-first" placeholder:"day-first|month-first" help:"How to read 03/04/2025, where no other date settles it."`
	Stars     []string `sep:"none" placeholder:"COLUMN" help:"The column of ratings, or none (default: found)."`
	Scale     string   `placeholder:"LOW-HIGH" help:"The scale of the ratings, such as 1-5 or 0-10 (default: found)."`
	Findings  string   `placeholder:"FILE" help:"Your own list of findings: those to add, rename, merge or hide."`
	NoMask    bool     `help:"Leave phone numbers, e-mail addresses, and identity, card and account numbers as they were typed."`
	Interface *string  `enum:"en,tr" placeholder:"en|tr" help:"The language of the report's own words (default: the project's interface)."`
	modelFlag
	tableFlags
}

func (*reportCmd) Help() string {
	return `The report says what customers complain of and praise, whether that is changing, which group does
worst, and which top ratings hide a complaint. The page is one file that needs no network.

Examples:

	sitegen report reviews.xlsx -o report.html
	sitegen report reviews.csv --by Şube --interface tr -o rapor.html
	sitegen report 2024.csv 2025.csv --date "Yorum Tarihi" --stars Puan -o report.xlsx`
}

// reportWriters are by the extension of the output.
var reportWriters = map[string]func(page.Page, io.Writer) error{
	".html": page.Page.WriteDocument,
	".htm":  page.Page.WriteDocument,
	".json": page.Page.WriteJSON,
	".xlsx": page.Page.WriteWorkbook,
}

func (c *reportCmd) Run(ctx context.Context, g *globals) error {
	write, known := reportWriters[strings.ToLower(filepath.Ext(c.Output))]
	if !known {
		return usagef("cannot write a report to %s; end its name in .html, .xlsx or .json", c.Output)
	}
	model, err := c.load(g)
	if err != nil {
		return err
	}
	debug.SetGCPercent(25) // Every review stays in memory, and the heap need not grow to twice that.
	in, err := openInputs(c.Files)
	if err != nil {
		return err
	}
	defer in.close()
	if err := in.checkOutput(c.Output, append(c.files(g), c.Findings)); err != nil {
		return err
	}
	p := page.Page{Model: filepath.Base(model.Name())}
	if p.Resources, err = c.resources(g, model); err != nil {
		return err
	}
	finder, err := g.finder(model)
	if err != nil {
		return err
	}
	if finder.Own, err = c.ownFindings(); err != nil {
		return err
	}
	if p.Report, err = c.count(ctx, model, in, finder, p.Resources); err != nil {
		return withReportAdvice(err)
	}
	if err := atomicfile.Write(c.Output, func(w io.Writer) error { return write(p, w) }); overfillsWorkbook(err) {
		return fmt.Errorf("%w; write the report as .html instead", err)
	} else if err != nil {
		return err
	}
	logf("Wrote %s. Reviews: %d. Counted apart: %d blank, %d duplicate, %d in another language.",
		c.Output, p.Report.Reviews, p.Report.Blank, p.Report.Duplicates, p.Report.Foreign)
	return nil
}

func (c *reportCmd) count(ctx context.Context, model *engine.Model, in *inputs, finder findings.Finder, resources page.Resources) (*report.Report, error) {
	scale, err := report.ParseScale(c.Scale)
	if err != nil {
		return nil, usagef("--scale %s: %w", c.Scale, err)
	}
	if err := in.start(c.options()); err != nil {
		return nil, err
	}
	batch, err := collect.Job{Files: in.tables, Model: model, Unmasked: c.NoMask, Keep: slices.Concat(c.By, c.Date, c.Stars)}.Score(ctx)
	if err != nil {
		return nil, err
	}
	in.logNotes()
	options := collect.Options{By: c.By, Date: c.Date, Stars: c.Stars, Scale: scale}
	if c.DateOrder != nil {
		options.Order = dates.Order(*c.DateOrder)
	}
	input, err := batch.Arrange(options)
	if err != nil {
		return nil, err
	}
	input.Find, input.Interface = finder.Find, resources.Interface
	offers := batch.Offers()                                          // before counting, so that the batch's columns can be freed
	debug.SetGCPercent(min(max(10_000_000/len(input.Rows), 10), 100)) // about 50 MB of garbage, at any size
	counted := report.Count(input)
	c.logColumns(counted, offers)
	for _, f := range counted.Findings {
		if len(f.Rows) == 0 {
			logf("No review has your finding %q.", f.Name)
		}
	}
	return counted, nil
}

func (c *reportCmd) ownFindings() ([]findings.Own, error) {
	if c.Findings == "" {
		return nil, nil
	}
	content, err := os.ReadFile(c.Findings)
	if err != nil {
		return nil, err
	}
	if utf8.Valid(content) { // --encoding is that of the reviews, and may not be the list's.
		return collect.ReadOwnList(content, c.Findings, "")
	}
	return collect.ReadOwnList(content, c.Findings, string(c.Encoding))
}

// logColumns says which columns were used, and which others could be.
func (c *reportCmd) logColumns(r *report.Report, all []collect.Offers) {
	var offers struct{ By, Date, Stars []string }
	for _, o := range all {
		offers.By, offers.Date, offers.Stars = union(offers.By, o.By.Columns), union(offers.Date, o.Date.Columns), union(offers.Stars, o.Stars.Columns)
	}
	say := func(what, flag string, asked []string, used string, lacking int, offered []string) {
		switch {
		case used != "" && lacking > 0:
			logf("The %s are from %q; reviews with none that can be read: %d.", what, used, lacking)
		case used != "":
			logf("The %s are from %q.", what, used)
		case len(asked) == 0 && len(offered) > 0:
			logf("For %s, add %s with one of [%s].", what, flag, delimited.Listed(offered, " "))
		}
	}
	if unread := r.Columns.UnreadDate; unread != "" && (r.Columns.Date == "" || r.Undated > 0) {
		logf("No dates were read from %q: its cells are no dates with a year.", unread)
		offers.Date = slices.DeleteFunc(offers.Date, func(name string) bool { return name == unread })
	}
	say("dates", "--date", c.Date, r.Columns.Date, r.Undated-len(r.Strays), offers.Date)
	if len(r.Strays) > 0 {
		logf("Stray dates, far from all the others and left out of the trend: %d, such as %s.", len(r.Strays), r.Strays[0])
	}
	if r.Mix != nil {
		logf("The mix of reviews changed from %s, in the share of %q. Changes are tested within each group and file.", r.Mix.From, r.Mix.Group)
	}
	say("stars", "--stars", c.Stars, r.Columns.Stars, r.Unrated, offers.Stars)
	if r.Columns.Stars != "" {
		logf("The ratings are on a scale of %d to %d; --scale sets another.", r.Scale.Low, r.Scale.High)
	}
	if r.Masked > 0 {
		logf("Masked phone numbers, e-mail addresses, and identity, card and account numbers: %d.", r.Masked)
	}
	ungrouped := 0
	if i := slices.IndexFunc(r.Groups, func(g report.Group) bool { return g.Name == "" }); i >= 0 {
		ungrouped = r.Groups[i].Reviews
	}
	say("groups", "--by", c.By, r.Columns.By, ungrouped, offers.By)
}

func union(names, more []string) []string {
	return append(names, slices.DeleteFunc(more, func(name string) bool { return slices.Contains(names, name) })...)
}

func (g *globals) finder(model *engine.Model) (findings.Finder, error) {
	p, err := g.project()
	if err != nil {
		return findings.Finder{}, err
	}
	encoded, err := p.Catalogue(model.Name())
	if err != nil {
		return findings.Finder{}, err
	}
	catalogue, err := findings.Decode(encoded)
	return findings.Finder{Model: model, Catalogue: catalogue}, err
}

func (c *reportCmd) resources(g *globals, model *engine.Model) (page.Resources, error) {
	p, err := g.project()
	if err != nil {
		return page.Resources{}, err
	}
	results, err := p.Results()
	if err != nil {
		return page.Resources{}, err
	}
	settings := p.Config
	if c.Interface != nil {
		settings.Interface = *c.Interface
	}
	return resources.Gather(settings, model.Language().Grammar().Topics, results)
}

var reportAdvice = map[collect.Problem]string{
	collect.NoSuchColumn: "Check the names after --by, --date and --stars. Where headers differ, repeat the flag once for each file",
	collect.NoDates:      "Name another column with --date, or leave the dates out with --date none",
	collect.NoStars:      "Name another column with --stars or another --scale, or leave the stars out with --stars none",
	collect.WhichOrder:   "Say which comes first: --date-order day-first, or --date-order month-first",
	collect.TwoScales:    "Say --scale 1-5 to put the wider ratings on five stars, or --scale 1-10 if all the files are out of ten",
}

func withReportAdvice(err error) error {
	if problem, ok := errors.AsType[*collect.Error](err); ok && reportAdvice[problem.Problem] != "" {
		return usagef("%w\n%s", err, reportAdvice[problem.Problem])
	}
	return withAdvice(err)
}
