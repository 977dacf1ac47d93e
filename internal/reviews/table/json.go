package table

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/jsondoc"
)

const (
	// MaxDocument is the most bytes of JSON that are read as a whole. JSON Lines have no limit.
	MaxDocument = 256 << 20
	// keySample is how many records the columns are gathered from.
	keySample = 1000
	maxKeys   = 2000
)

// Why JSON cannot be read, besides jsondoc.ErrSyntax.
var (
	ErrLargeDocument = fmt.Errorf("past the limit of %d MB for one JSON document; write it as JSON Lines, an object a line", MaxDocument>>20)
	ErrNotText       = errors.New("holds a list or an object, not a text; name a member that holds a text, or export one review a record")
)

func startsJSON(head string) bool {
	start := strings.Join(strings.Fields(head[:min(len(head), 64)]), "")
	return strings.HasPrefix(start, `{"`) || strings.HasPrefix(start, `[{"`)
}

// startJSON streams JSON Lines, and reads any other JSON as a whole.
func (f *File) startJSON(text io.Reader, namedLines bool, options Options) error {
	const longestSniffedLine = 1 << 20
	buffered := bufio.NewReaderSize(text, longestSniffedLine)
	head, _ := buffered.Peek(longestSniffedLine) // A failure comes up again when the stream is read.
	first, rest, _ := strings.Cut(strings.TrimSpace(string(head)), "\n")
	first, f.Kind = strings.TrimSpace(first), JSON
	if _, whole := jsondoc.Checked(first); strings.HasPrefix(first, "{") && whole && (namedLines || rest != "") {
		return f.startObjects(objectLines(delimited.NewLines(buffered)), options.names())
	}
	document, err := readDocument(buffered)
	if err != nil {
		return err
	}
	if !utf8.ValidString(document) || strings.Contains(first, "\x00") {
		return delimited.ErrEncoding
	}
	lists, err := jsondoc.Lists(document)
	if err != nil {
		return err
	}
	sheets := make([]sheet, len(lists))
	for i, list := range lists {
		sheets[i] = sheet{name: list.Name, sample: func() (*delimited.Table, error) {
			trial := File{byRecord: true}
			err := trial.startObjects(objectsOf(list), options.names())
			return trial.layout, err
		}}
	}
	options.everySheet = false
	chosen, err := f.chooseSheet(sheets, options)
	if err != nil {
		return err
	}
	f.byRecord = true
	return f.startObjects(objectsOf(lists[chosen[0]]), options.names())
}

// readDocument reads in pieces, since a buffer that grows would leave four times its size behind.
func readDocument(r io.Reader) (string, error) {
	var pieces []string
	for size := 0; size <= MaxDocument; {
		piece, err := io.ReadAll(io.LimitReader(r, 1<<20))
		if err != nil || len(piece) == 0 {
			return strings.Join(pieces, ""), err
		}
		pieces, size = append(pieces, string(piece)), size+len(piece)
	}
	return "", ErrLargeDocument
}

// objectSource gives records with only their Line and Object, and then io.EOF.
type objectSource func() (Record, error)

func objectLines(lines *delimited.Lines) objectSource {
	return func() (Record, error) {
		for {
			text, line, err := lines.Next()
			if err != nil {
				return Record{}, err
			}
			if text = strings.TrimSpace(strings.TrimPrefix(text, delimited.BOM)); text == "" {
				continue
			}
			object, ok := jsondoc.Checked(text)
			if !ok || object[0] != '{' {
				return Record{}, &delimited.Error{Line: line, Err: fmt.Errorf(`%w, with an object such as {"text": "çok güzel"} on each line`, jsondoc.ErrSyntax)}
			}
			return Record{Line: line, Object: object}, nil
		}
	}
}

// objectsOf numbers the records, since a document may be all on one line.
func objectsOf(list jsondoc.List) objectSource {
	next, taken := list.Records(), 0
	return func() (Record, error) {
		object := next()
		if object == "" {
			return Record{}, io.EOF
		}
		taken++
		return Record{Line: taken, Object: object}, nil
	}
}

