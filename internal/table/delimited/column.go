package delimited

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// textNames are the folded names that plainly mean a column of reviews.
var textNames = strings.Fields(`
	text texts review reviews reviewtext reviewbody comment comments commenttext body content message
	feedback sentence tweet tweets fulltext
	metin metinler yorum yorumlar yorumu yorummetni musteriyorumu gorus gorusler geribildirim
	degerlendirme icerik mesaj cumle`)

// ColumnError says that a column could not be found, and lists those that there are.
type ColumnError struct {
	// Problem is the first half of the message.
	Problem string
	Columns []string
}

func (e *ColumnError) Error() string {
	names := make([]string, len(e.Columns))
	for i, name := range e.Columns {
		if name == "" {
			name = Unnamed(i)
		}
		names[i] = strconv.Quote(name)
	}
	return e.Problem + "; the columns are " + strings.Join(names, ", ")
}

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
	return 0, &ColumnError{"there is no column " + strconv.Quote(name), t.Columns}
}

// TextColumn finds the column of that name or, given "", the one that plainly holds the texts.
func (t *Table) TextColumn(name string) (int, error) {
	if name != "" {
		return t.Column(name)
	}
	var named, hinted, sentences, worded []int
	for column, own := range t.Columns {
		own = Fold(own)
		words := t.meanWords(column)
		if slices.Contains(textNames, own) && (words > 0 || !t.holdsNumbers(column)) {
			named = append(named, column)
		}
		if words >= 1.5 && hintsAtText(own) {
			hinted = append(hinted, column)
		}
		if words >= 2.5 {
			sentences = append(sentences, column)
		}
		if words > 0 || len(t.Columns) == 1 {
			worded = append(worded, column)
		}
	}
	// The strongest kind of sign decides, and it must point to one column alone.
	for _, candidates := range [][]int{named, hinted, sentences, worded} {
		if len(candidates) == 1 {
			return candidates[0], nil
		}
		if len(candidates) > 1 {
			break
		}
	}
	return 0, &ColumnError{"cannot tell which column holds the text", t.Columns}
}

// hintsAtText reports whether a column's name holds a name for texts, as "Müşteri Yorumu" does.
func hintsAtText(name string) bool {
	name = Fold(name)
	return slices.ContainsFunc(textNames, func(part string) bool { return strings.Contains(name, part) })
}

// meanWords is the mean number of words in a column's filled cells. Numbers and dates have none.
func (t *Table) meanWords(column int) float64 {
	words, cells := 0, 0
	for _, row := range t.Sample {
		if cell := row.Cell(column); !isBlank(cell) {
			cells++
			for field := range strings.FieldsSeq(cell) {
				if strings.ContainsFunc(field, unicode.IsLetter) && !strings.ContainsFunc(field, unicode.IsDigit) {
					words++
				}
			}
		}
	}
	return float64(words) / float64(max(cells, 1))
}

func (t *Table) holdsNumbers(column int) bool {
	return slices.ContainsFunc(t.Sample, func(row Row) bool { return isNumber(row.Cell(column)) })
}

// Fold reduces a name or a label to lower-case letters and digits without Turkish accents,
// so that "Görüş", "GORUS" and "görüş:" are one.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		r = unicode.ToLower(r)
		if i := slices.Index(accented, r); i >= 0 {
			return rune(plain[i])
		}
		return r
	}, name)
}

var accented = []rune("çğıöşüâîû")

const plain = "cgiosuaiu"
