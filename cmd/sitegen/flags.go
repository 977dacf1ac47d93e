package main

import (
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/charset"
)

// modelFlag chooses the model that a command scores with.
type modelFlag struct {
	Model string `placeholder:"NAME" help:"tuned (the default), open, general, tsd-s, tsd-p, tsd-h, those three with -max, beam, one that you tuned, or the path of a word list."`
}

func (f modelFlag) load(g *globals) (*engine.Model, error) {
	// Nearly all that loading allocates is kept, so collecting garbage would only delay the first answer.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	p, err := g.project()
	if err != nil {
		return nil, err
	}
	model, err := p.Model(f.Model)
	if err != nil {
		return nil, err
	}
	warnings, err := p.UnmatchedOverrides(model.Language())
	warn(warnings...)
	return model, err
}

// files returns those that load may read: a model that is given by its path, and the project's lists and models.
func (f modelFlag) files(g *globals) []string {
	files := []string{f.Model}
	if p, err := g.project(); err == nil && p.Dir != "" {
		for _, pattern := range []string{p.Language + "/*", p.Language + "/release/*", p.Language + "/release/*/*", "tuned/*"} {
			names, _ := fs.Glob(os.DirFS(p.Dir), pattern) // The patterns are well-formed.
			for _, name := range names {
				files = append(files, p.Path(name))
			}
		}
	}
	return files
}

// rawString takes an argument byte for byte. Kong's own way leads through JSON, which spoils a file's name that is not UTF-8.
func rawString(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("string")
	if err == nil {
		target.SetString(token.String())
	}
	return err
}

// tableFlags say how to read a user's file.
type tableFlags struct {
	Column   []string     `sep:"none" placeholder:"NAME" help:"The name or number of the column that holds the text (default: found). Repeat it to join a title and a body."`
	Likes    []string     `sep:"none" placeholder:"COLUMN" help:"A column of what customers liked, whose answers are all praise; or none (default: found)."`
	Dislikes []string     `sep:"none" placeholder:"COLUMN" help:"A column of what they disliked, whose answers are all complaints; or none (default: found)."`
	Header   headerLine   `placeholder:"N|none" help:"The line of the header, or none (default: found)."`
	Sheet    string       `placeholder:"NAME" help:"The workbook's sheet, or the key of a list in JSON (default: found)."`
	Encoding encodingName `placeholder:"NAME" help:"The encoding, such as windows-1254 (default: UTF-8, or UTF-16 with a byte order mark)."`
}

type encodingName string

func (name encodingName) Validate() error { return charset.Check(string(name)) }

type headerLine int

func (h *headerLine) Decode(ctx *kong.DecodeContext) error {
	const last = 10_000 // The rows above the header are held in memory.
	token, err := ctx.Scan.PopValue("header")
	if err != nil {
		return err
	}
	line, err := strconv.Atoi(token.String())
	if strings.EqualFold(token.String(), "none") {
		line = table.NoHeader
	} else if err != nil || line < 1 || line > last {
		return fmt.Errorf(`must be a line from 1 to %d, or "none"`, last)
	}
	*h = headerLine(line)
	return nil
}

func (f tableFlags) options() table.Options {
	return table.Options{Columns: f.Column, Likes: f.Likes, Dislikes: f.Dislikes, Header: int(f.Header), Sheet: f.Sheet, Encoding: string(f.Encoding)}
}

// labelledFlags name a file of labelled texts, and say how to read it.
type labelledFlags struct {
	File string `arg:"" help:"CSV, TSV, XLSX or JSON with a column of texts and one of labels."`
	tableFlags
	LabelColumn string            `placeholder:"NAME" help:"The name or number of the column that holds the labels (default: found)."`
	Labels      map[string]string `mapsep:"," placeholder:"0=negative,..." help:"What the labels mean, if they are not Turkish or English words, or stars. Ranges work too: 7-10=positive."`
}

func (f labelledFlags) read() (*table.Labelled, error) {
	file, err := openInput(f.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	name := inputName(file)
	labelled, err := table.ReadLabelled(file, name, table.LabelOptions{Options: f.options(), LabelColumn: f.LabelColumn, Labels: f.Labels})
	if err != nil {
		return nil, withAdvice(err)
	}
	labelled.DropBlank()
	logf("%s: %s, and the labels in %q", name, labelled.Choice, labelled.LabelColumn)
	logNotes(name, labelled.Notes)
	if len(labelled.Examples) == 0 {
		return nil, fmt.Errorf("%s: no row has both a text and a label in the column %q; name others with --column and --label-column", name, labelled.LabelColumn)
	}
	return labelled, nil
}

func logNotes(file string, notes []string) {
	for _, note := range notes {
		logf("%s: %s", file, note)
	}
}
