package findings

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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
		g.ID, g.PublicID = f.name(g)
	}
}

// name returns a few words of one customer's that say what the group has in common, and as little else as may be.
// The public name is the best that has no private word.
func (f *file) name(g *group) (name, public string) {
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
	for _, p := range g.members[:min(len(g.members), candidates)] {
		clause := f.textOf(p)
		words := f.Read(clause)
		for first, start := range words {
			merit, isPublic := 0, true
			for last := first; start.IsContent && last < min(len(words), first+longest); last++ {
				w := words[last]
				if isPublic = isPublic && !f.isPrivate(words, last); f.isName(w) {
					break
				}
				if merit += meritOf(w); slices.ContainsFunc(words[first:last], func(earlier Word) bool { return earlier.Term == w.Term }) {
					break
				}
				text, total := strings.Join(strings.Fields(f.language.Lower(clause[start.Start:w.End])), " "), merit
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
				if merits[text] = total + 2*min(uses[text], 6); name == "" || merits[text] > merits[name] {
					name = text
				}
				if isPublic && (public == "" || merits[text] > merits[public]) {
					public = text
				}
			}
		}
	}
	return f.capitalised(cmp.Or(name, g.Topic)), f.capitalised(cmp.Or(public, g.Topic))
}

func (f *file) capitalised(text string) string {
	initial, size := utf8.DecodeRuneInString(text)
	if f.language.Grammar().Tag == "tr" {
		return string(unicode.TurkishCase.ToUpper(initial)) + text[size:]
	}
	return string(unicode.ToUpper(initial)) + text[size:]
}

// joinNamesakes makes one group of those that got one name, and numbers those that share only a public one.
func (f *file) joinNamesakes(groups []*group) []*group {
	named := map[string]*group{}
	groups = slices.DeleteFunc(groups, func(g *group) bool {
		first := named[g.ID]
		if first == nil {
			named[g.ID] = g
		} else if first.Kind == g.Kind {
			first.add(g.members...)
		}
		return first != nil
	})
	for _, g := range groups {
		for n, name := 2, g.PublicID; name != "" && cmp.Or(named[g.PublicID], g) != g; n++ {
			g.PublicID = name + " (" + strconv.Itoa(n) + ")"
		}
		named[g.PublicID] = g
	}
	return groups
}
