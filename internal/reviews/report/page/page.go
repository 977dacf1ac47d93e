// Package page writes a report out: as a workbook, or as HTML that reads without its script, which only
// adds the search of quotes. The command line and the playground both draw with it.
//
// The browser's programs are compiled offline from the standard library alone, which rules templ out, and
// html/template would add a third to their download. So markup.go fills in the patterns.
package page

import (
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
	Style, Script, Policy string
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

// WriteDocument writes a file that needs no other.
func (p Page) WriteDocument(w io.Writer) error {
	d := newDrawing(p)
	_, err := io.WriteString(w, string(d.fill(`<!DOCTYPE html>
<html lang="{}" data-language="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{}">
<meta name="robots" content="noindex">
<title>{}</title>
<style>{}</style>
</head>
<body>
<header class="masthead"><span class="brand">{}</span><span class="note">{kind}</span></header>
<main>{}</main>
<script type="module">{}</script>
</body>
</html>
`, p.Interface, p.Language, p.Policy, d.title(), html(p.Style), p.Site, d.article(), html(p.Script))))
	return err
}

// WriteArticle writes the document's content, for a page that has the style and the script already.
func (p Page) WriteArticle(w io.Writer) error {
	_, err := io.WriteString(w, string(newDrawing(p).article()))
	return err
}

// WriteJSON writes the counts, without the reviews' words.
func (p Page) WriteJSON(w io.Writer) error { return p.Report.WriteJSON(w, p.Things) }

// summary returns the page's answers and its method as plain text, each after its heading.
func (p Page) summary() (lines [][2]string) {
	d := newDrawing(p)
	answers := []answer{{d.title(), words(d.subtitle())}}
	for _, item := range d.memo() {
		answers = append(answers, answer{item.Name.Text, item.Text.then(d.say("quoted", words(item.Quote.Clause)))})
	}
	for _, a := range slices.Concat(answers, []answer{{d.T("findings"), d.coverage()}}, d.answers(), d.method()) {
		lines = append(lines, [2]string{a.Heading, a.Text.String()})
	}
	return lines
}

// drawing turns a report into words and markup.
type drawing struct {
	wording
	page   Page
	report *report.Report
	// A link names a topic, a target or a group by its number in one of these.
	topics, targets, groups numbering
}

func newDrawing(p Page) *drawing {
	d := &drawing{wording: wording{p.Resources}, page: p, report: p.Report}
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

func (d *drawing) article() html {
	sample := d.report.Sample(quotesBudget, groupsShown, sizeInPage)
	return inLines(d.fill(`<article class="report">
<header><h1>{}</h1><p class="note">{}</p></header>
<div class="opening">
<div>{}<p class="note">{}</p></div>
<div>{}<p class="note">{} <span class="with-script">{click_hint}</span></p></div>
</div>
{}
<section class="method"><h2>{method}</h2>{}</section>
`,
		d.title(), d.subtitle(), d.memoList(), d.coverage(), d.answerList(d.answers()), d.caveat(),
		d.findingsSection()+d.topicsSection()+d.trendSection()+d.groupsSection()+d.starsSection()+d.voicesSection(),
		d.answerList(append(d.method(), d.whatIsHeld(len(sample)))))) + d.quotesDialog(sample) + "</article>"
}

func (d *drawing) answerList(answers []answer) html {
	return d.fill(`<dl class="answers">{}</dl>`, each(answers, func(a answer) html {
		return d.fill("<div><dt>{}</dt><dd>{}</dd></div>", a.Heading, a.Text)
	}))
}
