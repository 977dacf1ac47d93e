package findings

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// describe puts a group's most typical phrases first, and gives it a topic, and a name if it has none.
func (f *file) describe(g *group) {
	centre := f.profileOf(g.members)
	typical := make(map[*phrase]float32, len(g.members))
	for _, p := range g.members {
		typical[p] = f.likeness(p, centre) + p.chance
	}
	slices.SortStableFunc(g.members, func(a, b *phrase) int { return cmp.Compare(typical[b], typical[a]) })
	g.Topic, _ = commonest(g.members, topicOf)
	if g.ID == "" {
		g.ID = f.name(g)
	}
}

// name returns a few words of one customer's that say what the group has in common, and as little else as may be.
func (f *file) name(g *group) string {
	const candidates, longest = 100, 6
	counts, all := map[string]int{}, clausesIn(g.members)
	for _, p := range g.members {
		for _, t := range p.terms {
			counts[f.terms[t].text] += int(p.count)
		}
	}
	// Merits are in hundredths of the group. A word earns the share that has it, less a price.
	const price, smallPrice, misspelling, wholeClause, endsClause, alone = 30, 6, 12, 8, 8, 15
	meritOf := func(w Word) (merit int) {
		if merit = -smallPrice; w.IsContent {
			merit = 100*(counts[w.Term]-1)/all - price
		} else if w.Term == Number {
			merit = -price
		}
		if w.IsContent && f.terms[f.numbers[w.Term]].isVague {
			merit = merit*2/3 - smallPrice
		}
		if w.IsMisspelt {
			merit -= misspelling
		}
		return merit
	}
	merits, uses := map[string]int{}, map[string]int{}
	best := ""
	for _, p := range g.members[:min(len(g.members), candidates)] {
		clause := f.textOf(p)
		words := f.Read(clause)
		for first, start := range words {
			merit := 0
			for last := first; start.IsContent && last < min(len(words), first+longest); last++ {
				w := words[last]
				// The JSON holds a finding's name, and must hold no person's.
				if f.isName(w) {
					break
				}
				if merit += meritOf(w); slices.ContainsFunc(words[first:last], func(earlier Word) bool { return earlier.Term == w.Term }) {
					break
				}
				text, total := strings.Join(strings.Fields(engine.Lower(f.language.Grammar().Tag, clause[start.Start:w.End])), " "), merit
				if last == len(words)-1 || w.EndsClause {
					total += endsClause
				} else if !w.IsContent {
					continue
				}
				if last == first {
					total -= alone
				} else if last-first == len(words)-1 {
					total += wholeClause
				}
				uses[text]++
				if merits[text] = total + 2*min(uses[text], 6); best == "" || merits[text] > merits[best] {
					best = text
				}
			}
		}
	}
	best = cmp.Or(best, g.Topic)
	initial, size := utf8.DecodeRuneInString(best)
	if f.language.Grammar().Tag == "tr" {
		return string(unicode.TurkishCase.ToUpper(initial)) + best[size:]
	}
	return string(unicode.ToUpper(initial)) + best[size:]
}

// joinNamesakes makes one group of those that got one name.
func (f *file) joinNamesakes(groups []*group) []*group {
	named := map[string]*group{}
	return slices.DeleteFunc(groups, func(g *group) bool {
		first := named[g.ID]
		if first == nil {
			named[g.ID] = g
		} else if first.Kind == g.Kind {
			first.add(g.members...)
		}
		return first != nil
	})
}

// isName also knows a name at the start of a sentence, by how the rest of the file writes it.
func (f *file) isName(w Word) bool {
	number, known := f.numbers[w.Term]
	return w.MayBeName || known && 3*f.terms[number].asName > f.terms[number].clauses
}
