// Package metrics derives rates from a release's counts, and reads the papers' figures. The result is
// data/results.json, and the only source of the figures on the site's pages.
package metrics

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// Results holds a release's counts with their rates, and the papers' figures beside them.
// Rates are shares from 0 to 1. A stage that the project lacks is left out.
type Results struct {
	// Outdated says that rule words or overrides were edited after the runs were measured.
	Outdated        bool                  `json:"outdated"`
	Lexicon         Lexicon               `json:"lexicon"`
	Corpora         []release.Corpus      `json:"corpora,omitempty"`
	Runs            []Run                 `json:"runs,omitempty"`
	Reliability     []Bin                 `json:"reliability,omitempty"`
	Words           []WordQuality         `json:"words,omitempty"`
	Emotions        []EmotionRun          `json:"emotions,omitempty"`
	Morphology      []Morphology          `json:"morphology,omitempty"`
	Translation     *release.Translations `json:"translation,omitempty"`
	FirstDictionary *Dictionary           `json:"first_dictionary,omitempty"`
	Opinions        []OpinionRun          `json:"opinions,omitempty"`
	Points          []release.PointRun    `json:"points,omitempty"`
	Beam            *Growth               `json:"beam,omitempty"`
	Papers          Papers                `json:"papers,omitzero"`
}

// Lexicon counts the terms that have pages.
type Lexicon struct {
	Terms int `json:"terms"`
	// Default names the model that classifies unless another is asked for.
	Default string  `json:"default"`
	Models  []Model `json:"models"`
}

// Model counts the terms that one model scores.
type Model struct {
	Name     string `json:"name"`
	Terms    int    `json:"terms"`
	Positive int    `json:"positive"`
	Negative int    `json:"negative"`
}

// Run is a model measured on a corpus. Low and High bound the 95% interval of Accuracy.
type Run struct {
	release.Run
	Texts      int     `json:"texts"`
	Accuracy   float64 `json:"accuracy"`
	Low        float64 `json:"low"`
	High       float64 `json:"high"`
	MacroF     float64 `json:"macro_f"`
	NoEvidence float64 `json:"no_evidence"`
	// PValue is McNemar's, against the default model, for the leaderboard's runs.
	PValue *float64 `json:"p_value,omitempty"`
	Classes
}

// AllNeutral reports whether none of the run's texts takes a side.
func (r Run) AllNeutral() bool { return r.Counts.Actual(eval.Neutral) == r.Texts }

// Classes has the rates of each class.
type Classes struct {
	Positive ClassRates `json:"positive"`
	Neutral  ClassRates `json:"neutral,omitzero"`
	Negative ClassRates `json:"negative"`
}

// Bin is a point of the reliability plot.
type Bin struct {
	eval.Bin
	// Score is the mean of its texts' scores, and Observed the share of them that are positive.
	Score    float64 `json:"score"`
	Observed float64 `json:"observed"`
}

// OpinionRun has the rates of a way of finding opinions.
type OpinionRun struct {
	release.OpinionRun
	SignedF       float64 `json:"signed_f"`
	ExactF        float64 `json:"exact_f"`
	PolarityShare float64 `json:"polarity_share"`
	TopicShare    float64 `json:"topic_share"`
}

// Dictionary says how much the translation method owes to one dictionary.
type Dictionary struct {
	Name string `json:"name"`
	// Without has tsd-p's runs with it left out.
	Without []Run `json:"without,omitempty"`
	Bias    *Bias `json:"bias,omitempty"`
}

// Bias is a dictionary's share of the words that SentiWordNet signs rightly, and of the rest.
type Bias struct {
	Reference string  `json:"reference"`
	Right     float64 `json:"right"`
	Rest      float64 `json:"rest"`
}

// BiasOf is nil where the project has no English lexicon to judge SentiWordNet by.
func BiasOf(dictionary release.Coverage) *Bias {
	b := dictionary.Bias
	if b.Right == 0 || b.Rest == 0 {
		return nil
	}
	return &Bias{b.Reference, Share(b.RightCovered, b.Right), Share(b.RestCovered, b.Rest)}
}

