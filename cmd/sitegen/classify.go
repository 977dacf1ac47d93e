package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/classify"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/support/atomicfile"
)

type classifyCmd struct {
	Files []string `arg:"" optional:"" name:"file" help:"Text, CSV, TSV, XLSX or JSON, gzipped or not (default: standard input, one text a line)."`
	modelFlag
	tableFlags
	Format   *string `enum:"text,jsonl,csv" placeholder:"text|jsonl|csv" help:"How to write the results (default: by the name after -o, else like the input)."`
	Opinions bool    `help:"Show what each text praises and criticises: the topics, the things named, and the clauses."`
	Explain  bool    `help:"Show the words that counted, and the rules that changed them."`
	Output   string  `short:"o" placeholder:"FILE" help:"Write to a .csv, .tsv, .xlsx, .jsonl or .txt file, or with - to standard output."`
}

func (*classifyCmd) Help() string {
	return `Every text gets a label (positive, negative, mixed or neutral) and a score from -1 to 1.
A table keeps its own columns.

Examples:

	echo "Otel hiç güzel değildi" | sitegen classify --explain
	sitegen classify reviews.xlsx --opinions -o scored.xlsx
	sitegen classify survey.csv --column "Ne düşünüyorsunuz?" --encoding windows-1254
	sitegen classify export.json --column review.title --column review.text
	sitegen classify survey.csv --likes Artılar --dislikes "Neyi geliştirmeliyiz?" --opinions
	sitegen classify --model general --format jsonl < reviews.txt`
}

func (c *classifyCmd) Run(ctx context.Context, g *globals) error {
	began := time.Now()
	if c.Output == "-" {
		c.Output = ""
	}
	format, err := c.chosenFormat()
	if err != nil {
		return err
	}
	model, err := c.load(g)
	if err != nil {
		return err
	}
	in, err := openInputs(c.Files)
	if err != nil {
		return err
	}
	defer in.close()
	if c.Output != "" {
		if err := in.checkOutput(c.Output, c.files(g)); err != nil {
			return err
		}
	}

	// Down a pipe, the next program's output would run into ours.
	watched := isTerminal(os.Stderr) && (c.Output != "" || isTerminal(os.Stdout) || isOrdinary(os.Stdout))
	if in.typed() && watched {
		logf("Type a text and press Enter. Ctrl-D ends.")
	}
	if err := in.start(c.options()); err != nil {
		return withAdvice(err)
	}
	hideProgress := func() {}
	if watched && (c.Output != "" || !isTerminal(os.Stdout)) && !in.typed() {
		hideProgress = in.showProgress()
	}
	tally, err := c.classify(ctx, model, in, format)
	hideProgress()
	if errors.Is(err, syscall.EPIPE) {
		return nil
	}
	if err != nil {
		return withAdvice(err)
	}
	in.logNotes()
	logNotes(cmp.Or(c.Output, "standard output"), tally.Notes)
	if watched {
		logf("%s", summary(tally, model, c.Output, time.Since(began)))
	}
	// A program that pipes lines in has an answer to each, and wants no remarks.
	if watched || len(c.Files) > 0 && tally.Foreign > 0 || formatLike(in.tables) != classify.Text {
		logCountedApart(tally)
	}
	return nil
}

func (c *classifyCmd) classify(ctx context.Context, model *engine.Model, in *inputs, format classify.Format) (tally classify.Tally, err error) {
	if format == "" {
		format = formatLike(in.tables)
	}
	job := classify.Job{Model: model, Files: in.tables, Format: format, Explain: c.Explain, Opinions: c.Opinions}
	if c.Output == "" {
		if isTerminal(os.Stdout) && (c.Format == nil || format == classify.Text) {
			job.Format = classify.Terminal
			job.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		}
		return job.Run(ctx, os.Stdout)
	}
	err = atomicfile.Write(c.Output, func(w io.Writer) (err error) {
		tally, err = job.Run(ctx, w)
		return err
	})
	return tally, err
}

var formatOfExtension = map[string]classify.Format{
	".txt":    classify.Text,
	".csv":    classify.ExcelCSV,
	".tsv":    classify.TSV,
	".xlsx":   classify.XLSX,
	".xlsm":   classify.XLSM,
	".jsonl":  classify.JSONLines,
	".ndjson": classify.JSONLines,
	".json":   classify.JSONLines,
}

// chosenFormat is "" if the flags leave the format to the input.
func (c *classifyCmd) chosenFormat() (classify.Format, error) {
	extension := strings.ToLower(filepath.Ext(c.Output))
	named := formatOfExtension[extension]
	// With --format any name will do, but for those that promise what the file would not be.
	misleading := slices.Contains([]string{".xls", ".xlsb", ".ods", ".gz", ".zip", ".pdf", ".html", ".docx"}, extension)
	if c.Output != "" && named == "" && (c.Format == nil || misleading) {
		return "", usagef("cannot write a file named %s; end the name in .xlsx, .csv, .tsv, .jsonl or .txt, or give --format and redirect standard output", c.Output)
	}
	if c.Format == nil {
		return named, nil
	}
	asked := classify.Format(*c.Format)
	switch {
	case named == "" || named == classify.Text || named == asked:
		return asked, nil
	case asked == classify.CSV && (named == classify.ExcelCSV || named == classify.TSV):
		return named, nil
	}
	return "", usagef("--format %s does not go with a file named %s; leave --format out", asked, c.Output)
}

// formatLike returns the format that keeps all of the files' own columns.
func formatLike(files []*table.File) classify.Format {
	has := func(kind table.Kind) bool {
		return slices.ContainsFunc(files, func(file *table.File) bool { return file.Kind == kind })
	}
	switch {
	case has(table.Delimited) || has(table.Workbook):
		return classify.CSV
	case has(table.JSON):
		return classify.JSONLines
	}
	return classify.Text
}
