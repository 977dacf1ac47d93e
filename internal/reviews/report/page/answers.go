package page

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
	"github.com/duygu-lexicon/duygu/internal/support/plain"
)

const (
	// topicsNamed is the most topics that a sentence lists.
	topicsNamed = 3
	// longestName is the room for a file's or a group's name in a sentence, in bytes.
	longestName = 60
)

// answer is a sentence or two under a short heading.
type answer struct {
	Heading string
	Text    phrase
}

func (d *drawing) title() string {
	if d.report.Reviews == 1 {
		return d.T("title_one")
	}
	return d.T("title", d.count(d.report.Reviews))
}

func (d *drawing) subtitle() string {
	files := d.report.Files
	parts := []string{plain.Shorten(strings.Join(files, ", "), 2*longestName)}
	if span := d.report.Span; span.From != 0 {
		parts = append(parts, d.period(span, dates.Week))
	}
	if apart := d.report.Rows - d.report.Reviews; apart > 0 {
		parts = append(parts, d.T("apart", d.count(apart)))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// answers leaves out the questions that the file cannot answer.
func (d *drawing) answers() []answer {
	r := d.report
	var complaints, praise phrase
	if len(r.Problems()) == 0 { // Otherwise the memo says it better.
		complaints = d.topicsAnswer(engine.Negative)
	}
	if praise = d.leadingFindings("commonest", r.FindingsOf(findings.Praise)); praise == nil && !r.ComplaintsOnly {
		praise = d.topicsAnswer(engine.Positive)
	}
	return withText([]answer{
		{d.T("overall"), d.overallAnswer()},
		{d.T("fix_first"), d.fixFirstAnswer()},
		{d.T("complaints"), complaints},
		{d.T("requests"), d.leadingFindings("commonest", r.FindingsOf(findings.Request))},
		{d.T("praise"), praise},
		{d.T("trend"), d.trendAnswer()},
		{d.T("groups"), d.groupsAnswer()},
	})
}

func withText(answers []answer) []answer {
	return slices.DeleteFunc(answers, func(a answer) bool { return len(a.Text) == 0 })
}

func (d *drawing) overallAnswer() phrase {
	r := d.report
	if r.ComplaintsOnly {
		return d.say("complaints_only")
	}
	said := d.say("overall_answer",
		d.shareInWords(r.Negative, everything.labelled(engine.Negative)),
		d.shareInWords(report.ShareOf(r.Labels.Positive, r.Reviews), everything.labelled(engine.Positive)))
	if r.Reviews < report.FewestToRank {
		return said.then(d.say("too_few"))
	}
	return said
}

func (d *drawing) topicsAnswer(side engine.Label) phrase {
	topics := d.leadingTopics(d.report.Tally, side, everything, topicsNamed)
	if topics == nil {
		return d.say("no_" + string(side) + "_topics")
	}
	return d.say(string(side)+"_topics", topics)
}

// leadingTopics lists up to n topics with the most reviews on a side, and returns nil if there are none.
func (d *drawing) leadingTopics(tally report.Tally, side engine.Label, within selection, n int) phrase {
	var named []phrase
	for _, topic := range report.Leading(tally.Ranked(), side, n) {
		named = append(named, d.topicInWords(topic, side, within))
	}
	if named == nil {
		return nil
	}
	return d.list(named)
}

func (d *drawing) topicInWords(topic report.TopicCount, side engine.Label, within selection) phrase {
	return d.counted(d.topicInSentence(topic.Topic), d.countLink(topic.On(side), d.about(within, topic.Topic, side)))
}

// topicInSentence keeps the capitals of a name such as Wi-Fi.
func (d *drawing) topicInSentence(topic string) string {
	name := d.Topic(topic)
	_, initial := utf8.DecodeRuneInString(name)
	if lower := engine.Lower(d.Interface, name); strings.HasSuffix(lower, name[initial:]) {
		return lower
	}
	return name
}

func (d *drawing) trendAnswer() phrase {
	if d.report.Span.From == 0 {
		return d.unreadDates()
	}
	if !d.hasTrend() {
		return d.say("one_period")
	}
	changes := d.changes()
	isOverall := func(c report.Change) bool { return c.Topic == "" && c.Finding == nil && c.Group == "" && c.Lasting }
	said := d.say("steady")
	if d.report.ComplaintsOnly {
		said = choose(changes == nil, d.say("no_changes_answer"), nil)
	}
	if i := slices.IndexFunc(changes, isOverall); i >= 0 {
		said = d.say(choose(changes[i].Rose, "worsening", "improving")).then(d.changeInWords(changes[i]))
	}
	if i := slices.IndexFunc(changes, func(c report.Change) bool { return !isOverall(c) }); i >= 0 {
		said = said.then(d.changeInWords(changes[i]))
	}
	return said.then(d.mixInWords())
}

func (d *drawing) groupsAnswer() phrase {
	groups := d.report.Groups
	if len(groups) == 0 {
		return nil
	}
	if len(groups) < 2 || groups[1].Standing == report.Unranked {
		return d.say("groups_too_small", words(d.count(report.FewestToRank)))
	}
	if d.report.ComplaintsOnly { // No group is more negative than another.
		return nil
	}
	worst, all := groups[0], d.report.Negative
	within := d.inGroup(worst.Name)
	said := d.say(choose(worst.Standing == report.Worse, "worst", "worst_by_chance"),
		strong(plain.Shorten(worst.Name, longestName)), d.shareInWords(worst.Negative, d.complaints(within, "")),
		d.restInWords(report.ShareOf(all.Count-worst.Negative.Count, all.Of-worst.Negative.Of)))
	own := slices.DeleteFunc(d.report.Problems(), func(f *report.Finding) bool {
		return !slices.ContainsFunc(f.Groups, func(c report.Concentration) bool { return c.Name == worst.Name })
	})
	if len(own) > 0 {
		return said.then(d.leadingFindings("stands_out_findings", own))
	}
	var reasons []phrase
	for _, topic := range worst.StandsOut[:min(topicsNamed, len(worst.StandsOut))] {
		reasons = append(reasons, d.topicInWords(worst.Topic(topic), engine.Negative, within))
	}
	if reasons != nil {
		return said.then(d.say("stands_out_for", d.list(reasons)))
	}
	if topics := d.leadingTopics(worst.Tally, engine.Negative, within, 2); topics != nil {
		return said.then(d.say("mostly_about", topics))
	}
	return said
}

// starsAnswer opens the section on stars.
func (d *drawing) starsAnswer() phrase {
	if len(d.report.Stars) == 0 || d.report.Stars[0].Reviews == 0 {
		return nil
	}
	top := d.report.Stars[0]
	within := everything.rated(top.Stars)
	said := d.say("hidden", words(d.rating(top.Stars)), d.shareInWords(top.Complaining, anyComplaint(within)))
	if topics := d.leadingTopics(top.Tally, engine.Negative, within, 2); topics != nil {
		return said.then(d.say("mostly_about", topics))
	}
	return said
}

// anyComplaint selects what Rating.Complaining counts.
func anyComplaint(within selection) selection {
	return within.with("topic", "listed").onSide(engine.Negative)
}

func choose[T any](condition bool, then, otherwise T) T {
	if condition {
		return then
	}
	return otherwise
}
