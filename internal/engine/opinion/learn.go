package opinion

import (
	"cmp"
	"math"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// Example is a sentence whose targets are known, though not which cue each belongs to.
type Example struct {
	Sentence
	Targets []KnownTarget
}

// KnownTarget is a target of an Example.
type KnownTarget struct {
	reading.Span
	// Sign is that of the opinion about it, or 0 for a neutral one.
	Sign int64
}

// The settings of learning, chosen on development parts and by leaving domains out.
const (
	epochs = 8
	// rate is AdaGrad's step size, and damping shortens its first steps.
	rate, damping = 0.05, 0.5
	// The L2 penalties. A word's own weights are held back more, since they say least about another domain.
	penalty, wordPenalty = 0.002, 0.02
	// missCost is how much a missed target costs, beside a wrong one.
	missCost = 4
	// chanceFloor keeps a hopeless case, which is most often a slip in the corpus, from swamping the rest.
	chanceFloor = 0.3
	// rarestWord is how often a word must occur to have weights of its own.
	rarestWord = 4
	// smallestWeight is the least that is worth storing.
	smallestWeight = 15
)

// Learn fits a ranker by logistic regression, with the cue of each target as a latent variable. A cue is to choose
// one of the known targets or none, and each known target is to be chosen by some cue. The result is the
// same on every processor, since each product is rounded before it is added.
func (f *Finder) Learn(examples []Example) []Weight {
	l := newLearner(f.With(nil), examples)
	targets := make([][]known, len(examples))
	for i := range examples {
		if e := &examples[i]; l.prepare(&e.Sentence) {
			targets[i] = e.align(e.Targets)
		}
	}
	for epoch := range epochs {
		// A stride that is prime visits every example, and mixes the corpora.
		const stride = 1_000_003
		for i := range examples {
			at := (i*stride + epoch) % len(examples)
			l.learnFrom(&examples[at].Sentence, targets[at])
		}
	}
	return l.learnt()
}

type learner struct {
	*Finder
	builtIn []int16
	// offsets are from the built-in weights, and squares are AdaGrad's sums of squared gradients.
	offsets, squares []float64
	// features holds those of all the options in one sentence.
	features []feature
}

func newLearner(f *Finder, examples []Example) *learner {
	counts := map[reading.LemmaID]int{}
	for i := range examples {
		for _, word := range examples[i].Words {
			if counts[word.Lemma]++; counts[word.Lemma] == rarestWord && word.Lemma != reading.Unknown {
				f.rowFor(word.Lemma)
			}
		}
	}
	return &learner{f, slices.Clone(f.weights), make([]float64, len(f.weights)), make([]float64, len(f.weights)), nil}
}

// known is a KnownTarget as the finder could give it.
type known struct {
	Range
	sign int64
	// exact is false where the annotated words were no noun phrase, and Range is only a noun among them.
	exact bool
}

func (l *learner) learnFrom(s *Sentence, targets []known) {
	for i := range s.tags {
		s.tags[i].hasSalience = false // The weights have changed since.
	}
	l.learnHeads(s, targets)
	for _, t := range targets {
		if t.exact {
			l.learnEdges(s, t, targets)
		}
	}
}

// align drops a target that has no word which may be a head.
func (s *Sentence) align(targets []KnownTarget) (aligned []known) {
	for _, t := range targets {
		k := known{Range: NoTarget, sign: t.Sign, exact: true}
		for i, word := range s.Words {
			switch {
			case int(word.End) <= t.Start || int(word.Start) >= t.End:
			case s.isCandidate(i):
				k.Last, k.exact = i, true
				fallthrough
			case s.tags[i].part.mayBeHead() && !s.tags[i].isCue:
				if k.First == NoWord {
					k.First = i
				}
			default:
				k.exact = false
			}
		}
		if k.Last != NoWord {
			aligned = append(aligned, k)
		}
	}
	return aligned
}

// option is one answer to the question of a cue's head.
type option struct {
	head     int
	features []feature
	chance   float64
	// pull is the loss's derivative by chance, negated.
	pull float64
}

func (l *learner) learnHeads(s *Sentence, targets []known) {
	choices := make([][]option, len(s.cues))
	l.features = l.features[:0]
	for i := range s.cues {
		choices[i] = l.options(s, i)
		// The next cue's features look at this one's answer.
		s.cues[i].head = l.bestHead(s, i)
		isRight := func(o *option) bool {
			return o.head == NoWord || slices.ContainsFunc(targets, func(t known) bool { return t.Last == o.head || !t.exact && t.has(o.head) })
		}
		pullTowards(choices[i], isRight)
	}
	for _, t := range targets {
		if !s.isListed(t, targets) {
			s.pullTowardsTarget(choices, t)
		}
	}
	for _, options := range choices {
		var mean float64
		for _, o := range options {
			mean += float64(o.chance * o.pull)
		}
		for _, o := range options {
			l.update(o.features, o.chance*(o.pull-mean))
		}
	}
}

func (l *learner) options(s *Sentence, i int) []option {
	first := len(l.features)
	l.features = append(l.features, s.noTargetFeatures(i)...)
	options := []option{{head: NoWord, features: l.features[first:]}}
	for word, window := 0, s.window(i); word <= window.Last; word++ {
		if word >= window.First && s.mayBeTargetOf(i, word) {
			first = len(l.features)
			l.features = append(l.features, s.headFeatures(word)...)
			l.features = append(l.features, s.linkFeatures(i, word)...)
			options = append(options, option{head: word, features: l.features[first:]})
		}
	}
	var sum float64
	for j := range options {
		options[j].chance = odds(l.weigh(options[j].features))
		sum += options[j].chance
	}
	for j := range options {
		options[j].chance /= sum
	}
	return options
}

// pullTowards adds the gradient of the log of the chance that a cue's answer is right.
func pullTowards(options []option, isRight func(*option) bool) {
	right := chanceFloor
	for j := range options {
		if isRight(&options[j]) {
			right += options[j].chance
		}
	}
	for j := range options {
		if isRight(&options[j]) {
			options[j].pull += 1 / right
		}
	}
}

// pullTowardsTarget adds the gradient of the log of the chance that some cue of the right sign chooses a target.
func (s *Sentence) pullTowardsTarget(choices [][]option, t known) {
	var choosers []*option
	missed := 1.0
	for i, options := range choices {
		at := slices.IndexFunc(options, func(o option) bool { return o.head == t.Last })
		if at >= 0 && sign(s.cues[i].value) != -t.sign {
			choosers, missed = append(choosers, &options[at]), float64(missed*(1-options[at].chance))
		}
	}
	for _, o := range choosers {
		o.pull += missCost * missed / max(1-o.chance, 1e-9) / (1 - missed + chanceFloor)
	}
}

// isListed reports whether a target is an earlier item of a list, which no cue needs to choose.
func (s *Sentence) isListed(t known, targets []known) bool {
	return slices.ContainsFunc(targets, func(next known) bool { return next.sign == t.sign && s.itemBefore(next.Range) == t.Last })
}

// learnEdges learns where a target starts, and whether another is listed before it.
func (l *learner) learnEdges(s *Sentence, t known, targets []known) {
	for phrase := s.listedPhrase(t.Last); phrase.First >= t.First && s.mayExtend(phrase); phrase.First-- {
		l.learnAnswer(s.modifierFeatures(phrase), phrase.First > t.First)
	}
	if head := s.itemBefore(t.Range); head != NoWord {
		isTarget := slices.ContainsFunc(targets, func(other known) bool { return other.Last == head && other.sign == t.sign })
		l.learnAnswer(s.listFeatures(head, t.Range), isTarget)
	}
}

func (l *learner) learnAnswer(features []feature, yes bool) {
	odds := odds(l.weigh(features))
	l.update(features, float64(bit(yes))-odds/(1+odds))
}

// update takes one step of AdaGrad up a gradient.
func (l *learner) update(features []feature, gradient float64) {
	for _, at := range features {
		strength := penalty
		if at < rowSize {
			continue
		} else if at >= sharedFeatures {
			strength = wordPenalty
		}
		step := gradient - float64(strength*l.offsets[at])
		l.squares[at] += float64(step * step)
		l.offsets[at] += rate * step / math.Sqrt(l.squares[at]+damping)
		l.weights[at] = l.builtIn[at] + int16(math.Round(l.offsets[at]*Unit))
	}
}

// odds approximates e to a score by repeated squaring, since math.Exp differs between processors.
func odds(score int32) float64 {
	const squarings = 12
	x := 1 + float64(float64(min(max(score, -30*Unit), 30*Unit))/(Unit<<squarings))
	for range squarings {
		x = float64(x * x)
	}
	return x
}

// learnt lists the weights that matter, in a fixed order.
func (l *learner) learnt() (weights []Weight) {
	add := func(row feature, word string) {
		for _, t := range templates {
			for context := 0; context < t.size && t.ofWord == (word != ""); context++ {
				at := row + t.of(context)
				if value := l.weights[at] - l.builtIn[at]; abs(int64(value)) >= smallestWeight {
					weights = append(weights, Weight{t.name, context, word, value})
				}
			}
		}
	}
	add(0, "")
	for id, lemma := range l.lemmas {
		if lemma.row != 0 {
			add(lemma.row, l.reader.Lemma(reading.LemmaID(id)))
		}
	}
	slices.SortStableFunc(weights, func(a, b Weight) int { return cmp.Or(cmp.Compare(a.Template, b.Template), cmp.Compare(a.Word, b.Word)) })
	return weights
}
