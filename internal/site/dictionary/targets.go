package dictionary

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// Target is a thing that a term is said of.
type Target struct {
	// Text is empty for the opinions that name no thing.
	Text string
	// Positive and Negative count the reviews in which the term praises it and blames it.
	Positive, Negative int
	// Own is the term's score when said of it, where that depends on the target.
	Own Score
}

// ScoreFor is the term's score when it is said of a target.
func (e *Entry) ScoreFor(target Target) engine.Weight {
	if target.Own.Known {
		return target.Own.Weight
	}
	return e.Score()
}

// DependsOnTarget reports whether the term has another score when it is said of certain things.
func (e *Entry) DependsOnTarget() bool {
	return slices.ContainsFunc(e.Targets, func(target Target) bool { return target.Own.Known })
}

// addTargets lists what each term is said of: first in the reviews, commonest first, then in the list of target scores.
// A term that only that list has gets an entry.
func (x *Index) addTargets(counted []release.SaidOf, listed []engine.TargetScore) {
	unreadable := func(text string) bool {
		key, _ := x.General.Language().Key(text)
		return key == ""
	}
	listed = slices.DeleteFunc(slices.Clone(listed), func(pair engine.TargetScore) bool { return unreadable(pair.Term) || unreadable(pair.Target) })
	for _, pair := range listed {
		if x.Find(pair.Term) == nil {
			x.add(&release.Term{Text: pair.Term})
		}
	}
	for _, said := range counted {
		if entry := x.Find(said.Term); entry != nil {
			entry.Targets = append(entry.Targets, Target{Text: said.Target, Positive: said.Positive, Negative: said.Negative})
		}
	}
	for _, pair := range listed {
		entry := x.Find(pair.Term)
		at := slices.IndexFunc(entry.Targets, func(target Target) bool { return target.Text == pair.Target })
		if at < 0 {
			at, entry.Targets = len(entry.Targets), append(entry.Targets, Target{Text: pair.Target})
		}
		entry.Targets[at].Own = Score{pair.Weight, true}
	}
}
