package page

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
	"github.com/duygu-lexicon/duygu/internal/support/plain"
)

// quotesBudget is the bytes that a page spends on reviews. With the rest, it stays small enough to send by e-mail.
const quotesBudget = 6 << 20

// quotesDialog lists the reviews behind a number. The names and values of its form are those of a selection.
func (d *drawing) quotesDialog(sample []*report.Review) html {
	first, more := d.filters()
	days := d.fill(`<label>{from}<input type="date" name="from"></label><label>{to}<input type="date" name="to"></label>`)
	return d.fill(`<dialog class="quotes" aria-labelledby="quotes-title">
<div>
<div class="quotes-top"><h2 id="quotes-title">{reviews}</h2><button type="button" class="button" data-close>{close}</button></div>
<form>
<div class="filters"><label>{search}<input type="search" name="words" spellcheck="false" autocomplete="off"></label>{}</div>
<details><summary>{more_filters}</summary><div class="filters">{}{}</div></details>
</form>
<p class="note"><span role="status"></span> <span class="basis"></span></p>
<ol></ol>
<button type="button" class="button" data-more>{show_more}</button>
</div>
<script type="application/json" id="messages-quotes">{}</script>
<script type="application/json" id="quotes-data">{}</script>
</dialog>`, first, more, when(d.report.Span.From != 0, days), inScript(d.scriptMessages()), inScript(d.quotesData(sample)))
}

func (d *drawing) scriptMessages() []byte {
	out := []byte("{")
	for _, key := range slices.Sorted(maps.Keys(d.Messages)) {
		if name, ok := strings.CutPrefix(key, "script_"); ok {
			out = jsontext.AppendString(jsontext.AppendKey(out, name), d.Messages[key])
		}
	}
	return append(out, '}')
}

// quotesData writes the Data of web/report/quotes.ts.
func (d *drawing) quotesData(sample []*report.Review) []byte {
	out := fmt.Appendf(nil, `{"ranked":%d,"sampled":%t,"quotes":`, len(d.report.Ranked()), len(sample) < d.report.Reviews)
	return append(jsontext.AppendArray(out, sample, d.appendQuote), '}')
}

func (d *drawing) appendQuote(out []byte, r *report.Review) []byte {
	text := r.Text.String()
	out = jsontext.AppendString(append(out, `{"text":`...), text)
	out = jsontext.AppendString(jsontext.AppendKey(out, "label"), string(r.Label()))
	if r.Date != 0 {
		out = jsontext.AppendString(jsontext.AppendKey(out, "date"), r.Date.String())
	}
	if r.Rated {
		out = strconv.AppendInt(jsontext.AppendKey(out, "stars"), int64(r.Stars), 10)
	}
	if group := d.groups.numbers[r.Group]; group > 0 {
		out = strconv.AppendInt(jsontext.AppendKey(out, "group"), int64(group), 10)
	}
	// Opinions are in order, so each offset in UTF-16 is found from the one before.
	bytes, units := 0, 0
	offset := func(to int) int {
		units += utf16Length(text[min(bytes, to):to]) - utf16Length(text[to:max(bytes, to)])
		bytes = to
		return units
	}
	var opinions [][]int
	for _, o := range r.Opinions {
		numbers := []int{d.topics.numbers[o.Topic], d.targets.numbers[o.Target], o.Side().Sign(), int(o.Clarity), offset(int(o.Start)), offset(int(o.End))}
		if o.Finding > 0 {
			numbers = append(numbers, o.Finding)
		}
		opinions = append(opinions, numbers)
	}
	return append(jsontext.AppendArray(jsontext.AppendKey(out, "opinions"), opinions, jsontext.AppendInts), '}')
}

func utf16Length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// sizeInPage is no less than a review's bytes as JSON.
func sizeInPage(r *report.Review) int {
	const perReview, perOpinion, perEscape = 90, 34, len(`\u003c`) - 1
	text := r.Text.String()
	size := perReview + len(text) + perEscape*strings.Count(text, "\u0085") + perOpinion*r.NumOpinions()
	for _, b := range []byte(text) {
		if b < ' ' || b == '"' || b == '\\' || b == '<' || b == '>' || b == '&' || b == "\u2028"[0] {
			size += perEscape
		}
	}
	return size
}

func (d *drawing) filters() (first, more html) {
	option := func(value, text string) html { return d.fill(`<option value="{}">{}</option>`, value, text) }
	filter := func(name, label string, options html) html {
		return when(options != "", d.fill(`<label>{}<select name="{}"><option value="">{any}</option>{}</select></label>`, label, name, options))
	}
	numbered := func(n numbering, name func(string) string) html {
		return each(n.names, func(key string) html { return option(n.of(key), plain.Shorten(name(key), 2*longestName)) })
	}
	found := each(d.report.Findings, func(f *report.Finding) html { return option(strconv.Itoa(f.Number), f.Name) })
	sides := option(string(engine.Negative), d.T("complaints")) + option(string(engine.Positive), d.T("praise")) + option(string(engine.Request), d.T("requests"))
	labels := each(report.Labels, func(label engine.Label) html { return option(string(label), d.T(string(label))) })
	stars := each(d.report.Stars, func(r report.Rating) html { return option(strconv.Itoa(r.Stars), d.rating(r.Stars)) })

	first = filter("finding", d.T("finding"), found) + filter("topic", d.T("topic"), numbered(d.topics, d.Topic)+option("listed", d.T("any_listed")))
	more = filter("side", d.T("side"), sides) + filter("target", d.T("target"), numbered(d.targets, func(lemma string) string { return lemma })) +
		filter("label", d.T("verdict"), labels) + filter("group", d.report.Columns.By, numbered(d.groups, d.Group)) + filter("stars", d.T("stars"), stars)
	return first, more
}