// WordQuality compares a lexicon with the reference, word by word.
type WordQuality struct {
	release.WordQuality
	Coverage  float64 `json:"coverage"`
	Agreement float64 `json:"agreement"`
}

// EmotionRun has the shares of all texts that get an emotion, the right one, and the right one from their sign alone.
type EmotionRun struct {
	release.EmotionRun
	Coverage float64 `json:"coverage"`
	Accuracy float64 `json:"accuracy"`
	Baseline float64 `json:"baseline"`
}

// Morphology measures the analyser. Precision and Recall are those of verbal negation.
type Morphology struct {
	release.Morphology
	ExactShare   float64 `json:"exact_share"`
	RelatedShare float64 `json:"related_share"`
	Precision    float64 `json:"precision"`
	Recall       float64 `json:"recall"`
}

// Growth is what the beam search did.
type Growth struct {
	release.Growth
	Checks []Check `json:"checks,omitempty"`
}

// Check compares the grown words with an English lexicon.
type Check struct {
	release.Check
	// Accuracy is the plain share of words that agree; AveragedAccuracy is the paper's measure.
	Accuracy         float64 `json:"accuracy"`
	AveragedAccuracy float64 `json:"averaged_accuracy"`
	Classes
	Mean ClassRates `json:"mean"`
}

// New derives the rates.
func New(results release.Results, lexicon Lexicon, printed Papers, outdated bool) *Results {
	r := &Results{Outdated: outdated, Lexicon: lexicon, Corpora: results.Corpora, Translation: results.Translation, Papers: printed}
	for _, run := range results.Runs {
		if run.Counts.Total() > 0 { // a corpus may have no test rows, or none with a side
			r.Runs = append(r.Runs, rateRun(run))
		}
	}
	r.Points = results.Points
	for _, o := range results.Opinions {
		r.Opinions = append(r.Opinions, OpinionRun{o, round(o.Signed.F()), round(o.Exact.F()), round(o.Polarity.Share()), round(o.Topics.Share())})
	}
	if results.Translation != nil {
		first := results.Translation.Dictionaries[0]
		r.FirstDictionary = &Dictionary{
			Name: first.Name, Bias: BiasOf(first),
			Without: slices.DeleteFunc(r.RunsOf(release.DictionaryAblation), func(run Run) bool { return run.Variant != first.Name }),
		}
	}
	for _, bin := range results.Reliability {
		r.Reliability = append(r.Reliability, Bin{bin, round(2*bin.Expected - 1), Share(bin.Positive, bin.Texts)})
	}
	for _, q := range results.Words {
		r.Words = append(r.Words, WordQuality{q, Share(q.Covered, q.Polar), Share(q.Agreed, q.Covered)})
	}
	for _, e := range results.Emotions {
		r.Emotions = append(r.Emotions, EmotionRun{e, Share(e.Answered, e.Texts), Share(e.Right, e.Texts), Share(e.RightBySign, e.Texts)})
	}
	for _, m := range results.Morphology {
		r.Morphology = append(r.Morphology, Morphology{
			m, Share(m.Exact, m.Words), Share(m.Related, m.Words), Share(m.Both, m.Found), Share(m.Both, m.Negated),
		})
	}
	if results.Growth != nil {
		r.Beam = &Growth{Growth: *results.Growth}
		for _, check := range results.Growth.Checks {
			r.Beam.Checks = append(r.Beam.Checks, rateCheck(check))
		}
	}
	return r
}

// RunsOf returns the runs of one experiment.
func (r *Results) RunsOf(experiment release.Experiment) []Run {
	var runs []Run
	for _, run := range r.Runs {
		if run.Experiment == experiment {
			runs = append(runs, run)
		}
	}
	return runs
}

// Corpus finds a corpus by its name.
func (r *Results) Corpus(name string) release.Corpus {
	if at := slices.IndexFunc(r.Corpora, func(c release.Corpus) bool { return c.Name == name }); at >= 0 {
		return r.Corpora[at]
	}
	return release.Corpus{}
}

// NeverTrainedOn reports whether a corpus only tests.
func (r *Results) NeverTrainedOn(corpus string) bool { return r.Corpus(corpus).Train == [3]int{} }
