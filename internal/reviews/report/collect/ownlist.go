package collect

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// mostOwn keeps a file of reviews that was given by mistake from being taken for a list.
const mostOwn = 1000

// The columns, and their names: ours first, and then the others that are understood, folded.
const ownName, ownExamples, ownReplaces, ownHide = 0, 1, 2, 3

var ownColumns = [][]string{
	{"name", "finding", "ad", "bulgu"}, {"examples", "example", "phrases", "ornekler", "ornek"},
	{"replaces", "merges", "yerine"}, {"hide", "hidden", "gizle"},
}

// ReadOwnList reads the analyst's own list of findings from any kind of table. Lines of one name are one finding.
func ReadOwnList(content []byte, fileName, encoding string) ([]findings.Own, error) {
	file, columns, err := openOwnList(content, fileName, encoding)
	if err != nil {
		return nil, err
	}
	var list []findings.Own
	for {
		record, err := file.Next()
		if errors.Is(err, io.EOF) {
			return list, nil
		} else if err != nil {
			return nil, err
		}
		own, err := parseOwn(func(column int) string { return record.Cell(columns[column]) })
		if err == nil && len(list) == mostOwn {
			err = fmt.Errorf("a list may have up to %d findings", mostOwn)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", fileName, record.Line, err)
		}
		if i := slices.IndexFunc(list, func(o findings.Own) bool { return o.Name == own.Name && o.Hidden == own.Hidden }); i >= 0 {
			list[i].Examples, list[i].Merges = append(list[i].Examples, own.Examples...), append(list[i].Merges, own.Merges...)
		} else {
			list = append(list, own)
		}
	}
}

// openOwnList returns the index of each of the list's columns in the file, or -1.
func openOwnList(content []byte, fileName, encoding string) (file *table.File, columns []int, err error) {
	for _, heading := range ownColumns[ownName] {
		file, err = table.Open(bytes.NewReader(content), fileName, table.Options{Columns: []string{heading}, Encoding: encoding})
		if _, lacking := errors.AsType[*delimited.ColumnError](err); !lacking {
			break
		}
	}
	if _, lacking := errors.AsType[*delimited.ColumnError](err); lacking {
		return nil, nil, fmt.Errorf("%s: a list of findings starts with the header name,examples,replaces,hide", fileName)
	} else if err != nil {
		return nil, nil, err
	}
	for _, names := range ownColumns {
		columns = append(columns, slices.IndexFunc(file.Columns, func(c string) bool { return slices.Contains(names, delimited.Fold(c)) }))
	}
	return file, columns, nil
}

func parseOwn(cell func(column int) string) (findings.Own, error) {
	text := func(column int) string {
		if guarded, ok := strings.CutPrefix(cell(column), "'"); ok && delimited.IsFormula(guarded) {
			return guarded
		}
		return strings.TrimSpace(cell(column))
	}
	phrases := func(column int) (parts []string) {
		for part := range strings.FieldsFuncSeq(text(column), func(r rune) bool { return r == '|' || r == '\n' }) {
			if part = strings.TrimSpace(part); part != "" {
				parts = append(parts, part)
			}
		}
		return parts
	}
	own := findings.Own{Name: text(ownName), Examples: phrases(ownExamples), Merges: phrases(ownReplaces)}
	own.Hidden = !slices.Contains([]string{"", "no", "hayir", "false", "yanlis", "0"}, delimited.Fold(text(ownHide)))
	switch {
	case own.Name == "":
		return own, errors.New("the finding has no name")
	case own.Examples == nil && own.Merges == nil && !own.Hidden:
		return own, fmt.Errorf("%q needs examples, findings that it replaces, or yes under hide", own.Name)
	}
	return own, nil
}

// WriteOwnList writes a list as CSV that Excel opens.
func WriteOwnList(w io.Writer, list []findings.Own) error {
	out := delimited.AppendRow([]byte(delimited.BOM), ',', "name", "examples", "replaces", "hide")
	for _, own := range list {
		hidden := ""
		if own.Hidden {
			hidden = "yes"
		}
		out = delimited.AppendRow(out, ',', own.Name, strings.Join(own.Examples, " | "), strings.Join(own.Merges, " | "), hidden)
	}
	_, err := w.Write(out)
	return err
}
