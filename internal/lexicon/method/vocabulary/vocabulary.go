// Package vocabulary decides which stems the engine knows, and how common each is.
package vocabulary

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// Vocabulary is every root, and the further words that the project needs.
type Vocabulary struct {
	// Language reads text with all of them.
	Language *engine.Language
	grammar  engine.Grammar
	forms    []Form
	// floors are the least frequencies at which added stems are still found.
	floors           map[string]uint8
	names, preferred map[string]bool
}

// New starts a vocabulary from roots, and makes each of the project's own terms matchable as written.
// The grammar must be one that engine.NewLanguage accepts.
func New(grammar engine.Grammar, roots []morph.Stem, forms []Form, own []string) *Vocabulary {
	preferred := map[string]bool{}
	for _, cue := range grammar.Cues {
		own = append(own, cue.Words)
		// Numbers mean nothing to their rule without a scale beside them, and yedi is mostly "ate".
		preferred[cue.Words] = cue.Rule != engine.Rating
	}
	own = append(own, grammar.TargetWords()...)
	for _, score := range grammar.TargetScores {
		preferred[score.Target] = true
	}
	for _, spelling := range grammar.Spellings {
		own = append(own, spelling.To)
	}
	v := &Vocabulary{grammar: grammar, forms: forms, floors: map[string]uint8{}, preferred: preferred}
	// Rule words join with the rest, once frequencies can tell which of them are inflected.
	v.grammar.Cues, v.grammar.TargetScores, v.grammar.Stems = nil, nil, withoutNegations(grammar, merged(roots), own)
	for _, term := range own {
		v.floors[term] = 1
	}
	v.compile()
	v.estimate()
	for _, stem := range v.Language.StemsFor(own) {
		v.floors[stem.Lemma] = stem.Frequency
		v.grammar.Stems = append(v.grammar.Stems, stem)
	}
	v.compile()
	return v
}

func (v *Vocabulary) compile() {
	for i, stem := range v.grammar.Stems {
		if v.names[stem.Lemma] {
			v.grammar.Stems[i].Class |= morph.Name
		}
	}
	language, err := engine.NewLanguage(v.grammar)
	if err != nil {
		panic(err) // only the analyser's name and the cues can be wrong
	}
	v.Language = language
}

// MarkNames makes names of these words, now and whenever they join.
func (v *Vocabulary) MarkNames(names map[string]bool) {
	v.names = names
	v.compile()
}

// Prefer makes these lemmas the likeliest readings of their own spellings, once the vocabulary is extended.
func (v *Vocabulary) Prefer(lemmas []string) {
	for _, lemma := range lemmas {
		v.preferred[lemma] = true
	}
}

// Forms returns the words that the frequencies were estimated from.
func (v *Vocabulary) Forms() []Form { return v.forms }

// Stems returns all the stems.
func (v *Vocabulary) Stems() []morph.Stem { return v.grammar.Stems }

// merged joins the roots that are spelt and inflected alike. A word that is also a name is a word.
func merged(roots []morph.Stem) []morph.Stem {
	const part = morph.Adjective | morph.Particle | morph.Name
	var stems []morph.Stem
	index := map[morph.Stem]int{}
	common := map[string]bool{}
	for _, root := range roots {
		common[root.Lemma] = common[root.Lemma] || root.Class&morph.Name == 0
	}
	for _, root := range roots {
		key := morph.Stem{Lemma: root.Lemma, Class: root.Class &^ part}
		if at, seen := index[key]; seen {
			class := &stems[at].Class
			*class = *class&root.Class | (*class|root.Class)&morph.Adjective
		} else if root.Class&morph.Name == 0 || !common[root.Lemma] {
			index[key] = len(stems)
			stems = append(stems, root)
		}
	}
	return stems
}

// withoutNegations drops roots such as olmaz, which would hide a verb's negation, unless the project names them.
func withoutNegations(grammar engine.Grammar, roots []morph.Stem, own []string) []morph.Stem {
	keep := setOf(own)
	verbs := slices.DeleteFunc(slices.Clone(roots), func(s morph.Stem) bool { return s.Class&morph.Verb == 0 })
	language, _ := engine.NewLanguage(engine.Grammar{Tag: grammar.Tag, Analyser: grammar.Analyser, Stems: verbs})
	return slices.DeleteFunc(roots, func(root morph.Stem) bool {
		analyses := language.Analyses(root.Lemma)
		return root.Class&(morph.Verb|morph.Name) == 0 && !keep[root.Lemma] && len(analyses) > 0 &&
			analyses[0].Marks.Has(morph.Negated) && analyses[0].Marks.Has(morph.Finite) && !analyses[0].Marks.Has(morph.Imperative|morph.Misspelt)
	})
}

// Citation returns the dictionary form of a word that is merely inflected or lacks its accents,
// as machine translations often do. Any other term stays as it is.
func (v *Vocabulary) Citation(term string) string {
	if strings.Contains(term, " ") || v.Language.Knows(term) {
		return term
	}
	const changesMeaning = morph.Derived | morph.Negated | morph.Oblique | morph.VerbalNoun | morph.Participle | morph.Ability
	if analyses := v.Language.Analyses(term); len(analyses) > 0 && !analyses[0].Marks.Has(changesMeaning) {
		return analyses[0].Lemma
	}
	return term
}

// Extended returns the vocabulary with the unknown and derived words of some terms as stems.
// Inflected ones are left out, since they would take forms away from their lemmas.
func (v Vocabulary) Extended(terms []string) *Vocabulary {
	v.grammar.Stems = slices.Clone(v.grammar.Stems)
	scored := setOf(terms)
	var words []string
	for term := range scored {
		words = slices.AppendSeq(words, strings.FieldsSeq(term))
	}
	slices.Sort(words)
	words = slices.Compact(words)
	isNew := parallel.Map(words, func(word string) bool {
		if v.Language.Knows(word) {
			return false
		}
		analyses := v.Language.Analyses(word)
		isVerb := v.grammar.NewStem(word, 0).Class&morph.Verb != 0
		return len(analyses) == 0 || scored[word] && isDerivation(analyses[0]) && analyses[0].Marks.Has(morph.VerbalNoun) == isVerb
	})
	for i, word := range words {
		if isNew[i] {
			v.grammar.Stems = append(v.grammar.Stems, v.grammar.NewStem(word, 0))
		}
	}
	v.compile()
	v.estimate()
	// A word that gains may overtake its own derivations, as tutar does tutarsız.
	for range 2 {
		v.preferWholeWords(scored)
		v.compile()
	}
	return &v
}

func setOf(terms []string) map[string]bool {
	set := make(map[string]bool, len(terms))
	for _, term := range terms {
		set[term] = true
	}
	return set
}
