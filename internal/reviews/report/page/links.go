package page

import (
	"slices"
	"strconv"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
)

// selection picks the reviews behind a number. It is a query string that fills in the form of
// quotes, and its values need no escaping.
type selection string

const everything selection = ""

func (s selection) with(name, value string) selection {
	if s != everything {
		s += "&"
	}
	return s + selection(name+"="+value)
}

func (s selection) labelled(label engine.Label) selection { return s.with("label", string(label)) }
func (s selection) onSide(side engine.Label) selection    { return s.with("side", string(side)) }
func (s selection) rated(stars int) selection             { return s.with("stars", strconv.Itoa(stars)) }

func (s selection) during(p dates.Period) selection {
	return s.with("from", p.From.String()).with("to", p.To.String())
}

// numbering gives names the numbers 1, 2 and so on. An unknown name has 0.
type numbering struct {
	names   []string
	numbers map[string]int
}

func (n *numbering) add(name string) {
	if n.numbers == nil {
		n.numbers = map[string]int{}
	}
	if n.numbers[name] == 0 {
		n.names = append(n.names, name)
		n.numbers[name] = len(n.names)
	}
}

func (n *numbering) of(name string) string { return strconv.Itoa(n.numbers[name]) }

func (d *drawing) about(s selection, topic string, side engine.Label) selection {
	return s.with("topic", d.topics.of(topic)).onSide(side)
}

// complaints selects what Tally.Complaints counts.
func (d *drawing) complaints(s selection, topic string) selection {
	if topic == "" {
		return s.labelled(engine.Negative)
	}
	return d.about(s, topic, engine.Negative)
}

func (d *drawing) inGroup(name string) selection { return everything.with("group", d.groups.of(name)) }

// link opens the reviews behind a number. Without the script, it leads to the quotes in the page.
type link struct {
	Text  string
	Query selection
	// Count is how many reviews there are, of which the page may hold only some.
	Count int
	Title string
}

func (d *drawing) countLink(count int, s selection) link {
	return link{Text: d.count(count), Query: s, Count: count}
}

func (d *drawing) shareLink(share report.Share, s selection) link {
	return link{Text: d.percent(share.Value()), Query: s, Count: share.Count, Title: d.basis(share)}
}

func (l link) named(text string) link {
	l.Text = text
	return l
}

func (l link) phrase() phrase { return phrase{{Text: l.Text, Link: &l}} }

// shareInWords writes "42%". Its count and interval are in the link's title, and above the quotes that it opens.
func (d *drawing) shareInWords(share report.Share, s selection) phrase {
	return d.shareLink(share, s).phrase()
}

// restInWords writes the share of everything but a group or a period, which no selection picks.
func (d *drawing) restInWords(share report.Share) phrase { return words(d.percent(share.Value())) }

// counted writes "delivery (212)", in one piece.
func (d *drawing) counted(name string, count link) phrase {
	return slices.Concat(count.named(name).phrase(), words("\u00a0"), d.aside(count.Text))
}

func (d *drawing) aside(text string) phrase {
	return phrase{{Text: "(" + text + ")", Pattern: "<small>{}</small>"}}
}
