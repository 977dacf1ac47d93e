package delimited

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/stats"
)

// ColumnError says that a column could not be found, and lists those that there are.
type ColumnError struct {
	// Problem is the first half of the message.
	Problem string
	Columns []string
}

func (e *ColumnError) Error() string {
	names := make([]string, len(e.Columns))
	for i := range names {
		names[i] = ColumnName(e.Columns, i)
	}
	return e.Problem + "; the columns are " + Listed(names, ", ")
}

// Listed quotes names for a message, which stays short whatever a file holds.
func Listed(names []string, between string) string {
	const most = 100
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, fmt.Sprintf("%.300q", name))
	}
	if len(names) > most {
		quoted = append(quoted, "and "+strconv.Itoa(len(names)-most)+" more")
	}
	return strings.Join(quoted, between)
}

// ColumnName returns a column's own name or, if it has none, one made from its number.
func ColumnName(columns []string, column int) string { return cmp.Or(columns[column], Unnamed(column)) }

// Unnamed returns the name of a column, counted from 0, that has none of its own.
func Unnamed(column int) string { return "column " + strconv.Itoa(column+1) }

// Column finds a column by its name, however that is cased or accented, or by its number from 1.
func (t *Table) Column(name string) (int, error) {
	if column := slices.Index(t.Columns, name); column >= 0 {
		return column, nil
	}
	for column, own := range t.Columns {
		if own != "" && Fold(own) == Fold(name) {
			return column, nil
		}
	}
	if n, err := strconv.Atoi(strings.TrimPrefix(name, "column ")); err == nil && n >= 1 && n <= len(t.Columns) {
		return n - 1, nil
	}
	return 0, &ColumnError{Problem: "there is no column " + strconv.Quote(name), Columns: t.Columns}
}

// sentenceWords is the mean number of words from which a column is taken to hold sentences.
const sentenceWords = 2.5

// candidate is a column that may hold the reviews.
type candidate struct {
	column int
	role   role
	words  float64 // in a filled cell, on average
}

// TextColumn finds the one column whose name and content agree that it holds the reviews.
// With an error, it returns those that might.
func (t *Table) TextColumn() (likely []int, err error) {
	if len(t.Columns) == 1 {
		return []int{0}, nil
	}
	claims := 0
	if candidates := t.candidates(); len(candidates) > 0 {
		best := slices.MaxFunc(candidates, func(a, b candidate) int {
			return cmp.Or(compareBools(a.isNamed(), b.isNamed()), cmp.Compare(a.words, b.words))
		})
		for _, other := range candidates {
			if other != best && !other.rivals(best) {
				continue
			}
			if claims++; other == best || other.words > 0 {
				likely = append(likely, other.column)
			}
		}
	}
	if claims != 1 {
		return likely, &ColumnError{Problem: "cannot tell which column holds the text", Columns: t.Columns}
	}
	return likely, nil
}

func (c candidate) isNamed() bool { return c.role == textRole && c.words > 0 }

// rivals reports whether a column has as good a claim as the best one.
func (c candidate) rivals(best candidate) bool {
	switch {
	case c.role == partRole || best.role == partRole || c.role == vagueRole && best.role == unknownRole:
		return true
	case c.words == 0: // Named for text and empty, though perhaps only in the first rows.
		return !best.isNamed()
	case best.isNamed() && !c.isNamed():
		return c.words >= sentenceWords && c.words > best.words
	}
	return c.words >= sentenceWords || best.words < sentenceWords
}

// candidates are the columns that hold words or are named for text, unless their name or content says otherwise.
func (t *Table) candidates() []candidate {
	var all []candidate
	for column, name := range t.Columns {
		role, content := roleOf(name), t.contentOf(column)
		switch {
		case role == otherRole || t.hints.usualShape(t.Sample, column) == figure && len(t.hints.Values) > 0:
		case role == textRole && content.cells == 0, content.words > 0 && (role == textRole || !content.isProperNames()):
			all = append(all, candidate{column, role, content.meanWords()})
		}
	}
	return all
}

// HoldsSentences reports whether any column that may hold the reviews has sentences.
func (t *Table) HoldsSentences() bool {
	return slices.ContainsFunc(t.candidates(), func(c candidate) bool { return c.words >= sentenceWords })
}

// NamesText reports whether a column that is named for reviews has words in it.
func (t *Table) NamesText() bool { return slices.ContainsFunc(t.candidates(), candidate.isNamed) }

// content counts what is in a column's first rows. Numbers, dates, codes and addresses are not words.
type content struct {
	cells, words int
	// later counts the words that do not start their cell, and capitalised those of them that are Like This.
	later, capitalised int
}

func (t *Table) contentOf(column int) (c content) {
	for _, row := range t.Sample {
		first := true
		for field := range strings.FieldsSeq(row.Cell(column)) {
			if first {
				c.cells++
			}
			if isWord(field) {
				c.add(field, first)
			}
			first = false
		}
	}
	return c
}

func isWord(field string) bool {
	return strings.ContainsFunc(field, unicode.IsLetter) && !strings.ContainsAny(field, "0123456789@_") && !strings.Contains(field, "://")
}

func (c *content) add(word string, first bool) {
	if c.words++; first {
		return
	}
	c.later++
	if initial, _ := utf8.DecodeRuneInString(word); unicode.IsUpper(initial) && strings.ContainsFunc(word, unicode.IsLower) {
		c.capitalised++
	}
}

func (c content) meanWords() float64 { return stats.Ratio(c.words, c.cells) }

// isProperNames is true of people, products and places: "Kadın Siyah Kazak".
func (c content) isProperNames() bool { return c.capitalised*2 > c.later }

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
