package jsondoc

import (
	"slices"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

// asFrame reads an object that is a table in itself, as pandas writes a DataFrame or a Series:
// {"text": ["a"]}, {"text": {"0": "a"}}, {"0": {"text": "a"}} or {"0": "a"}.
func asFrame(name string, keys, values []string) (List, bool) {
	switch {
	case len(values) == 0:
		return List{}, false
	case !slices.ContainsFunc(values, isNot('[')):
		return fromArrays(name, keys, values)
	case slices.ContainsFunc(values, isNot('{')):
		counted := !slices.ContainsFunc(keys, func(key string) bool { return strings.Trim(key, "0123456789") != "" })
		return List{name, func() Cursor {
			return recordsOf("text", numbered(len(values), func(i int) string { return values[i] }), nil)
		}}, counted
	}
	inner, _ := split(values[0])
	lastInner, _ := split(values[len(values)-1])
	alike := len(values) > 1 && slices.Equal(inner, lastInner)
	if areLabels(inner) || alike && slices.ContainsFunc(keys, delimited.IsColumnName) && !slices.ContainsFunc(inner, delimited.IsColumnName) {
		return fromColumns(name, keys, values), true
	}
	return listOf(name, len(values), func(i int) string {
		record := startRecord(i, keys[i])
		for key, value := range Members(values[i]) {
			record = append(jsontext.AppendKey(record, key), value...)
		}
		return oneLine(string(record) + "}")
	}), alike || areLabels(keys)
}

func listOf(name string, records int, record func(i int) string) List {
	return List{name, func() Cursor { return numbered(records, record) }}
}

// areLabels is true of keys that all hold a digit, as those of rows do: 0, R17, a date.
func areLabels(keys []string) bool {
	return len(keys) > 0 && !slices.ContainsFunc(keys, func(key string) bool { return !strings.ContainsAny(key, "0123456789") })
}

// startRecord keeps a row's label, unless that only counts the rows.
func startRecord(row int, label string) []byte {
	if label == strconv.Itoa(row) {
		return []byte{'{'}
	}
	return jsontext.AppendString([]byte(`{"index":`), label)
}

func fromArrays(name string, keys, arrays []string) (List, bool) {
	rows := elements(arrays[0]).count()
	for i, array := range arrays {
		first := elements(array)()
		nested := strings.HasPrefix(first, "{") || strings.HasPrefix(first, "[")
		if nested && (i == 0 || keys[i] == "data") || elements(array).count() != rows {
			return List{}, false
		}
	}
	return List{name, func() Cursor {
		columns := make([]Cursor, len(arrays))
		for i, array := range arrays {
			columns[i] = elements(array)
		}
		return numbered(rows, func(int) string {
			record := []byte{'{'}
			for i, next := range columns {
				record = append(jsontext.AppendKey(record, keys[i]), next()...)
			}
			return oneLine(string(record) + "}")
		})
	}}, true
}

func fromColumns(name string, keys, columns []string) List {
	var records [][]byte
	rowOf := map[string]int{}
	for i, column := range columns {
		for label, value := range Members(column) {
			row, ok := rowOf[label]
			if !ok {
				row, rowOf[label], records = len(records), len(records), append(records, startRecord(len(records), label))
			}
			records[row] = append(jsontext.AppendKey(records[row], keys[i]), value...)
		}
	}
	return listOf(name, len(records), func(row int) string { return oneLine(string(records[row]) + "}") })
}
