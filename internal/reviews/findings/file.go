package findings

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// phrase stands for all the clauses that have one kind, topic and text.
type phrase struct {
	*subject
	// Its clauses are so many of the file's places, from the first.
	first, count int32
	// terms number its content words, in order and without repeats.
	terms []int32
	// length is that of the vector of their weights.
	length float32
	// chance is the classifier's, of its group's issue.
	chance float32
	group  *group
	// isVague is true if it names nothing specific.
	isVague bool
	// isTaken is true once a key has taken it.
	isTaken bool
}

// subject is shared by many phrases.
type subject struct {
	Kind  Kind
	Topic string
}

// term is what a file's phrases show of a term.
type term struct {
	text    string
	isVague bool
	// nounness is the number of its uses as a noun, less its other uses.
	nounness int
	// standsAlone is true if it can say by itself what is wrong, and isNew if the classifier has never seen it.
	standsAlone, isNew bool
	// isLight is true of a vague term that does not even judge: olmak, gün.
	isLight bool
	clauses int
	// asName counts the times that it is written like a name, and placedAsName those that it stands where one does.
	asName, placedAsName int
	// weight is higher for a rarer term.
	weight float32
}

func (t *term) isNoun() bool { return t.nounness > 0 && !strings.HasSuffix(t.text, Denied) }

const maxWeight = 8

// file is the clauses of some reviews. Its phrases are sorted, so that nothing depends on the order of the rows.
type file struct {
	*Reader
	clauses   Clauses
	places    []place
	phrases   []*phrase
	terms     []term
	numbers   map[string]int32
	catalogue Catalogue
	// guesses are those of the complaints, until they are recognised.
	guesses []guess
	// fewest is the number of reviews that a finding needs.
	fewest int
}

func newFile(language *engine.Language, clauses Clauses, catalogue Catalogue) *file {
	f := &file{Reader: NewReader(language), clauses: clauses, numbers: map[string]int32{}, catalogue: catalogue}
	f.readPhrases()
	for i := range f.terms {
		// The binary logarithm of its rarity. The rarest terms weigh no more than the fairly rare.
		t := &f.terms[i]
		if t.weight = float32(min(bits.Len(uint((clauses.Len()+200)/t.clauses)), maxWeight)); t.isVague {
			t.weight *= 0.4
		}
	}
	for _, p := range f.phrases {
		for _, t := range p.terms {
			p.length += float32(f.terms[t].weight * f.terms[t].weight)
		}
		p.length = sqrt(max(1, p.length))
	}
	f.fewest = max(3, int(math.Sqrt(float64(countReviews(f.places)))/10))
	return f
}

// place is a clause's index, and its review's.
type place struct{ clause, review uint32 }

func (f *file) placesOf(p *phrase) []place { return f.places[p.first:][:p.count] }

func (f *file) textOf(p *phrase) string { return f.clauses.At(int(f.places[p.first].clause)).Text }

// countReviews returns the number of different reviews.
func countReviews(places []place) int {
	reviews := make([]int32, len(places))
	for i, at := range places {
		reviews[i] = int32(at.review)
	}
	slices.Sort(reviews)
	return len(slices.Compact(reviews))
}

func (f *file) readPhrases() {
	subjects, classifier := map[subject]*subject{}, newClassifier(f.catalogue)
	f.places = make([]place, f.clauses.Len())
	var p *phrase
	var last Clause
	for at, c := range sorted(f.clauses, f.places) {
		if p == nil || compare(&c, &last) != 0 {
			about, words := subject{c.Kind, c.Topic}, f.Read(c.Text)
			if subjects[about] == nil {
				subjects[about] = new(about)
			}
			p = &phrase{subject: subjects[about], first: int32(at), terms: f.termsOf(words), isVague: c.Topic == engine.OverallTopic}
			if f.phrases = append(f.phrases, p); c.Kind == Complaint && len(f.catalogue.Weights) > 0 {
				f.guesses = append(f.guesses, classifier.guess(p, words))
			}
		}
		last = c
		p.count++
		for _, t := range p.terms {
			f.terms[t].clauses++
		}
	}
}

// termsOf numbers the content words of a text. A term that is new to the file is taken for a rare one.
func (f *file) termsOf(words []Word) []int32 {
	terms := make([]int32, 0, mostWords)
	for i, w := range words {
		if !w.IsContent {
			continue
		}
		number, known := f.numbers[w.Term]
		if !known {
			number, f.terms = int32(len(f.terms)), append(f.terms, f.newTerm(w))
			f.numbers[w.Term] = number
		}
		if w.MayBeName {
			f.terms[number].asName++
		}
		if standsAsName(words, i) {
			f.terms[number].placedAsName++
		}
		if !slices.Contains(terms, number) {
			terms = append(terms, number)
		}
		if f.terms[number].nounness--; w.IsNoun {
			f.terms[number].nounness += 2
		}
	}
	return slices.Clone(terms)
}

func (f *file) newTerm(w Word) term {
	_, isVague := slices.BinarySearch(f.catalogue.Vague, w.Term)
	_, isCommon := slices.BinarySearch(f.catalogue.Common, w.Term)
	lemma, isDenied := strings.CutSuffix(w.Term, Denied)
	return term{
		text: w.Term, weight: maxWeight, isVague: isVague, isLight: isVague && !isDenied && !w.IsAdjective,
		standsAlone: !isVague && (!isCommon || isDenied || w.IsAdjective), isNew: !isCommon && f.catalogue.Weights[Feature{"=", lemma}] == nil,
	}
}

// free returns the phrases of a kind that are specific, and in no group.
func (f *file) free(kind Kind) []*phrase {
	return slices.DeleteFunc(slices.Clone(f.phrases), func(p *phrase) bool { return p.Kind != kind || p.group != nil || p.isVague })
}
