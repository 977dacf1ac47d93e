package pipeline

import (
	"cmp"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/experiments"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/translate"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// translation is what the method of Uçan et al. makes of the inputs.
type translation struct {
	Dictionaries translate.Dictionaries
	// English has the unified SentiWordNet scores that are not zero.
	English map[string]float64
	// Lexicons are tsd-s, tsd-p and tsd-h, then the same with -max.
	Lexicons []engine.Lexicon
	// Without has tsd-p once for each dictionary, made without it.
	Without []experiments.Variant
	// Behind lists the English words that any of the three methods translated as a term.
	Behind map[string][]release.Translation
	Counts *release.Translations
}

// translateWordNet returns nothing for a project without a WordNet or without dictionaries.
func translateWordNet(in *Inputs) translation {
	if len(in.WordNet.Synsets) == 0 || len(in.Dictionaries) == 0 {
		return translation{Dictionaries: in.Dictionaries}
	}
	english := translate.Unify(in.WordNet)
	dictionaries := translate.Dictionaries(in.Dictionaries)
	t := translation{
		Dictionaries: dictionaries,
		English:      scoresOf(english),
		Behind:       map[string][]release.Translation{},
		Counts:       countSources(in, english),
	}

	var strongest []engine.Lexicon
	for _, method := range []struct {
		name   string
		choose translate.Method
	}{
		{"tsd-s", dictionaries.Serial},
		{release.Parallel, dictionaries.Parallel},
		{"tsd-h", dictionaries.Hybrid(in.WordNet)},
	} {
		choices := method.choose.Apply(english)
		means := translate.Align(choices, translate.Mean)
		lexicon := translate.Lexicon(method.name, means)
		t.Lexicons = append(t.Lexicons, lexicon)
		strongest = append(strongest, translate.Lexicon(method.name+"-max", translate.Align(choices, translate.Strongest)))

		counts := release.TermList{Name: method.name, Translated: len(choices), BySynonym: t.credit(choices), Unique: len(means)}
		counts.Positive, counts.Negative = countSigns(lexicon.Entries, func(e engine.Entry) float64 { return e.Weight.Float() })
		t.Counts.Lists = append(t.Counts.Lists, counts)
	}
	t.Lexicons = append(t.Lexicons, strongest...)
	for _, words := range t.Behind {
		slices.SortFunc(words, func(a, b release.Translation) int {
			return cmp.Or(cmp.Compare(len(b.Dictionaries), len(a.Dictionaries)), cmp.Compare(a.Word, b.Word))
		})
	}

	for i, dictionary := range dictionaries {
		others := slices.Delete(slices.Clone(dictionaries), i, i+1)
		means := translate.Align(translate.Method(others.Parallel).Apply(english), translate.Mean)
		t.Without = append(t.Without, experiments.Variant{LeftOut: dictionary.Name, Lexicon: translate.Lexicon(release.Parallel, means)})
	}
	return t
}

func scoresOf(list []translate.Scored) map[string]float64 {
	scores := make(map[string]float64, len(list))
	for _, scored := range list {
		scores[scored.Term] = scored.Score
	}
	return scores
}

// translatedTerms is the quick part of translateWordNet: the terms that any of the methods gives for some English words.
func translatedTerms(in *Inputs, english []translate.Scored) (terms []string) {
	dictionaries := translate.Dictionaries(in.Dictionaries)
	for _, method := range []translate.Method{dictionaries.Serial, dictionaries.Hybrid(in.WordNet)} {
		for _, choice := range method.Apply(english) {
			terms = append(terms, choice.Term)
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

// credit records the English word behind each choice. It counts those that no dictionary
// gives, which can only have come by way of a synonym.
func (t *translation) credit(choices []translate.Choice) (bySynonym int) {
	for _, choice := range choices {
		word := choice.English.Term
		voters := t.Dictionaries.Voters(word, choice.Term)
		if len(voters) == 0 {
			bySynonym++
		}
		known := t.Behind[choice.Term]
		if !slices.ContainsFunc(known, func(k release.Translation) bool { return k.Word == word }) {
			t.Behind[choice.Term] = append(known,
				release.Translation{Word: word, Score: engine.WeightOf(choice.English.Score), Dictionaries: voters})
		}
	}
	return bySynonym
}

func countSources(in *Inputs, english []translate.Scored) *release.Translations {
	list := release.TermList{Name: "swn", Translated: len(english), Unique: len(english)}
	list.Positive, list.Negative = countSigns(english, func(s translate.Scored) float64 { return s.Score })
	counts := &release.Translations{Synsets: len(in.WordNet.Synsets), Lists: []release.TermList{list}}
	for _, synset := range in.WordNet.Synsets {
		counts.Senses += len(synset.Terms)
	}
	reference, right, rest := splitByReference(english, in.English)
	for i, first := range in.Dictionaries {
		counts.Dictionaries = append(counts.Dictionaries, release.Coverage{
			Name: first.Name, Headwords: len(first.Entries), Covered: translate.Covered(english, first),
			Bias: release.Bias{
				Reference: reference,
				Right:     len(right), RightCovered: translate.Covered(right, first),
				Rest: len(rest), RestCovered: translate.Covered(rest, first),
			},
		})
		for _, second := range in.Dictionaries[i+1:] {
			shared, agreed := translate.Agreement(english, first, second)
			counts.Agreements = append(counts.Agreements,
				release.Agreement{First: first.Name, Second: second.Name, Shared: shared, Agreed: agreed})
		}
	}
	return counts
}

// splitByReference takes the English lexicon that shares most words with SentiWordNet's scored terms,
// and splits those words by whether the two agree on the sign.
func splitByReference(english []translate.Scored, lexicons []lexical.WordList) (reference string, right, rest []translate.Scored) {
	for _, lexicon := range lexicons {
		var same, other []translate.Scored
		for _, scored := range english {
			if product := scored.Score * lexicon.Scores[scored.Term]; product > 0 {
				same = append(same, scored)
			} else if product < 0 {
				other = append(other, scored)
			}
		}
		if len(same)+len(other) > len(right)+len(rest) {
			reference, right, rest = lexicon.Name, same, other
		}
	}
	return reference, right, rest
}

func countSigns[T any](terms []T, score func(T) float64) (positive, negative int) {
	for _, term := range terms {
		if s := score(term); s > 0 {
			positive++
		} else if s < 0 {
			negative++
		}
	}
	return positive, negative
}
