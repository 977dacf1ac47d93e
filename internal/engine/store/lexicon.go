package store

import (
	"slices"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
)

const researchOnly = "for research only"

// tableNames are the sections of tablesOf.
var tableNames = []string{"cuts", "leans", "kinds", "hedges", "topics", "targets"}

func tablesOf(t *learnt.Tables) []*learnt.Table {
	return []*learnt.Table{&t.Cuts, &t.Leans, &t.Kinds, &t.Hedges, &t.Topics, &t.Targets}
}

// EncodeLexicon writes a lexicon as text: its opinions, context weights and overrides, each sorted, and then what it has learnt.
func EncodeLexicon(x engine.Lexicon) []byte {
	where := func(context, override bool) []engine.Entry {
		entries := slices.DeleteFunc(slices.Clone(x.Entries), func(e engine.Entry) bool { return e.Context != context || e.Override != override })
		slices.SortStableFunc(entries, func(a, b engine.Entry) int { return a.Compare(b.Feature) })
		return entries
	}
	e := newEncoder("model")
	e.row("name", x.Name)
	e.row("plain", strconv.FormatBool(x.Plain))
	e.optionalRow("base", x.Base)
	if x.ResearchOnly {
		e.row("terms", researchOnly)
	}
	term := func(t engine.Entry) { e.row(t.Term, t.Weight.String(), t.Form.String()) }
	writeSection(e, "opinions", where(false, false), term)
	writeSection(e, "context", where(true, false), term)
	writeOptionalSection(e, "overrides", where(false, true), term)
	for i, table := range tablesOf(&x.Learnt) {
		e.table(tableNames[i], table)
	}
	return e.finish()
}

func (e *encoder) table(name string, t *learnt.Table) {
	if !t.IsEmpty() {
		e.row(name, strconv.Itoa(t.Len()), strings.Join(t.Columns, ","))
		e.bytes = append(e.bytes, t.Text()...)
	}
}

// DecodeLexicon reads what EncodeLexicon wrote, in this format version or an earlier one. It keeps data, which must not change.
func DecodeLexicon(data []byte) (engine.Lexicon, error) { return decodeLexicon(data, true) }

// DecodeReleased is DecodeLexicon for a model of a release, which is known to be sound. It only counts the learnt rows.
func DecodeReleased(data []byte) (engine.Lexicon, error) { return decodeLexicon(data, false) }

func decodeLexicon(data []byte, checksRows bool) (engine.Lexicon, error) {
	d := newDecoder("model", data)
	x := engine.Lexicon{Name: d.expect("name")[1], Plain: d.expect("plain")[1] == "true"}
	x.Base = d.optional("base")
	x.ResearchOnly = d.optional("terms") == researchOnly
	if d.version < 3 {
		d.migrate(&x)
	} else {
		x.Entries = slices.Concat(d.entries("opinions", engine.Entry{}), d.entries("context", engine.Entry{Context: true}))
		if d.comesTo("overrides") {
			x.Entries = append(x.Entries, d.entries("overrides", engine.Entry{Override: true})...)
		}
		for i, table := range tablesOf(&x.Learnt) {
			if d.comesTo(tableNames[i]) {
				*table = d.table(tableNames[i], checksRows)
			}
		}
	}
	if d.expect("end"); d.err != nil {
		return engine.Lexicon{}, d.err
	}
	return x, nil
}

// entries reads a section whose entries are all like one.
func (d *decoder) entries(section string, like engine.Entry) []engine.Entry {
	return readSection(d, section, func(r row) engine.Entry {
		like.Feature, like.Weight = engine.Feature{Term: r[0], Form: d.form(r[2])}, d.weight(r[1])
		return like
	})
}

func (d *decoder) table(name string, checksRows bool) learnt.Table {
	header, count := d.sectionLength(name)
	t := learnt.TableOf(strings.SplitN(header[2], ",", learnt.MostTopics), d.lines(count))
	if !checksRows {
		return t
	}
	if row := t.FirstDamaged(); row >= 0 {
		d.line -= count - 1 - row
		d.damaged("a bad weight")
	}
	return t
}

func (d *decoder) form(cell string) engine.Form {
	form, known := engine.FormNamed(cell)
	if !known {
		d.damaged("an unknown form")
	}
	return form
}
