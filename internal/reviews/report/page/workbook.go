package page

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/xlsx"
)

// The widths of columns, in characters.
const narrow, medium, wide = 13, 28, 90

// WriteWorkbook writes sheets of figures, and one of the scored rows.
func (p Page) WriteWorkbook(w io.Writer) error {
	b := &book{wording: wording{Resources: p.Resources}, report: p.Report, out: xlsx.NewWriter(w)}
	b.summary(p.summary())
	b.findings()
	b.topics()
	b.groups()
	b.months()
	b.changes()
	b.stars()
	b.targets()
	b.rows(p.Report.Scored)
	if b.err != nil {
		return b.err
	}
	return b.out.Close()
}

// book keeps the first error, and writes nothing after it.
type book struct {
	wording
	report *report.Report
	out    *xlsx.Writer
	err    error
}

func (b *book) sheet(name string, columns ...[]xlsx.Column) {
	if b.err == nil {
		b.err = b.out.AddSheet(b.T(name), slices.Concat(columns...))
	}
}

func (b *book) row(cells ...[]any) {
	if b.err == nil {
		b.err = b.out.AddRow(slices.Concat(cells...)...)
	}
}

func cells(values ...any) []any { return values }

// columns are headed by messages.
func (b *book) columns(width int, keys ...string) (columns []xlsx.Column) {
	for _, key := range keys {
		columns = append(columns, xlsx.Column{Name: b.T(key), Width: max(width, len([]rune(b.T(key)))+4)})
	}
	return columns
}

func (b *book) shareColumns(key string) []xlsx.Column {
	return b.columns(narrow, key, "share", "share_low", "share_high")
}

func shareCells(s report.Share) []any {
	if s.Of == 0 {
		return cells(0, nil, nil, nil)
	}
	return cells(s.Count, xlsx.Percent(s.Value()), xlsx.Percent(s.Low), xlsx.Percent(s.High))
}

// tallyColumns are the verdicts, and then each topic's complaints.
func (b *book) tallyColumns() []xlsx.Column {
	columns := slices.Concat(b.columns(narrow, "reviews", "positive", "neutral", "mixed"), b.shareColumns("negative"))
	for _, topic := range b.report.Ranked() {
		columns = append(columns, xlsx.Column{Name: b.T("negative_count", b.Topic(topic.Topic)), Width: medium})
	}
	return columns
}

func (b *book) tallyCells(t report.Tally) []any {
	row := append(cells(t.Reviews, t.Labels.Positive, t.Labels.Neutral, t.Labels.Mixed), shareCells(t.Negative)...)
	for _, topic := range b.report.Ranked() {
		row = append(row, t.Topic(topic.Topic).Negative)
	}
	return row
}

func (b *book) summary(lines [][2]string) {
	b.sheet("summary", b.columns(medium, "kind"), b.columns(2*wide, "summary"))
	for _, line := range lines {
		b.row(cells(line[0], line[1]))
	}
}

func (b *book) findings() {
	b.sheet("findings", b.columns(2*medium, "finding"), b.columns(narrow, "side", "topic"), b.shareColumns("reviews"),
		b.columns(narrow, "cost", "share_low", "share_high", "cost_per_review", "new_since"), b.columns(medium, "concentrated_in"), b.columns(wide, "quote"))
	for _, f := range b.report.Findings {
		cost, quote := cells(nil, nil, nil, nil), ""
		if c := f.Cost; c != nil {
			cost = cells(c.Points, c.Low, c.High, c.PerReview)
		}
		if f.Quote.Review != nil {
			quote = f.Quote.Text()
		}
		var groups []string
		for _, group := range f.Groups {
			groups = append(groups, group.Name)
		}
		b.row(cells(f.Name, b.T("kind_"+string(f.Kind)), b.Topic(f.Topic)), shareCells(f.Share), cost, cells(f.NewSince.String(), strings.Join(groups, "; "), quote))
	}
}

func (b *book) findingsOf(r *report.Review) string {
	var numbers []int
	for _, o := range r.Opinions {
		numbers = append(numbers, o.Finding)
	}
	slices.Sort(numbers)
	var names []string
	for _, number := range numbers {
		if number > 0 {
			names = append(names, b.report.Findings[number-1].Name)
		}
	}
	return strings.Join(slices.Compact(names), "; ")
}

func (b *book) topics() {
	b.sheet("topics", b.columns(medium, "topic"), b.shareColumns("complaints"), b.shareColumns("praise"))
	for _, topic := range b.report.Topics {
		b.row(cells(b.Topic(topic.Topic)), shareCells(b.report.Complaints(topic.Topic)), shareCells(b.report.Praise(topic.Topic)))
	}
}