// startObjects finds the columns of records or, where those hold lists of reviews, of the lists' items.
func (f *File) startObjects(next objectSource, asked []string) error {
	sample, err := sampleObjects(next)
	for depth := 0; err == nil && depth < jsondoc.MaxDepth; depth++ {
		list, nested := sample.nestedReviews(asked)
		if !nested {
			break
		}
		f.Notes = append(f.Notes, fmt.Sprintf("each item of %q is a row, with the members beside that list as further columns", list.key))
		sample, err = sampleObjects(f.unnested(list, sample.next))
	}
	if err != nil {
		return err
	}
	f.layout = sample.table
	f.next = func() (Record, error) {
		record, err := sample.next()
		if err != nil {
			return Record{}, err
		}
		sample.keys.fill(&record)
		return record, f.setTextOfObject(&record, sample.keys.kinds)
	}
	return nil
}

// objectSample is the first records of a source, and the table that they make.
type objectSample struct {
	records []Record
	rest    objectSource
	keys    *keyColumns
	table   *delimited.Table
}

func sampleObjects(next objectSource) (*objectSample, error) {
	keys := &keyColumns{positions: map[string]int{}, parents: map[string]bool{}, gathering: true}
	s := &objectSample{rest: next, keys: keys, table: &delimited.Table{}}
	for size := 0; len(s.records) < keySample && size < delimited.SampleBytes; {
		record, err := next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		s.records, size = append(s.records, record), size+len(record.Object)
		keys.fill(&record)
		for column, kind := range keys.kinds {
			if !strings.ContainsRune(`"-0123456789`, rune(kind)) {
				record.cells[column] = "" // The source of a list must not pass for words.
			}
		}
		s.table.Sample = append(s.table.Sample, Row{Line: record.Line, Cells: record.cells})
	}
	if len(keys.names) == 0 {
		return nil, delimited.ErrNoRows
	}
	s.table.Columns, keys.gathering = keys.names, false
	return s, nil
}

// next is the source again, from its start.
func (s *objectSample) next() (record Record, _ error) {
	if len(s.records) == 0 {
		return s.rest()
	}
	record, s.records = s.records[0], s.records[1:]
	return record, nil
}

// setTextOfObject takes only strings for text.
func (f *File) setTextOfObject(record *Record, kinds []byte) error {
	for i, column := range f.TextColumns {
		switch kinds[column] {
		case '"':
			record.addText(record.cells[column], f.Sides[i])
		case '{', '[':
			return f.at(record.Line, fmt.Errorf("%q %w", f.Columns[column], ErrNotText))
		}
	}
	return nil
}

// keyColumns gives each member a column. Those of a nested object are named like "review.text".
type keyColumns struct {
	names     []string
	positions map[string]int
	parents   map[string]bool // the names of nested objects
	gathering bool            // new members still get columns
	kinds     []byte          // the first byte of each value in the last record, or 0
}

func (k *keyColumns) fill(record *Record) {
	record.cells, k.kinds = make([]string, len(k.names)), append(k.kinds[:0], make([]byte, len(k.names))...)
	k.fillFrom(record, "", record.Object, 0)
}

func (k *keyColumns) fillFrom(record *Record, prefix, object string, depth int) {
	for key, value := range jsondoc.Members(object) {
		name, room := prefix+key, k.gathering && len(k.names) < maxKeys
		position, listed := k.positions[name]
		if listed {
			k.kinds[position] = value[0]
		}
		switch {
		case value[0] == '{' && (k.parents[name] || room && depth < jsondoc.MaxDepth && strings.Contains(value, `"`)):
			k.parents[name] = true
			k.fillFrom(record, name+".", value, depth+1)
		case listed:
			record.cells[position] = cellOf(value)
		case value == "null" && k.parents[name]:
		case room:
			k.positions[name], k.names = len(k.names), append(k.names, name)
			record.cells, k.kinds = append(record.cells, cellOf(value)), append(k.kinds, value[0])
		default:
			record.Unlisted = name
		}
	}
}

func cellOf(value string) string {
	switch value[0] {
	case '"':
		return jsondoc.Unquote(value)
	case 'n':
		return ""
	}
	return value
}
