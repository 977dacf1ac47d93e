package page

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/support/plain"
)

const (
	// The memo has memoLength problems. Of each kind of finding, a table shows findingsOpen at once.
	memoLength, findingsOpen = 5, 10
	// groupsNamed is the most groups that a finding is said to be concentrated in.
	groupsNamed = 2
)

// memoItem is a problem in a few plain sentences.
type memoItem struct {
	Name  link
	Tone  string
	Tags  html
	Text  phrase
	Quote excerpt
}

func (d *drawing) ofFinding(s selection, f *report.Finding) selection {
	return s.with("finding", strconv.Itoa(f.Number))
}

func (d *drawing) findingLink(f *report.Finding) link {
	return d.shareLink(f.Share, d.ofFinding(everything, f)).named(f.Name)
}

func (d *drawing) memo() (items []memoItem) {
	problems := d.report.Problems()
	for _, f := range problems[:min(memoLength, len(problems))] {
		count := d.findingLink(f).named(d.T(choose(f.Share.Count == 1, "one_review", "n_reviews"), d.count(f.Share.Count)))
		said := d.say("memo_"+string(f.Kind), count.phrase(), words(d.percent(f.Share.Value()))).then(d.whereInWords(f)).then(d.whenInWords(f))
		if isCostly(f) {
			said = said.then(d.say("memo_cost", words(d.decimal(f.Cost.PerReview, 1)), words(d.decimal(f.Cost.Points, 2))))
		}
		items = append(items, memoItem{d.findingLink(f), tone(f.Side), d.tags(f), said, d.excerpt(f.Quote, false)})
	}
	return items
}

func (d *drawing) memoList() html {
	return d.optional(`<h2>{memo}</h2><ol class="memo">{}</ol>`, each(d.memo(), func(item memoItem) html {
		return d.fill(`<li class="{}"><h3>{}{}</h3><p>{}</p>{}</li>`, item.Tone, item.Name, item.Tags, item.Text, d.blockquote(item.Quote))
	}))
}

// isCostly reports whether a cost is beyond chance, and shows at two decimals.
func isCostly(f *report.Finding) bool {
	return f.Cost != nil && f.Cost.Low > 0 && f.Cost.Points >= 0.005
}

func (d *drawing) tags(f *report.Finding) (tags html) {
	if f.Kind == findings.Request {
		tags = d.fill(` <span class="tag">{kind_request}</span>`)
	}
	last := d.report.Span.To
	if f.NewSince != 0 {
		return tags + d.fill(` <span class="tag">{new}</span>`)
	} else if slices.ContainsFunc(f.Changes, func(c report.Change) bool { return c.Rose && c.Holds(last) }) {
		return tags + d.fill(` <span class="tag">{rising}</span>`)
	}
	return tags
}

func (d *drawing) whereInWords(f *report.Finding) phrase {
	var groups []phrase
	held := 0
	for _, group := range f.Groups[:min(groupsNamed, len(f.Groups))] {
		held += group.Share.Count
		count := d.shareLink(group.Share, d.ofFinding(d.inGroup(group.Name), f)).named(d.count(group.Share.Count))
		groups = append(groups, d.say("group_has", strong(plain.Shorten(group.Name, longestName)), count.phrase()))
	}
	if groups == nil {
		return nil
	}
	return d.say(choose(2*held >= f.Share.Count, "concentrated", "commoner"), d.list(groups))
}

func (d *drawing) whenInWords(f *report.Finding) phrase {
	unit := d.report.Tested.Unit
	if len(f.Changes) == 0 {
		return choose(d.hasTrend(), d.say("not_rising"), nil)
	}
	c := f.Changes[max(0, slices.IndexFunc(f.Changes, func(c report.Change) bool { return c.From == f.NewSince }))]
	key, when := choose(c.Rose, "it_rose", "it_fell"), c.Period
	if c.From == f.NewSince {
		key, when = "it_is_new", unit.Around(c.From)
	} else if c.Lasting {
		key, when = key+"_since", unit.Around(c.From)
	}
	said := d.say(key, strong(d.period(when, unit)))
	if c.Group == "" || len(f.Groups) > 0 && f.Groups[0].Name == c.Group {
		return said
	}
	return said.then(d.say("that_was_in", strong(plain.Shorten(c.Group, longestName))))
}

