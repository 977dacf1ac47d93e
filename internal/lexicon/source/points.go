package source

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

// pointTexts gathers reviews. Other people's have their points in a file apart, under a hash of the text.
type pointTexts struct {
	column string
	// labels has the rows of that file which no text has claimed yet.
	labels  map[string]table.Row
	name    string
	reviews []lexical.PointedReview
	texts   int
}

var pointFormats = formats[*pointTexts]{
	config.Table:  {each: readPointTable, raw: true},
	config.Lines:  {each: textsOf(readLines)},
	config.CoNLLU: {each: textsOf(readCoNLLUTexts)},
	config.Marked: {each: readMarked},
}

// Points reads the reviews of a source that have their points marked.
func (r Reader) Points(c config.PointSet) (lexical.PointSet, error) {
	into := &pointTexts{column: c.Column, labels: map[string]table.Row{}, name: c.Labels}
	if c.Labels != "" {
		f, err := r.load(c.Labels, "", false)
		if err != nil {
			return lexical.PointSet{}, err
		}
		for number, line := range f.lines() {
			if hash, points, _ := strings.Cut(line, "\t"); hash != "review" {
				into.labels[hash] = table.Row{Line: number, Cells: strings.Fields(points)}
			}
		}
	}
	if err := pointFormats.read(r, c.Input, into, func() int { return into.texts }); err != nil {
		return lexical.PointSet{}, err
	}
	if len(into.labels) > 0 {
		return lexical.PointSet{}, fmt.Errorf("%s: %d of its reviews are not in %s", c.Labels, len(into.labels), strings.Join(c.Files, ", "))
	}
	return lexical.PointSet{Name: c.Name, Reviews: into.reviews}, nil
}

// ReviewHash is the name under which a review's points are stored. Its white space must have been collapsed.
func ReviewHash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:6])
}

// storedPoint is a start and an end in code points, and a label: 0-20:-quality,design/thin-fabric.
var storedPoint = regexp.MustCompile(`^(\d+)-(\d+):(.+)$`)

// add keeps a text if it has labels.
func (p *pointTexts) add(text string) error {
	text, p.texts = collapsed(text), p.texts+1
	hash := ReviewHash(text)
	row, labelled := p.labels[hash]
	if !labelled {
		return nil
	}
	delete(p.labels, hash)
	review, runes := lexical.PointedReview{Text: text}, []rune(text)
	for _, cell := range row.Cells {
		parts := append(storedPoint.FindStringSubmatch(cell), "", "", "", "")
		start, _ := strconv.Atoi(parts[1])
		end, _ := strconv.Atoi(parts[2])
		point, ok := labelledPoint(parts[3])
		if !ok || start >= end || end > len(runes) {
			return fmt.Errorf("%s: line %d: %q is no point of this review; one looks like 0-20:-quality", p.name, row.Line, cell)
		}
		point.Span = lexical.Span{Start: len(string(runes[:start])), End: len(string(runes[:end]))}
		review.Points = append(review.Points, point)
	}
	p.reviews = append(p.reviews, review)
	return nil
}

// labelledPoint reads a kind, some topics and perhaps an issue: -quality,design/thin-fabric.
func labelledPoint(label string) (_ lexical.Point, ok bool) {
	if len(label) < 2 {
		return lexical.Point{}, false
	}
	kind := map[byte]learnt.Kind{'-': learnt.Complaint, '+': learnt.Praise, '?': learnt.Request}[label[0]]
	topics, issue, _ := strings.Cut(label[1:], "/")
	return lexical.Point{Kind: kind, Topics: strings.Split(topics, ","), Issue: issue}, kind != learnt.None
}

func readPointTable(into *pointTexts, f file) error {
	file, err := table.Open(strings.NewReader(f.content), f.name, table.Options{Encoding: f.encoding, Columns: []string{into.column}})
	for err == nil {
		var record table.Record
		if record, err = file.Next(); err == nil {
			err = into.add(record.Cell(file.TextColumns[0]))
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// textsOf reads a corpus's format for its texts alone.
func textsOf(read func(*examples, file) error) func(*pointTexts, file) error {
	return func(into *pointTexts, f file) error {
		var e examples
		err := read(&e, f)
		for i := 0; err == nil && i < len(e.rows); i++ {
			err = into.add(e.rows[i].Text)
		}
		return err
	}
}

// readMarked reads a review a line, with its points in braces and their targets in brackets: {-quality [Kumaşı] çok ince}.
func readMarked(into *pointTexts, f file) error {
	for number, line := range f.lines() {
		review, ok := parseMarked(line)
		if !ok {
			return f.fault(number, "the marks are malformed; a point looks like {-quality [Kumaşı] çok ince}")
		}
		into.reviews, into.texts = append(into.reviews, review), into.texts+1
	}
	return nil
}

func parseMarked(line string) (_ lexical.PointedReview, ok bool) {
	review := lexical.PointedReview{MarksTargets: true}
	var point lexical.Point
	// Each mark may come only after some of the others.
	previous, mayFollow := byte('}'), map[byte]string{'{': "}", '[': "{]", ']': "[", '}': "{]"}
	for {
		at := strings.IndexAny(line, "{}[]")
		if at < 0 {
			review.Text += line
			return review, previous == '}'
		}
		mark := line[at]
		if strings.IndexByte(mayFollow[mark], previous) < 0 {
			return review, false
		}
		review.Text, line, previous = review.Text+line[:at], line[at+1:], mark
		switch here := len(review.Text); mark {
		case '{':
			var label string
			label, line, _ = strings.Cut(line, " ")
			if point, ok = labelledPoint(label); !ok {
				return review, false
			}
			point.Start = here
		case '[':
			point.Targets = append(point.Targets, lexical.Span{Start: here})
		case ']':
			point.Targets[len(point.Targets)-1].End = here
		case '}':
			point.End = here
			review.Points = append(review.Points, point)
		}
	}
}

// Cases reads the last column of some files of test sentences.
func (r Reader) Cases(paths []string) (texts []string, err error) {
	for _, path := range paths {
		f, err := r.load(path, "", false)
		if err != nil {
			return nil, err
		}
		for _, line := range f.lines() {
			texts = append(texts, line[strings.LastIndexByte(line, '\t')+1:])
		}
	}
	return texts, nil
}
