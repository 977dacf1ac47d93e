// Package page draws a report as HTML that reads without its script, which only adds the search
// of quotes. The command line and the playground both draw with it.
//
// It uses html/template, unlike the site: the browser's programs are compiled from embedded
// sources with no network, and so from the standard library alone.
package page

import (
	_ "embed"
	"html/template"
	"io"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/reviews/report"
)

// Resources are what a page takes from the project. The playground downloads them as JSON.
type Resources struct {
	// Site is the project's title, Interface the page's language, and Language that of the reviews.
	Site, Interface, Language string
	// Messages are the catalogue's area "report".
	Messages map[string]string
	// Topics are names, by id.
	Topics map[string]string
	// Things are the targets that the topics list.
	Things []string
	// Accuracy is by model. One that a user tuned has none.
	Accuracy map[string][]Measure
	// Style and Script go into a saved page, under a Policy that allows them and nothing else.
	Style  template.CSS
	Script template.JS
	Policy string
}

// Measure is how often a model was right in one evaluation.
type Measure struct {
	// Kind picks the message that says what was measured.
	Kind    string
	Corpora string
	// Opposite counts the positive texts that were taken for negative, and the reverse.
	Right, Opposite, Of int
}

// Page is a report, and the name of the model that scored its reviews.
type Page struct {
	Report *report.Report
	Model  string
	Resources
}

//go:embed page.tmpl
var source string

// WriteDocument writes a file that needs no other.
func (p Page) WriteDocument(w io.Writer) error { return p.write(w, "document") }

// WriteArticle writes the document's content, for a page that has the style and the script already.
func (p Page) WriteArticle(w io.Writer) error { return p.write(w, "article") }

// WriteJSON writes the counts, without the reviews' words.
func (p Page) WriteJSON(w io.Writer) error { return p.Report.WriteJSON(w, p.Things) }

// summary returns the page's answers and its method as plain text, each after its heading.
func (p Page) summary() (lines [][2]string) {
	d := newDrawing(p)
	answers := []answer{{d.title(), plain(d.subtitle())}}
	for _, item := range d.memo() {
		answers = append(answers, answer{item.Name.Text, item.Text.then(d.say("quoted", plain(item.Quote.Clause)))})
	}
	for _, a := range slices.Concat(answers, []answer{{d.T("findings"), d.coverage()}}, d.answers(), d.method()) {
		lines = append(lines, [2]string{a.Heading, a.Text.String()})
	}
	return lines
}

func (p Page) write(w io.Writer, name string) error {
	d := newDrawing(p)
	parsed, err := template.New("").Funcs(template.FuncMap{"t": d.T, "language": func() string { return p.Language }}).Parse(source)
	if err != nil {
		return err
	}
	return parsed.ExecuteTemplate(w, name, d.view())
}

// drawing turns a report into the plain values that the template shows.
type drawing struct {
	Words
	page   Page
	report *report.Report
	// A link names a topic, a target or a group by its number in one of these.
	topics, targets, groups numbering
}

func newDrawing(p Page) *drawing {
	d := &drawing{Words: Words{p.Resources}, page: p, report: p.Report}
	for _, topic := range d.report.Topics {
		d.topics.add(topic.Topic)
		for _, target := range d.report.Targets[topic.Topic] {
			d.targets.add(target.Lemma)
		}
	}
	for _, group := range d.shownGroups() {
		d.groups.add(group.Name)
	}
	return d
}

type view struct {
	Resources
	Title    string
	Subtitle string
	Memo     []memoItem
	Coverage phrase
	Findings []findingsView
	Answers  []answer
	Caveat   phrase
	// Topics has the leading topics, and MoreTopics, which is folded away, the rest.
	Topics, MoreTopics topicsTable
	// RareTopics is the number of topics that are not shown.
	RareTopics int
	Trend      *trendView
	Groups     *groupsView
	Stars      *starsView
	Voices     []voice
	// MoreVoices are those of the rarer topics, which are folded away.
	MoreVoices []voice
	Method     []answer
	Quotes     quotesView
}

func (d *drawing) view() view {
	quotes, voices := d.quotes(), d.voices()
	topics, moreTopics := d.topicRows()
	open := min(len(voices), topicsCompared)
	return view{
		Resources: d.Resources, Title: d.title(), Subtitle: d.subtitle(),
		Memo: d.memo(), Coverage: d.coverage(), Findings: d.findingsViews(), RareTopics: len(d.report.Topics) - len(voices),
		Answers: d.answers(), Caveat: d.caveat(), Topics: topics, MoreTopics: moreTopics,
		Trend: d.trend(), Groups: d.groupsView(), Stars: d.stars(),
		Voices: voices[:open], MoreVoices: voices[open:],
		Method: append(d.method(), d.whatIsHeld(len(quotes.Data.Quotes))), Quotes: quotes,
	}
}
