package vocabulary

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// Inflector makes a lemma's forms by analogy with those of the lemmas that end alike, so it needs no table of suffixes.
type Inflector struct {
	language *engine.Language
	// rewrites lead from a lemma to a form. They are kept by the lemma's ending, commonest first.
	rewrites map[string][]morph.Rewrite
}

// maxRewrites bounds the forms that are tried for a lemma.
const maxRewrites = 60

// NewInflector learns from some lemmas' attested forms.
func NewInflector(language *engine.Language, attested map[string][]string) Inflector {
	counts := map[string]map[morph.Rewrite]int{}
	for lemma, forms := range attested {
		for _, ending := range endingsOf(lemma) {
			if counts[ending] == nil {
				counts[ending] = map[morph.Rewrite]int{}
			}
			for _, form := range forms {
				counts[ending][rewriteOf(lemma, form)]++
			}
		}
	}
	inflector := Inflector{language, map[string][]morph.Rewrite{}}
	for ending, count := range counts {
		rewrites := slices.SortedFunc(maps.Keys(count), func(a, b morph.Rewrite) int {
			return cmp.Or(count[b]-count[a], strings.Compare(a.To, b.To), strings.Compare(a.From, b.From))
		})
		inflector.rewrites[ending] = rewrites[:min(len(rewrites), maxRewrites)]
	}
	return inflector
}

// endingsOf returns a lemma's last four letters, two letters and letter.
func endingsOf(lemma string) (endings []string) {
	letters := []rune(lemma)
	for _, length := range []int{4, 2, 1} {
		endings = append(endings, string(letters[max(len(letters)-length, 0):]))
	}
	return endings
}

func rewriteOf(lemma, form string) morph.Rewrite {
	from, to := []rune(lemma), []rune(form)
	for len(from) > 0 && len(to) > 0 && from[0] == to[0] {
		from, to = from[1:], to[1:]
	}
	return morph.Rewrite{From: string(from), To: string(to)}
}

// Forms returns up to most affirmative forms, each of which the analyser reads back as the lemma.
func (in Inflector) Forms(lemma string, most int) (forms []string) {
	for _, ending := range endingsOf(lemma) {
		for _, rewrite := range in.rewrites[ending] {
			stem, fits := strings.CutSuffix(lemma, rewrite.From)
			form := stem + rewrite.To
			if len(forms) == most || !fits || slices.Contains(forms, form) || in.language.Knows(form) {
				continue
			}
			if a := in.language.Analyses(form); len(a) > 0 && a[0].Lemma == lemma && !a[0].Marks.Has(morph.Derived|morph.Misspelt|morph.Negated) {
				forms = append(forms, form)
			}
		}
	}
	return forms
}