func (b *book) groups() {
	if len(b.report.Groups) == 0 {
		return
	}
	b.sheet("groups", []xlsx.Column{{Name: b.report.Columns.By, Width: medium}}, b.columns(medium, "standing", "stands_out"), b.tallyColumns())
	for _, group := range b.report.Groups {
		b.row(cells(b.Group(group.Name), b.T("standing_"+string(group.Standing)), b.topicNames(group.StandsOut)), b.tallyCells(group.Tally))
	}
}

func (b *book) topicNames(topics []string) string {
	names := make([]string, len(topics))
	for i, topic := range topics {
		names[i] = b.Topic(topic)
	}
	return strings.Join(names, ", ")
}

func (b *book) months() {
	if len(b.report.Months) == 0 {
		return
	}
	b.sheet("by_month", b.columns(narrow, "period"), b.tallyColumns())
	for _, month := range b.report.Months {
		b.row(cells(month.Month.String()), b.tallyCells(month.Tally))
	}
}

func (b *book) changes() {
	changes := b.report.AllChanges()
	if len(changes) == 0 {
		return
	}
	b.sheet("changes_sheet", b.columns(medium, "what_changed", "group"), b.columns(narrow, "from", "to", "reviews"), b.shareColumns("during"), b.shareColumns("otherwise"))
	for _, c := range changes {
		what := b.T("negative_reviews")
		if c.Topic != "" {
			what = b.Topic(c.Topic)
		} else if c.Finding != nil {
			what = c.Finding.Name
		}
		b.row(cells(what, c.Group, c.From.String(), c.To.String(), c.During.Of), shareCells(c.During), shareCells(c.Otherwise))
	}
}

func (b *book) stars() {
	if len(b.report.Stars) == 0 {
		return
	}
	b.sheet("stars", b.columns(narrow, "stars"), b.shareColumns("with_complaint"), b.tallyColumns())
	for _, rating := range b.report.Stars {
		b.row(cells(rating.Stars), shareCells(rating.Complaining), b.tallyCells(rating.Tally))
	}
}

func (b *book) targets() {
	b.sheet("targets", b.columns(medium, "topic", "target"), b.columns(narrow, "complaints", "praise"))
	for _, topic := range b.report.Topics {
		for _, target := range b.report.Targets[topic.Topic] {
			b.row(cells(b.Topic(topic.Topic), target.Lemma, target.Negative, target.Positive))
		}
	}
}

// rows holds no other column of the files than the page does. A file and a line lead back to the rest.
func (b *book) rows(rows []*report.Review) {
	used := b.report.Columns
	columns := slices.Concat(b.columns(narrow, "file", "line"), b.columns(wide, "text"))
	for _, name := range []string{used.By, used.Date, used.Stars} {
		if name != "" {
			columns = append(columns, xlsx.Column{Name: name, Width: narrow})
		}
	}
	b.sheet("reviews", columns, b.columns(narrow, "counted_apart", "verdict", "score"), b.columns(medium, "complaints", "praise"), b.columns(wide, "findings"))
	for i := 0; i < len(rows) && b.err == nil; i++ {
		r := rows[i]
		row := cells(r.File, int(r.Line), r.Text.String())
		for _, column := range []struct {
			name  string
			value any
		}{{used.By, r.Group}, {used.Date, r.Date.String()}, {used.Stars, starsCell(r)}} {
			if column.name != "" {
				row = append(row, column.value)
			}
		}
		if r.Excluded != report.Counted {
			b.row(row, cells(b.T("excluded_"+r.Excluded.String())))
		} else {
			b.row(row, cells(nil, b.T(string(r.Label())), r.Score().Float(), b.topicsOn(r, engine.Negative), b.topicsOn(r, engine.Positive), b.findingsOf(r)))
		}
		if b.err != nil {
			b.err = fmt.Errorf("%s: line %d: %w", r.File, r.Line, b.err)
		}
	}
}

func starsCell(r *report.Review) any {
	if !r.Rated {
		return nil
	}
	return int(r.Stars)
}

func (b *book) topicsOn(r *report.Review, side engine.Label) string {
	var topics []string
	for _, o := range r.Opinions {
		if o.Side() == side && !slices.Contains(topics, o.Topic) {
			topics = append(topics, o.Topic)
		}
	}
	return b.topicNames(topics)
}
