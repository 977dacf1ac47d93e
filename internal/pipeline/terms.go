package pipeline

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/method/fuse"
	"github.com/duygu-lexicon/duygu/internal/method/translate"
	"github.com/duygu-lexicon/duygu/internal/method/vocabulary"
	"github.com/duygu-lexicon/duygu/internal/release"
)

// How many of each thing a term keeps, so that the release is no copy of a dictionary.
const (
	maxEnglish    = 6
	maxNeighbours = 6
	maxForms      = 6
)

// termIndex has the terms by their text.
type termIndex map[string]*release.Term

// describeTerms gathers what each term's page shows.
func (r *run) describeTerms() error {
	terms := termIndex{}
	for _, model := range r.paperModels() {
		for _, e := range model.Entries {
			terms[e.Term] = &release.Term{Text: e.Term}
		}
	}
	for _, fused := range r.fused {
		terms[fused.Text] = &release.Term{Text: fused.Text, Confidence: hundredths(fused.Confidence), Evidence: evidence(fused.Votes)}
	}
	for _, fused := range r.fused {
		if terms[fused.Base] != nil {
			terms[fused.Text].Base = fused.Base
		}
	}
	r.addEnglish(terms)
	r.addNeighbours(terms)
	r.addForms(terms)
	r.addUses(terms)
	for _, text := range slices.Sorted(maps.Keys(terms)) {
		r.release.Terms = append(r.release.Terms, *terms[text])
	}
	r.extras.Senses = r.senses()
	return nil
}

func hundredths(x float64) engine.Weight { return engine.WeightOf(math.Round(x*100) / 100) }

func evidence(votes []fuse.Vote) (evidence []release.Evidence) {
	total := 0.0
	for _, v := range votes {
		total += v.Weight
	}
	for _, v := range votes {
		if share := hundredths(v.Weight / total); share > 0 {
			evidence = append(evidence, release.Evidence{Kind: v.Kind, Score: hundredths(v.Score), Share: share})
		}
	}
	return evidence
}

// addEnglish lists the words that the paper's methods translated as a term, and then the others that voted on it.
func (r *run) addEnglish(terms termIndex) {
	var unified map[string]float64
	if r.translation != nil {
		unified = r.translation.English
		for text, behind := range r.translation.Behind {
			if term := terms[text]; term != nil {
				term.English = behind[:min(len(behind), 2*maxEnglish)]
			}
		}
	}
	for text, term := range terms {
		for _, word := range r.network.English(text) {
			if len(term.English) < maxEnglish && !slices.ContainsFunc(term.English, func(t release.Translation) bool { return t.Word == word }) {
				voters := translate.Dictionaries(r.in.Dictionaries).Voters(word, text)
				term.English = append(term.English, release.Translation{Word: word, Score: engine.WeightOf(unified[word]), Dictionaries: voters})
			}
		}
	}
}

// addNeighbours keeps the links that agree with the scores, since the graphs have many false ones.
func (r *run) addNeighbours(terms termIndex) {
	scores := map[string]float64{}
	for _, fused := range r.fused {
		scores[fused.Text] = fused.Score
	}
	link := func(from, to string, antonym bool) {
		list := &terms[from].Synonyms
		if antonym {
			list = &terms[from].Antonyms
		}
		if len(*list) < maxNeighbours && !slices.Contains(*list, to) {
			*list = append(*list, to)
		}
	}
	for _, graph := range slices.Backward(r.in.Graphs) {
		for _, e := range graph.Edges {
			if product := scores[e.From] * scores[e.To]; product != 0 && (product < 0) == e.Antonym {
				link(e.From, e.To, e.Antonym)
				link(e.To, e.From, e.Antonym)
			}
		}
	}
}

func (r *run) addForms(terms termIndex) {
	commonestFirst := slices.SortedStableFunc(slices.Values(r.forms), func(a, b vocabulary.Form) int { return cmp.Compare(b.Count, a.Count) })
	for _, form := range commonestFirst {
		analyses := r.language.Analyses(form.Word)
		if len(analyses) == 0 || analyses[0].Marks.Has(morph.Derived|morph.Misspelt) {
			continue
		}
		if term := terms[analyses[0].Lemma]; term != nil && form.Word != term.Text && len(term.Forms) < maxForms {
			term.Forms = append(term.Forms, form.Word)
		}
	}
}

func (r *run) senses() map[string][]release.Sense {
	senses := map[string][]release.Sense{}
	for _, term := range r.release.Terms {
		for _, english := range term.English {
			if senses[english.Word] != nil {
				continue
			}
			for _, s := range r.in.WordNet.Senses[english.Word] {
				senses[english.Word] = append(senses[english.Word], release.Sense{
					PartOfSpeech: string(s.Part), Number: s.Number, Positive: s.Positive, Negative: s.Negative, Gloss: s.Gloss,
				})
			}
		}
	}
	return senses
}
