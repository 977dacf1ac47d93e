package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/charset"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/xlsx"
)

// withAdvice adds the flag that cures an error in reading a file.
func withAdvice(err error) error {
	unclear, isUnclear := errors.AsType[*table.LayoutError](err)
	_, aboutLabelColumn := errors.AsType[table.LabelColumnError](err)
	_, aboutColumn := errors.AsType[*delimited.ColumnError](err)
	switch {
	case isUnclear:
		return usagef("%w\n%s", err, howToSettle(unclear))
	case aboutLabelColumn:
		return usagef("%w\nName one with --label-column", err)
	case aboutColumn || errors.Is(err, table.ErrNotText):
		return usagef("%w\nName one with --column", err)
	case errors.Is(err, table.ErrLabels):
		return usagef("%w, as in --labels 0=negative,1=neutral,2=positive or --labels 1-4=negative,5-6=neutral,7-10=positive", err)
	case overfillsWorkbook(err):
		return fmt.Errorf("%w; write CSV instead", err)
	case errors.Is(err, charset.ErrIsUTF8):
		return usagef("%w\nLeave --encoding out", err)
	case errors.Is(err, charset.ErrEncoding):
		return fmt.Errorf("%w\nSave it as UTF-8, or name its encoding: --encoding windows-1254 for Excel's Turkish CSV, "+
			"--encoding utf-16le for UTF-16 with no byte order mark", err)
	}
	return err
}

func overfillsWorkbook(err error) bool {
	return errors.Is(err, xlsx.ErrLongCell) || errors.Is(err, xlsx.ErrFull)
}

func howToSettle(unclear *table.LayoutError) string {
	switch unclear.Question {
	case table.WhichSheet:
		return "Name one with --sheet"
	case table.WhichHeader:
		return fmt.Sprintf("Say --header %d if it is, --header none if the file has no header, or --header N for another line", unclear.HeaderLine)
	}
	advice := "Name one with --column"
	if len(unclear.TextColumns) > 1 {
		var flags []string
		for _, column := range unclear.TextColumns {
			flags = append(flags, "--column "+shellName(unclear.Columns, column))
		}
		advice += ", or join several into one text: " + strings.Join(flags, " ")
		advice += "\nName a column of nothing but praise with --likes, and one of complaints with --dislikes"
	}
	if unclear.HeaderLine > 0 {
		advice += "\nIf those are not the columns' names, say --header none, or --header N for the line that has them"
	}
	return advice
}

// shellName names a column so that it can be pasted into any shell: by its number, if quotes would not do.
func shellName(columns []string, column int) string {
	name := columns[column]
	if quoted := strconv.Quote(name); name != "" && name[0] != '-' && !strings.ContainsAny(quoted, "$`!%\\") {
		return quoted
	}
	return strconv.Itoa(column + 1)
}
