package report

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/reviews/report/dates"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

// This file names all that a report's JSON holds, so nothing of a review gets there by accident.
// docs/report.md describes it. Encoding by reflection would also swell the browser's download.

type object = jsontext.Object

// WriteJSON writes the counts. Of the targets it keeps those that are listed: any other is a word
// from a review, and may be someone's name. For that reason too, a discovered finding goes by its public name.
func (r *Report) WriteJSON(w io.Writer, listed []string) error {
	var targets object
	for _, topic := range slices.Sorted(maps.Keys(r.Targets)) {
		public := slices.DeleteFunc(slices.Clone(r.Targets[topic]), func(t Target) bool { return !slices.Contains(listed, t.Lemma) })
		targets = append(targets, topic, jsontext.List(public, func(t Target) any { return t.after("lemma", t.Lemma) }))
	}
	columns := slices.Concat(unlessZero("by", r.Columns.By), unlessZero("date", r.Columns.Date), unlessZero("stars", r.Columns.Stars))
	all := append(r.after(
		"files", jsontext.Strings(r.Files), "columns", columns,
		"rows", r.Rows, "blank", r.Blank, "duplicates", r.Duplicates, "foreign", r.Foreign, "masked", r.Masked),
		"complaints_only", r.ComplaintsOnly, "covered", r.Covered.json(), "findings", jsontext.List(r.Findings, (*Finding).json),
		"targets", targets, "groups", jsontext.List(r.Groups, Group.json))

	var out bytes.Buffer
	if err := json.Indent(&out, jsontext.AppendValue(nil, slices.Concat(all, r.Trend.members(), r.Ratings.members())), "", "  "); err != nil {
		return err
	}
	_, err := w.Write(append(out.Bytes(), '\n'))
	return err
}

func unlessZero[T comparable](key string, value T) object {
	if value == *new(T) {
		return nil
	}
	return object{key, value}
}

func (s Share) json() any { return object{"count", s.Count, "of", s.Of, "low", s.Low, "high", s.High} }

func (s Sides) after(members ...any) object {
	return append(members, "positive", s.Positive, "negative", s.Negative)
}

func (t Tally) after(members ...any) object {
	labels := object{"negative", t.Labels.Negative, "mixed", t.Labels.Mixed, "neutral", t.Labels.Neutral, "positive", t.Labels.Positive}
	topics := jsontext.List(t.Topics, func(c TopicCount) any { return c.after("topic", c.Topic) })
	return append(members, "reviews", t.Reviews, "labels", labels, "negative_share", t.Negative.json(), "topics", topics)
}

func (g Group) json() any {
	return append(g.after("name", g.Name), "standing", string(g.Standing), "stands_out", jsontext.Strings(g.StandsOut))
}

func (f *Finding) json() any {
	o := object{
		"id", cmp.Or(f.publicID, f.ID), "name", cmp.Or(f.publicID, f.Name), "kind", string(f.Kind), "topic", f.Topic, "origin", f.Origin, "share", f.Share.json(),
	}
	if c := f.Cost; c != nil {
		o = append(o, "cost", object{"points", c.Points, "low", c.Low, "high", c.High, "per_review", c.PerReview})
	}
	groups := jsontext.List(f.Groups, func(c Concentration) any {
		return object{"name", c.Name, "share", c.Share.json(), "elsewhere", c.Elsewhere.json()}
	})
	o = append(o, "groups", groups, "changes", jsontext.List(f.Changes, Change.json))
	return append(append(o, unlessZero("new_since", f.NewSince.String())...), "rows", jsontext.Raw(jsontext.AppendInts(nil, f.Rows)))
}

func (c Change) json() any {
	return append(slices.Concat(unlessZero("topic", c.Topic), unlessZero("group", c.Group)),
		"from", c.From.String(), "to", c.To.String(), "rose", c.Rose, "lasting", c.Lasting, "during", c.During.json(), "otherwise", c.Otherwise.json())
}

func (t *Trend) members() (o object) {
	if t.Span.From != 0 {
		o = object{"span", object{"from", t.Span.From.String(), "to", t.Span.To.String()}}
	}
	if o = append(o, "undated", t.Undated); len(t.Strays) > 0 {
		o = append(o, "stray_dates", jsontext.List(t.Strays, func(d dates.Date) any { return d.String() }))
	}
	months := jsontext.List(t.Months, func(m Month) any { return m.after("month", m.Month.String()) })
	if o = append(o, "months", months, "changes", jsontext.List(t.Changes, Change.json)); t.Mix != nil {
		o = append(o, "mix", t.Mix.json())
	}
	return o
}

func (r *Ratings) members() (o object) {
	if r.Scale.High > 0 {
		o = object{"scale", object{"low", r.Scale.Low, "high", r.Scale.High}}
	}
	stars := jsontext.List(r.Stars, func(r Rating) any { return append(r.after("stars", r.Stars), "complaining", r.Complaining.json()) })
	return append(append(o, "stars", stars, "unrated", r.Unrated), unlessZero("average", r.Average)...)
}
