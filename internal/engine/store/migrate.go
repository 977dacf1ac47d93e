package store

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
)

// migrate reads the rest of a model of format version 1 or 2. Those had entries for pairs and for the first letters of
// unknown words, which become leans. So do a user's corrections. What else they had learnt has no use any longer.
func (d *decoder) migrate(x *engine.Lexicon) {
	d.expect("scale")
	leans := learnt.Table{Columns: learnt.LeanColumns}
	add := func(f learnt.Feature, weight engine.Weight) {
		leans.Add(f, int16(min(max(weight, -10*engine.One), 10*engine.One)*learnt.Unit/engine.One))
	}
	name := func(term string, form engine.Form) string {
		return learnt.TermName(term, form&engine.Not != 0, form&^engine.Not == engine.PrivativeForm)
	}

	for _, e := range slices.Concat(d.entries("opinions", engine.Entry{}), d.entries("context", engine.Entry{Context: true})) {
		switch mood := e.Form &^ engine.Not; {
		case x.Base == "" && !strings.HasSuffix(e.Term, "…"):
			x.Entries = append(x.Entries, e)
		case mood == 0 || mood == engine.PrivativeForm: // The other moods repeat these.
			add(learnt.WordFeature(name(e.Term, e.Form)), e.Weight)
		}
	}
	for _, r := range readSection(d, "pairs", func(r row) row { return r }) {
		add(learnt.PairFeature(name(r[0], d.form(r[3])), name(r[1], d.form(r[4]))), d.weight(r[2]))
	}
	for _, unused := range []string{"targets", "ranker", "labels"} {
		readOptionalSection(d, unused, func(row) struct{} { return struct{}{} })
	}
	if !leans.IsEmpty() {
		x.Learnt.Leans = leans
	}
}
