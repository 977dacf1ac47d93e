package delimited

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/support/stats"
)

// sentenceWords is the mean number of words from which a column is taken to hold sentences.
const sentenceWords = 2.5

// candidate is a column that may hold customers' words.
type candidate struct {
	column int
	role   role
	words  float64 // in a filled cell, on average
	// freeText tells answers in a customer's own words from a choice among a few, such as "Evet" or "Kredi kartı".
	freeText bool
}

// TextColumn finds the one column, beside those that are settled, that holds customers' words. If some are
// settled there may be none. With an error, it returns those that likely do.
func (t *Table) TextColumn(settled ...int) (likely []int, err error) {
	if len(t.Columns) == 1 {
		return []int{0}, nil
	}
	candidates := slices.DeleteFunc(t.candidates(), func(c candidate) bool {
		return slices.Contains(settled, c.column) || len(settled) > 0 && !c.freeText && c.role != partRole
	})
	plain := len(settled) > 0
	if len(candidates) > 0 {
		best := slices.MaxFunc(candidates, func(a, b candidate) int {
			return cmp.Or(compareBools(a.isNamed(), b.isNamed()), cmp.Compare(a.words, b.words))
		})
		plain = len(settled) == 0 || best.isNamed()
		for _, c := range candidates {
			if c != best && !c.rivals(best) {
				continue
			}
			plain = plain && c == best
			mayBeStaffs := c.role == asideRole && (best.isNamed() || len(settled) > 0)
			if (c == best || c.words > 0) && !mayBeStaffs {
				likely = append(likely, c.column)
			}
		}
	}
	if !plain {
		return likely, &ColumnError{Problem: "cannot tell which column holds the text", Columns: t.Columns}
	}
	return likely, nil
}

func (c candidate) isNamed() bool { return c.role == textRole && c.words > 0 }

// rivals reports whether a column has a claim beside the best one.
func (c candidate) rivals(best candidate) bool {
	switch {
	case c.role == partRole || best.role == partRole || (c.role == vagueRole || c.role == asideRole) && best.role == unknownRole:
		return true
	case c.words == 0: // Named for text and empty, though perhaps only in the first rows.
		return !best.isNamed()
	}
	return c.freeText || best.words < sentenceWords && (c.isNamed() || !best.isNamed())
}

// candidates are the columns that hold words or are named for text, unless their name or content says otherwise.
func (t *Table) candidates() []candidate {
	var all []candidate
	for column := range t.Columns {
		name := t.nameOf(column)
		role, content := roleOf(name), t.contentOf(column)
		switch {
		case role == otherRole || role == staffRole || t.hints.usualShape(t.Sample, column) == figure && len(t.hints.Values) > 0:
		case column > 0 && strings.HasSuffix(t.Columns[column-1], "criticised"): // the complaint that classify has added
		case role == textRole && content.cells == 0, content.words > 0 && (role == textRole || !content.isProperNames()):
			all = append(all, candidate{column, role, content.meanWords(), content.isFreeText(role == textRole || role == partRole || isQuestion(name))})
		}
	}
	return all
}

// nameOf prefers the question in a second header row to a code such as "Q2" in the first.
func (t *Table) nameOf(column int) string {
	name := t.Columns[column]
	if caption := t.captions.Cell(column); roleOf(name) == unknownRole && !isQuestion(name) && !strings.Contains(caption, "Response") {
		return cmp.Or(caption, name)
	}
	return name
}

// SideOf returns the side that a column's name plainly gives.
func (t *Table) SideOf(column int) Side { return SideOf(t.nameOf(column)) }

// SidedColumns returns the columns of what customers liked and disliked. One that holds
// little or nothing counts only beside another, since it may be a flag or a tally.
func (t *Table) SidedColumns() []int {
	var sided []int
	worded, freeText := 0, false
	for column := range t.Columns {
		if t.SideOf(column) == Unsided || roleOf(t.nameOf(column)) >= staffRole {
			continue
		}
		if content := t.contentOf(column); content.words > 0 {
			sided, worded, freeText = append(sided, column), worded+1, freeText || content.isFreeText(true)
		} else if content.cells == 0 {
			sided = append(sided, column)
		}
	}
	if worded < 2 && !freeText {
		return nil
	}
	return sided
}

// StaffColumns returns those that hold the staff's replies or notes.
func (t *Table) StaffColumns() (columns []int) {
	for column := range t.Columns {
		if roleOf(t.nameOf(column)) == staffRole && t.contentOf(column).words > 0 {
			columns = append(columns, column)
		}
	}
	return columns
}

// HoldsSentences reports whether any column that may hold the reviews has sentences.
func (t *Table) HoldsSentences() bool {
	return slices.ContainsFunc(t.candidates(), func(c candidate) bool { return c.words >= sentenceWords })
}

// NamesText reports whether a column that is named for reviews has words in it.
func (t *Table) NamesText() bool {
	return slices.ContainsFunc(t.candidates(), candidate.isNamed) || len(t.SidedColumns()) > 0
}

// content counts what is in a column's first rows. Numbers, dates, codes and addresses are not words.
type content struct {
	cells, different, words int
	// later counts the words that do not start their cell, and capitalised those of them that are Like This.
	later, capitalised int
	// sentences counts the cells of over four words, which stand out among answers such as "yok".
	sentences int
}

func (t *Table) contentOf(column int) (c content) {
	seen := map[string]bool{}
	for _, row := range t.Sample {
		cell, before := row.Cell(column), c.words
		first := true
		for field := range strings.FieldsSeq(cell) {
			if first {
				c.cells, seen[cell] = c.cells+1, true
			}
			if isWord(field) {
				c.add(field, first)
			}
			first = false
		}
		if c.words-before > 4 {
			c.sentences++
		}
	}
	c.different = len(seen)
	return c
}

func isWord(field string) bool {
	return strings.ContainsFunc(field, unicode.IsLetter) && !strings.ContainsAny(field, "0123456789@_") && !strings.Contains(field, "://") &&
		!strings.EqualFold(field, "true") && !strings.EqualFold(field, "false")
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

// isFreeText is true of sentences, and of shorter cells with two signs of being answers.
func (c content) isFreeText(askedFor bool) bool {
	const mostChoices = 12
	varied := c.different > 2 && c.different*2 > c.cells || c.different > mostChoices
	signs := []bool{askedFor, varied, c.meanWords() >= 1.5, c.sentences*20 > c.cells}
	return c.meanWords() >= sentenceWords || count(signs, func(sign bool) bool { return sign }) > 1
}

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
