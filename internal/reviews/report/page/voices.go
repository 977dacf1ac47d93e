package page

import (
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
)

// targetsNamed is the most targets that are listed for one side of a topic.
const targetsNamed = 3

// voice is what customers say on both sides of a topic.
type voice struct {
	Name  string
	Sides []voiceSide
}

type voiceSide struct {
	Tone    string
	Heading link
	// Targets are the things most often named on this side.
	Targets phrase
	Quotes  []excerpt
}

func tone(label engine.Label) string {
	switch label {
	case engine.Negative:
		return "neg"
	case engine.Positive:
		return "pos"
	}
	return "neu"
}

func (d *drawing) voices() (voices []voice) {
	for _, topic := range d.shownTopics() {
		v := voice{Name: d.Topic(topic.Topic)}
		for _, side := range []engine.Label{engine.Negative, engine.Positive} {
			if side == engine.Positive && d.report.ComplaintsOnly {
				continue
			}
			heading := d.countLink(topic.On(side), d.about(everything, topic.Topic, side))
			v.Sides = append(v.Sides, voiceSide{
				Tone: tone(side), Heading: heading.named(d.T(string(side)+"_count", heading.Text)),
				Targets: d.leadingTargets(topic.Topic, side),
				Quotes:  d.excerpts(d.report.Quotes[report.Subject{Topic: topic.Topic, Side: side}], false),
			})
		}
		voices = append(voices, v)
	}
	return voices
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

func (d *drawing) excerpts(quotes []report.Quote, withTopic bool) (excerpts []excerpt) {
	for _, q := range quotes {
		excerpts = append(excerpts, d.excerpt(q, withTopic))
	}
	return excerpts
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
	e := excerpt{Before: shortenStart(before, context), Clause: shorten(q.Text(), longestClause)}
	if e.Clause == q.Text() {
		e.After = shorten(after, context)
	}
	note := func(has bool, text string) {
		if has {
			e.Source += choose(e.Source == "", "", " · ") + text
		}
	}
	note(withTopic, d.Topic(q.Topic))
	note(r.Group != "", shorten(r.Group, longestName/2))
	note(r.Date != 0, d.month(r.Date, "short_months"))
	note(r.Rated, d.rating(int(r.Stars)))
	return e
}

// rating writes a rating with its scale: 5/10 is no five stars.
func (d *drawing) rating(stars int) string {
	return strconv.Itoa(stars) + "/" + strconv.Itoa(d.report.Scale.High)
}
