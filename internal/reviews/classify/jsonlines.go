package classify

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/result"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

// jsonFormat writes each record as an object: its own members, then those of its result.
type jsonFormat struct {
	detail  result.Detail
	own     map[*table.File][]string
	columns []string
	schema  result.Schema
}

// schemaBeside renames the result's members where a record has such members of its own.
func schemaBeside(own []string) result.Schema {
	return result.Schema{Keys: result.RenamedKeys(func(keys ...string) []string { return delimited.ResultColumns(own, keys...) })}
}

func (j Job) newJSONLines() *jsonFormat {
	f := &jsonFormat{detail: result.Detail{Explain: j.Explain, Opinions: j.Opinions}, own: map[*table.File][]string{}, columns: table.Unite(j.Files).Columns}
	for _, name := range f.columns {
		if outer, _, nested := strings.Cut(name, "."); nested {
			f.columns = append(f.columns, outer)
		}
	}
	f.schema = schemaBeside(f.columns)
	for _, file := range j.Files {
		var keys []string
		for column, name := range file.Columns {
			if name == "" || slices.Contains(keys, name) {
				name = strings.TrimSpace(name + " " + delimited.Unnamed(column))
			}
			keys = append(keys, name)
		}
		f.own[file] = keys
	}
	return f
}

func (f *jsonFormat) append(out []byte, file *table.File, record *table.Record, scored *engine.Explanation) []byte {
	if record.Object != "" {
		out = append(out, record.Object[:len(record.Object)-1]...)
	} else {
		out = append(out, '{')
		for column, key := range f.own[file] {
			if cell := delimited.PlainLineEnds(record.Cell(column)); cell != "" || file.Columns[column] != "" {
				out = jsontext.AppendString(jsontext.AppendKey(out, key), cell)
			}
		}
	}
	schema := &f.schema
	if record.Unlisted != "" {
		schema = new(schemaBeside(slices.Concat(f.columns, record.Keys())))
	}
	out = schema.AppendVerdict(out, &scored.Verdict)
	if f.detail.Explain {
		out = schema.AppendExplanation(out, record.Text, scored)
	}
	if f.detail.Opinions {
		out = schema.AppendOpinions(out, record.Text, scored.Opinions)
	}
	return append(out, "}\n"...)
}
