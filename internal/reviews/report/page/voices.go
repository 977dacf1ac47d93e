package page

import (
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/support/plain"
)

// targetsNamed is the most targets that are listed for one side of a topic.
const targetsNamed = 3

func tone(label engine.Label) string {
	switch label {
	case engine.Negative:
		return "neg"
	case engine.Positive:
		return "pos"
	}
	return "neu"
}

func (d *drawing) voicesSection() html {
	topics := d.shownTopics()
	open := min(len(topics), topicsCompared)
	return d.fill(`<section id="report-voices">
<h2>{voices}</h2><p class="note">{voices_note} <a class="with-script" href="#report-voices" data-quotes="">{search_all}</a></p>{}{}
</section>`, each(topics[:open], d.voice), d.folded(d.T("more_topics"), each(topics[open:], d.voice)))
}

// voice is what customers say on both sides of a topic.
func (d *drawing) voice(topic report.TopicCount) html {
	onSide := func(side engine.Label) html {
		count := d.countLink(topic.On(side), d.about(everything, topic.Topic, side))
		return d.fill(`<div class="{}"><p class="side"><strong>{}</strong> <span lang="{}">{}</span></p>{}</div>`,
			tone(side), count.named(d.T(string(side)+"_count", count.Text)), d.Language, d.leadingTargets(topic.Topic, side),
			d.blockquotes(d.report.Quotes[report.Subject{Topic: topic.Topic, Side: side}], false))
	}
	return d.fill(`<div class="voice"><h3>{}</h3>{}{}</div>`, d.Topic(topic.Topic), onSide(engine.Negative), when(!d.report.ComplaintsOnly, onSide(engine.Positive)))
}

func (d *drawing) targetLink(topic string, target report.Target, side engine.Label) link {
	return d.countLink(target.On(side), d.about(everything, topic, side).with("target", d.targets.of(target.Lemma)))
}

func (d *drawing) leadingTargets(topic string, side engine.Label) (named phrase) {
	for _, target := range report.Leading(d.report.Targets[topic], side, targetsNamed) {
		named = named.then(d.counted(target.Lemma, d.targetLink(topic, target, side)))
	}
	return named
}

// excerpt is a marked clause, with a little of the rest of its sentence.
type excerpt struct {
	Before, Clause, After string
	Source                string
}

func (d *drawing) blockquotes(quotes []report.Quote, withTopic bool) html {
	return each(quotes, func(q report.Quote) html { return d.blockquote(d.excerpt(q, withTopic)) })
}

func (d *drawing) blockquote(e excerpt) html {
	return d.fill(`<blockquote><p lang="{}">{}<mark>{}</mark>{}</p>{}</blockquote>`, d.Language, e.Before, e.Clause, e.After, d.optional("<small>{}</small>", e.Source))
}

func (d *drawing) excerpt(q report.Quote, withTopic bool) excerpt {
	const context, longestClause = 60, 240 // bytes
	const sentenceEnds = ".!?\n"
	r, text := q.Review, q.Review.Text.String()
	before, after := text[:q.Start], text[q.End:]
	before = strings.TrimLeft(before[strings.LastIndexAny(before, sentenceEnds)+1:], " ")
	if end := strings.IndexAny(after, sentenceEnds); end >= 0 {
		after = after[:end+1]
	}
	e := excerpt{Before: plain.ShortenStart(before, context), Clause: plain.Shorten(q.Text(), longestClause)}
	if e.Clause == q.Text() {
		e.After = plain.Shorten(after, context)
	}
	note := func(has bool, text string) {
		if has {
			e.Source += choose(e.Source == "", "", " · ") + text
		}
	}
	note(withTopic, d.Topic(q.Topic))
	note(r.Group != "", plain.Shorten(r.Group, longestName/2))
	note(r.Date != 0, d.month(r.Date, "short_months"))
	note(r.Rated, d.rating(int(r.Stars)))
	return e
}

// rating writes a rating with its scale: 5/10 is no five stars.
func (d *drawing) rating(stars int) string {
	return strconv.Itoa(stars) + "/" + strconv.Itoa(d.report.Scale.High)
}
