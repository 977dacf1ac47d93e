package jsondoc

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

// List is a run of records in a document.
type List struct {
	// Name is the path of keys to it, such as "data.reviews", or "." for the document itself.
	Name string
	// Records gives objects, each on one line, from the first on.
	Records func() Cursor
}

// Lists returns all the runs of records in a document, which may also be several values in a row.
func Lists(document string) ([]List, error) {
	values, arrays, mended := 0, 0, false
	for rest := document; strings.TrimSpace(rest) != ""; values++ {
		value, after := cutValue(rest)
		checked, ok := Checked(value)
		if !ok {
			return nil, syntaxError(document[:len(document)-len(after)-len(value)], checked)
		}
		if value[0] == '[' {
			arrays++
		}
		rest, mended = after, mended || checked != value
	}
	if mended {
		document = withNulls(document)
	}
	if values == 0 {
		return nil, nil
	}
	if first := valuesIn(document)(); values == 1 && first[0] == '{' {
		return listsIn(".", first, 0), nil
	}
	document = strings.TrimRightFunc(document, unicode.IsSpace)
	return []List{{".", func() Cursor {
		if arrays == values { // an array, or one for each page that was scraped
			return recordsOf("text", valuesIn(document).flattened(), nil)
		}
		return recordsOf("text", valuesIn(document), nil)
	}}}, nil
}

func isNot(first byte) func(string) bool { return func(value string) bool { return value[0] != first } }

// MaxDepth is how far records are looked for in an object, and columns in a record.
const MaxDepth = 8

func listsIn(name, object string, depth int) []List {
	keys, values := split(object)
	if list, ok := asFrame(name, keys, values); ok {
		return []List{list}
	}
	var columns []string
	if at := slices.Index(keys, "columns"); at >= 0 && values[at][0] == '[' { // pandas's orient="split"
		columns = slices.Collect(elements(values[at]).All)
	}
	var lists []List
	for i, value := range values {
		path := strings.TrimPrefix(name+"."+keys[i], "..")
		if value[0] == '{' && depth < MaxDepth {
			lists = append(lists, listsIn(path, value, depth+1)...)
		} else if value[0] == '[' {
			lists = append(lists, List{path, func() Cursor { return recordsOf(keys[i], elements(value), columns) }})
		}
	}
	if depth == 0 && (len(lists) == 0 || slices.ContainsFunc(values, func(value string) bool { return value[0] == '"' })) {
		lists = append(lists, List{name, func() Cursor { return valuesIn(object).mapped(oneLine) }}) // It may be a lone record.
	}
	return lists
}

func split(object string) (keys, values []string) {
	for key, value := range Members(object) {
		keys, values = append(keys, key), append(values, value)
	}
	return keys, values
}

// recordsOf makes a record of each value: of an array by its columns, and of a lone text by the key.
func recordsOf(key string, values Cursor, columns []string) Cursor {
	return values.mapped(func(value string) string {
		switch value[0] {
		case '{':
			return oneLine(value)
		case '[':
			return recordOfCells(elements(value), columns)
		}
		return string(jsontext.AppendKey([]byte{'{'}, key)) + value + "}"
	})
}

func recordOfCells(cells Cursor, columns []string) string {
	record, column := []byte{'{'}, 0
	for cell := range cells.All {
		key := delimited.Unnamed(column)
		if column < len(columns) && columns[column][0] == '"' {
			key = Unquote(columns[column])
		}
		record, column = append(jsontext.AppendKey(record, key), cell...), column+1
	}
	return oneLine(string(record) + "}")
}

func oneLine(object string) string {
	var compact bytes.Buffer
	if !strings.ContainsAny(object, "\r\n") || json.Compact(&compact, bytesOf(object)) != nil {
		return object
	}
	return compact.String()
}
