package engine

import "slices"

// Evidence is what a verdict on a sentence or a text rests on.
type Evidence struct {
	// Praise and Complaint are the sums of the positive and of the negative reasons: the contributions
	// of opinion words, and those of other wording that are as strong, such as iade edilmedi.
	Praise, Complaint Weight
	// Best and Worst are the strongest reasons on each side.
	Best, Worst Weight
	// Wording is the sum of the other contributions.
	Wording Weight
	// HasOpinion is true if some sentence is subjective.
	HasOpinion bool
	// Hedge is the weight of lukewarm words, such as idare eder. The total must exceed it to be a side.
	Hedge Weight
	// Native counts the words that the language knows, and Alien the others, apart from names.
	Native, Alien int

	// strongestOpinion, mostWording and leastWording are a sentence's extremes among its opinion words, and among the rest.
	strongestOpinion, mostWording, leastWording Weight
}

// Total is the sum of all contributions.
func (e *Evidence) Total() Weight { return e.Praise - e.Complaint + e.Wording }

// ThingLimit is the most that a word which only names a thing may weigh.
const ThingLimit = One * 3 / 10

// StrongWording is the contribution from which wording that is no opinion word is a reason.
const StrongWording = One * 45 / 100

func isReason(value Weight, isOpinion bool) bool { return isOpinion || value.Abs() >= StrongWording }

// addReason counts a reason in the sentence's evidence.
func (s *scorer) addReason(value Weight, isOpinion bool, term termID) {
	e := &s.sentence
	if isOpinion {
		e.strongestOpinion = max(e.strongestOpinion, value.Abs())
	} else {
		e.noteWording(value)
	}
	e.Praise, e.Best = e.Praise+max(value, 0), max(e.Best, value)
	e.Complaint, e.Worst = e.Complaint+max(-value, 0), max(e.Worst, -value)
	s.reasons = append(s.reasons, term)
}

func (e *Evidence) addWording(value Weight) {
	e.Wording += value
	e.noteWording(value)
}

func (e *Evidence) noteWording(value Weight) {
	e.mostWording, e.leastWording = max(e.mostWording, value), min(e.leastWording, value)
}

// strongest is a sentence's strongest contribution, in which other wording counts for a quarter of
// an opinion word, or a third if it is negative: complaints are stated as facts more often than praise.
func (e *Evidence) strongest() Weight {
	return max(e.strongestOpinion, e.mostWording/4, -e.leastWording/3)
}

// addSentence counts a sentence's evidence in a text's.
func (e *Evidence) addSentence(s *Evidence) {
	e.Praise, e.Complaint, e.Wording, e.Hedge = e.Praise+s.Praise, e.Complaint+s.Complaint, e.Wording+s.Wording, e.Hedge+s.Hedge
	e.Best, e.Worst, e.HasOpinion = max(e.Best, s.Best), max(e.Worst, s.Worst), e.HasOpinion || s.HasOpinion
	e.Native, e.Alien = e.Native+s.Native, e.Alien+s.Alien
}

// unanswered returns the sum of the reasons if they all go against the total. Wording must outweigh them twice over to be a side.
func (e *Evidence) unanswered() Weight {
	if total := e.Total(); total > 0 && e.Praise == 0 || total < 0 && e.Complaint == 0 {
		return e.Praise + e.Complaint
	}
	return 0
}

// sidesAreClose reports whether the total, less the hedges, is small beside the reasons. The more different reasons there are,
// the smaller the share that is a clear lean: one praise against a complaint twice as strong is mixed, but not five against ten.
func (e *Evidence) sidesAreClose(reasons []termID) bool {
	const ofOneReason, mostReasons = One * 18 / 10, 9
	different := make([]termID, 0, mostReasons)
	for _, term := range reasons {
		if len(different) < mostReasons && !slices.Contains(different, term) {
			different = append(different, term)
		}
	}
	count := Weight(max(len(different), 2))
	return e.Total().Abs()-e.Hedge <= (e.Praise + e.Complaint).times(ofOneReason/(count*count))
}
