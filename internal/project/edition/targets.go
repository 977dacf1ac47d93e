package edition

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/wordlist"
)

// targetScores returns a score for each of a row's words, said of each of its targets.
func (f Folder) targetScores() (scores []engine.TargetScore, err error) {
	weights := map[[2]string]engine.Weight{}
	err = f.EachRow("targets.tsv", []string{"targets", "words", "score"}, func(cells []string) error {
		if cells[1] == "" {
			return errors.New("this row has no words")
		}
		score, err := wordlist.ParseNumber(cells[2])
		if err != nil || math.Abs(score) > 1 {
			return fmt.Errorf("the score is %q; it must be a number from -1 to 1", cells[2])
		}
		weight, terms := engine.WeightOf(score), f.ListIn(cells[1])
		for _, target := range f.ListIn(cells[0]) {
			if strings.Count(target, " ") > 1 {
				return fmt.Errorf("the target %q is too long; write its last two words", target)
			}
			for _, term := range terms {
				switch earlier, repeated := weights[[2]string{target, term}]; {
				case repeated && earlier != weight:
					return fmt.Errorf("%q of %q already has the score %s, further up", term, target, earlier)
				case !repeated && target != "" && term != "":
					weights[[2]string{target, term}] = weight
					scores = append(scores, engine.TargetScore{Target: target, Term: term, Weight: weight})
				}
			}
		}
		return nil
	})
	if slices.Contains(f.RulesOff, engine.TargetRule) {
		return nil, err
	}
	return scores, err
}

// nonTargets adds the identity words to a project's list, so that no report names a people as a thing complained of.
// A project without the list has none, which keeps the digest of its rules as it was.
func (f Folder) nonTargets() ([]string, error) {
	words, err := f.words("nontargets.tsv", "word")
	if len(words) == 0 {
		return nil, err
	}
	identity, _ := f.Identity() // Corrections reports its faults.
	return append(words, identity...), err
}
