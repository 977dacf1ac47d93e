// Package learnt is the part of a model that is learnt from labelled text. It makes four decisions, each by the sum of
// some features' weights: where a clause ends, what kind it is, what its topic is, and which words are its target.
//
// The features are defined here, once, for scoring and for training. Package method/learn finds their weights.
package learnt

import (
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// Key is a feature of one model: a template, and the one or two atoms that fill it.
type Key uint64

// Feature is a Key spelt out, which holds in any model.
type Feature struct{ Template, First, Second string }

// template is a kind of feature, such as a pair of neighbours.
type template uint8

var templateNames = []string{""}

func newTemplate(name string) template {
	templateNames = append(templateNames, name)
	return template(len(templateNames) - 1)
}

const atomBits = 28

func (t template) of(a atom) Key       { return t.ofTwo(a, 0) }
func (t template) ofTwo(a, b atom) Key { return Key(t)<<(2*atomBits) | Key(a)<<atomBits | Key(b) }
func (k Key) template() template       { return template(k >> (2 * atomBits)) }
func (k Key) atoms() (first, next atom) {
	return atom(k>>atomBits) % (1 << atomBits), atom(k) % (1 << atomBits)
}

// atom is a term, some letters of a word, or a small number. The zero atom is a word that is held at no weight.
type atom uint32

// The top bits of an atom give its sort.
const (
	termAtom atom = iota << (atomBits - 2)
	prefixAtom
	suffixAtom
	numberAtom

	sortBits = numberAtom
	noEnding = suffixAtom
)

// The low bits of a term's atom say how it is inflected.
const (
	negated atom = 1 << iota
	without
	with
	inflectionBits = iota
)

// These stand in an atom's name. The mark of an affix stands for the rest of the word: begen…, …dim.
const affixMark, numberMark = "…", "#"

var inflectionMarks = [inflectionBits]string{"¬", "∅", "∃"}

func number[N ~int | ~int8 | ~uint8 | ~int32 | ~uint32](n N) atom { return numberAtom | atom(n) }

func bit(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// atomOf returns a word's term, or the first letters of one that the vocabulary lacks, or the size of a number.
func atomOf(text string, w *syntax.Word) atom {
	switch {
	case w.Class == syntax.Name || w.Is(syntax.Overridden|syntax.OutOf):
		return 0
	case w.Class == syntax.Number:
		value, _ := reading.ParseNumber(w.Spelling(text))
		return number(rank(int32(value), 2, 3, 4, 6, 10, 11, 31, 100))
	case w.Term == reading.Unknown:
		if prefix := reading.PrefixOf(w.Spelling(text)); prefix != 0 {
			return prefixAtom | atom(prefix)
		}
		return 0
	}
	inflection := atom(bit(w.Marks.Has(morph.Without)))*without | atom(bit(w.Marks.Has(morph.With)))*with
	return atom(w.Term)<<inflectionBits | inflection
}

// endingOf returns the last letters of a word that may have suffixes, which tell its person and tense.
func endingOf(text string, w *syntax.Word) atom {
	if w.Class == syntax.Name || !w.Marks.Has(morph.Inflected) && w.Class != syntax.UnknownWord {
		return noEnding
	}
	return suffixAtom | atom(reading.SuffixOf(w.Spelling(text)))
}

// tagOf returns a word's class, with its mood and tense if it is a predicate, and otherwise its case.
func tagOf(w *syntax.Word) int {
	const moods = morph.Conditional | morph.Optative | morph.Imperative | morph.Necessity | morph.Ability | morph.Question | morph.Past
	if w.Marks.Has(moods) && w.Class != syntax.Name {
		return int(w.Class) | int(w.Marks&moods/morph.Conditional)<<8
	}
	return int(w.Class) | int(w.Case)<<4
}

// sideOf is 0 for a word that is no opinion, 1 and 2 for the two sides, and 3 for one that depends on its target.
func sideOf(w *syntax.Word) int {
	return bit(w.Side > 0) + 2*bit(w.Side < 0) + 3*(bit(w.Side == 0)&bit(w.Is(syntax.Gradable)))
}

// rank counts the thresholds that a value reaches.
func rank[N int | int32](value N, thresholds ...N) (reached int) {
	for _, threshold := range thresholds {
		reached += bit(value >= threshold)
	}
	return reached
}

// Feature spells out a key, given the text of each term.
func (k Key) Feature(term func(id int32) string) Feature {
	first, second := k.atoms()
	return Feature{templateNames[k.template()], first.name(term), second.name(term)}
}

func (a atom) name(term func(id int32) string) string {
	switch value := a &^ sortBits; a & sortBits {
	case prefixAtom:
		return reading.Affix(value).String() + affixMark
	case suffixAtom:
		return affixMark + reading.Affix(value).String()
	case numberAtom:
		return numberMark + strconv.Itoa(int(value))
	}
	name := term(int32(a >> inflectionBits))
	for i, mark := range inflectionMarks {
		if a>>i&1 != 0 {
			name = mark + name
		}
	}
	return name
}

// atomNamed is the reverse of name. It reports false for a term that has no id.
func atomNamed(name string, idOf func(term string) int32) (_ atom, known bool) {
	if name == "" {
		return 0, true
	}
	if digits, ok := strings.CutPrefix(name, numberMark); ok {
		n, err := strconv.ParseUint(digits, 10, atomBits-2)
		return number(int(n)), err == nil
	}
	if letters, ok := strings.CutPrefix(name, affixMark); ok {
		return suffixAtom | atom(reading.SuffixOf(letters)), true
	}
	if letters, ok := strings.CutSuffix(name, affixMark); ok {
		return prefixAtom | atom(reading.PrefixOf(letters)), true
	}
	var inflection atom
	for i := inflectionBits - 1; i >= 0 && name[0] >= 0x80; i-- {
		if rest, ok := strings.CutPrefix(name, inflectionMarks[i]); ok && rest != "" {
			name, inflection = rest, inflection|1<<i
		}
	}
	id := idOf(name)
	return atom(id)<<inflectionBits | inflection, id != reading.Unknown
}

// TermName spells a term as it stands in a Feature.
func TermName(term string, isNegated, isPrivative bool) string {
	return (atom(bit(isNegated))*negated | atom(bit(isPrivative))*without).name(func(int32) string { return term })
}
