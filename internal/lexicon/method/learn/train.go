package learn

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// Settings are all that training leaves open.
type Settings struct {
	Cuts, Kinds, Context, Hedges, Topics, Targets Regression
	Leans                                         Leaning
	// Shifts are added to the odds of a complaint, praise and a request, in learnt.Units. They trade recall against precision.
	Shifts [3]int16
	// These do the same for the other decisions.
	CutShift, HedgeShift, TargetShift int16
}

// Chosen are the settings of every released model.
var Chosen = Settings{
	Cuts:    Regression{Rate: 0.15, Penalty: 0.01, Epochs: 3, MinUses: 5, Step: 10, Least: 0.1},
	Kinds:   Regression{Rate: 0.07, Penalty: 0.01, Dropout: 0.3, Epochs: 10, MinUses: 3, Step: 10, Least: 0.1},
	Context: Regression{Rate: 0.05, Penalty: 0.003, Epochs: 3, MinUses: 10, Step: 5},
	Hedges:  Regression{Rate: 0.03, Penalty: 0.01, Dropout: 0.15, Epochs: 4, MinUses: 50, Step: 5, Least: 0.02},
	Topics:  Regression{Rate: 0.2, Dropout: 0.25, Epochs: 8, MinUses: 3, Step: 20, Least: 0.35},
	Targets: Regression{Rate: 0.15, Penalty: 0.01, Dropout: 0.2, Epochs: 10, MinUses: 3, Step: 10, Least: 0.12},
	Leans:   Leaning{Margin: 0.8, Cost: 0.25, Start: 0.3, Limit: 0.7, Features: 34000},
	Shifts:  [3]int16{-30, -35, 0}, CutShift: -50, HedgeShift: 110, TargetShift: 70,
}

// Trainer trains a lexicon one table at a time. Each is learnt with those before it in place.
type Trainer struct {
	Settings
	Language *engine.Language
	Lexicon  engine.Lexicon
	Data     corpus.TrainingData
}

// Train returns the lexicon with every table that there is data for. The rated reviews must have been read.
func (t Trainer) Train() engine.Lexicon {
	t.LearnCuts()
	t.LearnLeans()
	topical := t
	parallel.Do(func() { t.LearnKinds(); t.LearnHedges(); t.LearnTargets() }, topical.LearnTopics)
	t.Lexicon.Learnt.Topics = topical.Lexicon.Learnt.Topics
	return t.Lexicon
}

func (t *Trainer) model() *engine.Model { return engine.NewModel(t.Language, t.Lexicon) }

func (t *Trainer) pointed() (reviews []lexical.PointedReview) {
	for _, set := range t.Data.Pointed {
		reviews = append(reviews, set.Reviews...)
	}
	return reviews
}

var yes = []string{"yes"}

// LearnCuts learns where clauses end, from where points do.
func (t *Trainer) LearnCuts() {
	t.Lexicon.Learnt = learnt.Tables{}
	model := t.model()
	t.Lexicon.Learnt.Cuts = shifted(t.Cuts.fit(choicesIn(model, t.pointed(), readPointed, cutChoices), 2).table(model, yes), t.CutShift)
}

// LearnLeans learns how much each word and pair speaks for a high or a low rating.
func (t *Trainer) LearnLeans() {
	t.Lexicon.Learnt = learnt.Tables{Cuts: t.Lexicon.Learnt.Cuts}
	model := t.model()
	t.Lexicon.Learnt.Leans = t.Leans.fit(model, readRatings(model, t.Data.Rated))
}

// LearnKinds learns which clauses are complaints, praise and requests, each by itself and then beside the others. The second
// is learnt from what models make of texts that they have not seen (cross-fitting), as users' texts will be.
func (t *Trainer) LearnKinds() {
	const parts = 3
	t.Lexicon.Learnt.Kinds = learnt.Table{}
	model := t.model()
	var texts [parts][]kindText
	for i, text := range kindTextsOf(t.Data) {
		texts[i%parts] = append(texts[i%parts], text)
	}
	var own, inContext [parts][]choice
	for part := range parts {
		own[part] = choicesIn(model, texts[part], (*kindText).ReadBy, kindChoices)
	}
	var whole learnt.Table
	parallel.Each(parts+1, func(part int) {
		if part == parts {
			whole = t.Kinds.fit(slices.Concat(own[:]...), learnt.KindCount).table(model, learnt.KindNames)
			return
		}
		without := *t
		seen := slices.Concat(slices.Concat(own[:part]...), slices.Concat(own[part+1:]...))
		if without.Lexicon.Learnt.Kinds = t.Kinds.fit(seen, learnt.KindCount).table(model, learnt.KindNames); !without.Lexicon.Learnt.Kinds.IsEmpty() {
			inContext[part] = choicesIn(without.model(), texts[part], (*kindText).ReadBy, contextChoices)
		}
	})
	context := t.Context.fit(slices.Concat(inContext[:]...), learnt.KindCount).table(model, learnt.KindNames)
	t.Lexicon.Learnt.Kinds = shifted(whole.Plus(context), t.Shifts[:]...)
}

// LearnHedges learns which reviews are lukewarm, from their ratings.
func (t *Trainer) LearnHedges() {
	if model := t.model(); !t.Lexicon.Learnt.Kinds.IsEmpty() {
		choices := choicesIn(model, hedgeTextsOf(t.Data), (*corpus.Review).ReadBy, hedgeChoices)
		t.Lexicon.Learnt.Hedges = shifted(t.Hedges.fit(choices, 2).table(model, yes), t.HedgeShift)
	}
}

// LearnTopics learns the topics of the points.
func (t *Trainer) LearnTopics() {
	model, reviews := t.model(), append(t.pointed(), asPoints(t.Data)...)
	topics := topicsOf(reviews)
	t.Lexicon.Learnt.Topics = t.Topics.fit(choicesIn(model, reviews, readPointed, topicChoices(topics)), len(topics)).table(model, topics)
}

// LearnTargets learns which words of an opinion name what it is about.
func (t *Trainer) LearnTargets() {
	model := t.model()
	choices := choicesIn(model, targetsOf(t.Data), (*targeted).ReadBy, targetChoices)
	t.Lexicon.Learnt.Targets = shifted(t.Targets.fit(choices, 2).table(model, yes), t.TargetShift)
}

func shifted(t learnt.Table, shifts ...int16) learnt.Table {
	if !t.IsEmpty() {
		t.Add(learnt.Always, shifts...)
	}
	return t
}
