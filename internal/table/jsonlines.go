package table

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/duygu-lexicon/duygu/internal/table/delimited"
)

// keySample is how many records the columns of JSON Lines are gathered from.
const keySample = 1000

// jsonLines reads an object a line, with a column for each key.
type jsonLines struct {
	lines     *delimited.Lines
	columns   []string
	positions map[string]int
}

func (f *File) startJSONLines(text io.Reader) error {
	reader := jsonLines{lines: delimited.NewLines(text), positions: map[string]int{}}
	var sample []Record
	f.Kind, f.layout = JSONLines, &delimited.Table{}
	for size := 0; len(sample) < keySample && size < delimited.MaxRow/4; {
		record, err := reader.next(true)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		sample, size = append(sample, record), size+len(record.Object)
		f.layout.Sample = append(f.layout.Sample, Row{Line: record.Line, Cells: record.cells})
	}
	if len(sample) == 0 {
		return delimited.ErrNoRows
	}
	f.layout.Columns = reader.columns
	f.next = func() (record Record, err error) {
		if len(sample) > 0 {
			record, sample = sample[0], sample[1:]
			record.cells = append(record.cells, make([]string, len(f.Columns)-len(record.cells))...)
		} else if record, err = reader.next(false); err != nil {
			return Record{}, err
		}
		record.Text = record.cells[f.TextColumn]
		return record, nil
	}
	return nil
}

// next reads an object. Its new keys become columns while gathering.
func (j *jsonLines) next(gathering bool) (Record, error) {
	record, err := j.nextObject()
	if err != nil {
		return Record{}, err
	}
	record.cells = make([]string, len(j.columns))
	gjson.Parse(record.Object).ForEach(func(key, value gjson.Result) bool {
		position, listed := j.positions[key.Str]
		switch {
		case listed:
			record.cells[position] = cellOf(value)
		case gathering:
			j.positions[key.Str] = len(j.columns)
			j.columns, record.cells = append(j.columns, key.Str), append(record.cells, cellOf(value))
		default:
			record.Unlisted = key.Str
		}
		return true
	})
	return record, nil
}

func (j *jsonLines) nextObject() (Record, error) {
	for {
		text, line, err := j.lines.Next()
		switch text = strings.TrimSpace(text); {
		case err != nil:
			return Record{}, err
		case text == "":
			continue
		case text[0] == '[':
			err = errors.New("a JSON array, where JSON Lines has an object a line; convert it with jq -c '.[]'")
		case text[0] != '{' || !gjson.Valid(text):
			err = errors.New(`not a JSON object on one line, such as {"text": "çok güzel"}`)
		default:
			return Record{Line: line, Object: text}, nil
		}
		return Record{}, &delimited.Error{Line: line, Err: err}
	}
}

func cellOf(value gjson.Result) string {
	if value.Type == gjson.String || value.Type == gjson.Null {
		return value.Str
	}
	return value.Raw
}

// CheckListed refuses records with a key that the file's columns have no place for.
func (f *File) CheckListed(records []Record) error {
	for i := range records {
		if key := records[i].Unlisted; key != "" {
			return f.fault(records[i].Line, fmt.Errorf("the key %q has no column, since the first records lack it; write JSON Lines instead", key))
		}
	}
	return nil
}
