// Package wordlist reads the tables in which people keep words: seeds, scores, dictionaries.
package wordlist

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/charset"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// otherNames are what people call a word list's columns, besides their proper names.
var otherNames = map[string][]string{
	"english":     {"ingilizce"},
	"translation": {"turkish", "turkce", "ceviri"},
	"term":        {"word", "kelime", "sozcuk", "terim"},
	"word":        {"term", "kelime", "sozcuk", "terim"},
	"score":       {"weight", "tone", "polarity", "value", "puan", "skor"},
}

// Read reads a word list, such as seeds or a dictionary, with any separator. Rows that start
// with # are comments. A header that names the columns may give them in any order, among others,
// and under a title; without one they are taken in order.
//
// Each row has one cell for each of columns, composed and with single spaces. Errors begin with name.
func Read(r io.Reader, name, encoding string, columns ...string) ([]delimited.Row, error) {
	rows, err := readList(r, encoding, columns)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, charset.AdviseSaving(err))
	}
	return rows, nil
}

// ParseNumber reads a finite number, with a decimal point or a decimal comma.
func ParseNumber(cell string) (float64, error) {
	x, ok := delimited.Number(cell)
	if !ok {
		return 0, fmt.Errorf("%q is not a number such as 0.5 or -0,25", cell)
	}
	return x, nil
}

func readList(r io.Reader, encoding string, columns []string) ([]delimited.Row, error) {
	decoded, err := charset.Unchecked(r, encoding)
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(decoded)
	if err != nil {
		return nil, err
	}
	text := string(content)
	layout, err := findListLayout(text, columns)
	if err != nil {
		return nil, err
	}
	all, err := listRows(text, layout.separator, math.MaxInt)
	if err != nil {
		return nil, err
	}
	rows := all[:0]
	for _, row := range all[layout.skip:] {
		// A stray comma or semicolon shifts the cells, but a tab is there on purpose: before a note.
		if err := row.CheckWidth(layout.width); err != nil && layout.separator != delimited.Tab {
			return nil, err
		}
		cells := make([]string, len(columns))
		for i, position := range layout.positions {
			cells[i] = norm.NFC.String(singleSpaced(row.Cell(position)))
		}
		rows = append(rows, delimited.Row{Line: row.Line, Cells: cells})
	}
	return rows, nil
}

func singleSpaced(cell string) string {
	if !strings.ContainsFunc(cell, unicode.IsSpace) {
		return cell
	}
	return strings.Join(strings.Fields(cell), " ")
}

func listRows(text string, separator byte, n int) ([]delimited.Row, error) {
	scanner := delimited.ScanString(text, separator)
	scanner.Comments = true
	return delimited.Take(scanner.Next, n)
}

// listLayout says where in a word list the wanted columns are.
type listLayout struct {
	separator byte
	skip      int // rows, up to and with the header
	width     int
	positions []int
}

func findListLayout(text string, columns []string) (listLayout, error) {
	bare := listLayout{separator: delimited.Tab, width: len(columns)}
	for position := range columns {
		bare.positions = append(bare.positions, position)
	}
	var missing error
	mostSplit := 0
	for _, separator := range delimited.Separators {
		rows, _ := listRows(text, separator, 200) // A fault is reported when the list is read in earnest.
		split := 0
		for i, row := range rows {
			positions, found := findNames(row, columns)
			// Several names make a header even under a long licence. A lone column's name may be a word
			// in the list, too: a title is set off by an empty line.
			if found == len(columns) && (found > 1 || i == 0 || i <= delimited.MaxAbove && row.Line > rows[i-1].Line+1) {
				return listLayout{separator, i + 1, len(row.Cells), positions}, nil
			}
			if i == 0 && found == row.Reach() {
				problem := fmt.Sprintf("there is no column %q", columns[slices.Index(positions, -1)])
				missing = &delimited.Error{Line: row.Line, Err: &delimited.ColumnError{Problem: problem, Columns: row.Cells}}
			}
			// In a list of one column, a comma splits nothing unless it ends the row.
			if len(row.Cells) > 1 && (len(columns) > 1 || row.Reach() == 1) {
				split++
			}
		}
		if split > mostSplit && split*2 > len(rows) {
			bare.separator, mostSplit = separator, split
		}
	}
	return bare, missing
}

// findNames returns the position of each column's name in a row, or -1, and how many it found.
func findNames(row delimited.Row, columns []string) (positions []int, found int) {
	names := make([]string, len(row.Cells))
	for i, cell := range row.Cells {
		if !strings.ContainsAny(cell, string(delimited.Separators)) {
			names[i] = delimited.Fold(cell)
		}
	}
	for _, column := range columns {
		position := slices.Index(names, delimited.Fold(column))
		if position < 0 {
			position = slices.IndexFunc(names, func(name string) bool { return slices.Contains(otherNames[column], name) })
		}
		if position >= 0 {
			found++
		}
		positions = append(positions, position)
	}
	return positions, found
}