// fixFirstAnswer names the problem with the highest cost.
func (d *drawing) fixFirstAnswer() phrase {
	costly := slices.DeleteFunc(d.report.Problems(), func(f *report.Finding) bool { return !isCostly(f) })
	if len(costly) == 0 {
		return nil
	}
	f := slices.MaxFunc(costly, func(a, b *report.Finding) int { return cmp.Compare(a.Cost.Points, b.Cost.Points) })
	return d.say("fix_first_answer", d.findingLink(f).phrase(), words(d.decimal(d.report.Average, 2)), words(d.decimal(d.report.Average+f.Cost.Points, 2)))
}

// leadingFindings lists the largest findings of a kind under a message, and returns nil if there are none.
func (d *drawing) leadingFindings(key string, all []*report.Finding) phrase {
	var named []phrase
	for _, f := range all[:min(topicsNamed, len(all))] {
		named = append(named, d.say("quoted", d.findingLink(f).phrase()))
	}
	if named == nil {
		return nil
	}
	return d.say(key, d.list(named))
}

func (d *drawing) coverage() phrase {
	if len(d.report.Problems()) == 0 {
		return d.say("no_findings")
	}
	return d.say("covered", words(d.percent(d.report.Covered.Value())))
}

func (d *drawing) findingsSection() html {
	var tables, costCaption html
	for _, kind := range []findings.Kind{findings.Complaint, findings.Request, findings.Praise} {
		all := d.report.FindingsOf(kind)
		if len(all) == 0 {
			continue
		}
		hasCost := slices.ContainsFunc(all, func(f *report.Finding) bool { return f.Cost != nil })
		if hasCost && tables == "" {
			costCaption = d.fill(" {cost_caption}")
		}
		table := func(some []*report.Finding) html {
			return when(len(some) > 0, d.fill(`<table class="{}">
<thead><tr><th scope="col">{finding}</th><th scope="col">{reviews}</th>{}</tr></thead>
<tbody>{}</tbody>
</table>`, tone(all[0].Side), when(hasCost, d.fill(`<th scope="col" class="num">{cost}</th>`)),
				each(some, func(f *report.Finding) html { return d.findingRow(f, hasCost) })))
		}
		open := min(choose(kind == findings.Complaint, findingsOpen, memoLength), len(all))
		tables += d.fill("<h3>{}</h3>", d.T("findings_"+string(kind))) + table(all[:open]) +
			d.folded(d.T("more_findings", d.count(len(all)-open)), table(all[open:]))
	}
	return when(tables != "", d.fill(`<section class="findings"><h2>{findings_heading}</h2><p class="note">{findings_caption}{}</p>{}</section>`, costCaption, tables))
}

func (d *drawing) findingRow(f *report.Finding, hasCost bool) html {
	tags, notes, cost := html(""), d.whereInWords(f), when(hasCost, `<td class="num"></td>`)
	if len(f.Changes) > 0 {
		tags, notes = d.tags(f), notes.then(d.whenInWords(f))
	}
	if c := f.Cost; c != nil {
		cost = d.fill(`<td class="num">{} <small>{}</small></td>`, d.decimal(c.Points, 3), d.T("between", d.decimal(c.Low, 3), d.decimal(c.High, 3)))
	}
	return d.fill(`<tr><th scope="row"><strong>{}</strong>{} <q lang="{}">{}</q>{}</th><td>{}{}</td>{}</tr>`,
		f.Name, tags, d.Language, d.excerpt(f.Quote, false).Clause, d.optional("<p>{}</p>", notes),
		d.figure(f.Share, d.ofFinding(everything, f)), d.bar(f.Share, d.report.Findings[0].Share.High), cost)
}
