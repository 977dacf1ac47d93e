package fuse

import (
	"cmp"
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// Reviews are unlabelled texts, by domain.
type Reviews struct {
	Language *engine.Language
	Domains  [][]engine.Text
}

const (
	// surest is the share of a domain, at each end of the ranking, that stands in for labelled reviews.
	surest = 0.35
	// corpusWeight is the most say that the reviews have; halfSure of them have half of it.
	corpusWeight, halfSure = 6, 30
	// corpusScale is the score of a word that only ever keeps one kind of company.
	corpusScale = 0.8
	// clearLean is how one-sided its company must be to bear a word out, and loneMin the score that needs no other evidence.
	clearLean, loneMin = 0.25, 0.3
	// sureEnough is the confidence that the other evidence must give a word for the reviews to bear it out.
	sureEnough = 0.5
	// A word in this many reviews is common enough for them to overrule the other evidence.
	common, veto = 12, 30
)

// tally is the company that a term keeps: the shares of each side's words that it makes up.
type tally struct {
	praise, complaint float64
	texts             int
}

// ballot ranks each domain's reviews by the lexicon so far, and lets the
// clearest vote on their words. One round is enough; more of them drift.
func (r *Reviews) ballot(n *Network, soFar []Term) ballot {
	model := engine.NewModel(r.Language, engine.Lexicon{Entries: Entries(soFar)})
	tallies := map[engine.FeatureID]*tally{}
	for _, texts := range r.Domains {
		countCompany(model, texts, tallies)
	}

	b := n.newBallot(Corpus)
	beliefs := make([]belief, len(n.terms))
	for _, t := range soFar {
		beliefs[n.ids[t.Text]] = belief{t.Score, t.Confidence}
	}
	for feature, t := range tallies {
		term, _ := model.Feature(feature)
		id, ok := n.ids[term.Term]
		if !ok {
			continue
		}
		const smoothing = 2
		lean := (t.praise - t.complaint) / (t.praise + t.complaint + smoothing)
		v := vote{corpusScale * lean * math.Abs(lean), corpusWeight * saturate(float64(t.texts), halfSure)}
		// Reviews alone make an opinion only of an adjective: otobüs is a topic, whatever befell it.
		// Any other common word that they do not bear out is a topic too, and they vote it down.
		before := beliefs[id]
		isBorneOut := math.Abs(before.score) >= minOpinion && before.confidence >= sureEnough && v.score*before.score > 0 && math.Abs(lean) >= clearLean
		switch {
		case n.curated[id] || isBorneOut || r.Language.Class(term.Term)&morph.Adjective != 0 && math.Abs(v.score) >= loneMin:
			b.votes[id] = v
		case t.texts >= common:
			b.votes[id] = vote{0, veto}
		default:
			b.votes[id] = vote{0, v.weight}
		}
	}
	return b
}

func countCompany(model *engine.Model, texts []engine.Text, tallies map[engine.FeatureID]*tally) {
	type review struct {
		terms []engine.Occurrence
		total engine.Weight
		rank  float64
	}
	reviews := make([]review, 0, len(texts))
	var found []engine.Occurrence
	for _, text := range texts {
		var verdict engine.Verdict
		found, verdict = model.Occurrences(found[:0], text)
		terms := slices.DeleteFunc(found, func(o engine.Occurrence) bool { return !o.ID.IsAffirmed() || o.Factor <= 0 })
		rank := verdict.Total.Float() / ((verdict.Praise + verdict.Complaint).Float() + 1)
		reviews = append(reviews, review{slices.Clone(terms), verdict.Total, rank})
	}
	slices.SortStableFunc(reviews, func(a, b review) int { return cmp.Compare(a.rank, b.rank) })

	end := int(surest * float64(len(reviews)))
	sides := [2][]review{reviews[:end], reviews[len(reviews)-end:]}
	var words [2]float64
	for side := range sides {
		for _, r := range sides[side] {
			words[side] += float64(len(r.terms))
		}
	}
	for side := range sides {
		// Complaints run longer, which must not make every word look negative.
		weight := (words[0] + words[1]) / 2 / words[side]
		for _, r := range sides[side] {
			for _, o := range r.terms {
				t := tallies[o.ID.AnyMood()]
				if t == nil {
					t = &tally{}
					tallies[o.ID.AnyMood()] = t
				}
				// A word cannot vouch for itself: the review must lean this way without it.
				switch rest := r.total - o.Value; {
				case side == 0 && rest < 0:
					t.complaint += weight
				case side == 1 && rest > 0:
					t.praise += weight
				default:
					continue
				}
				t.texts++
			}
		}
	}
}
