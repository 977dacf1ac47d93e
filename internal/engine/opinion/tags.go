package opinion

import (
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// part is a word's part of speech, as far as the dictionary, the lists and its suffixes tell.
// Stored rankers hold these numbers, so a new part goes at the end.
type part uint8

const (
	edge part = iota // of the sentence
	function
	and
	but
	figure // a number or a symbol
	finite
	participle
	converb
	// These may be the head of a target.
	verbalNoun
	adjective
	noun
	unknown
	name
	broadThing
	thing

	partCount = 16
)

func (p part) mayBeHead() bool { return p >= verbalNoun }
func (p part) isNominal() bool { return p >= noun }
func (p part) isThing() bool   { return p >= broadThing }

// kind sorts heads four ways: doubtful nouns, other nouns, broad things and things.
func (p part) kind() int { return bit(p == noun) + 2*bit(p == broadThing) + 3*bit(p == thing) }

func partOfClass(class morph.Class) part {
	switch {
	case class&morph.Verb != 0:
		return converb
	case class&morph.Particle != 0:
		return function
	case class&morph.Adjective != 0:
		return adjective
	case class&morph.Name != 0:
		return name
	}
	return noun
}

// ending is the suffix of a word that says most about its place in the clause. Stored rankers hold these numbers too.
type ending uint8

const (
	bare   ending = iota
	plural        // or any other suffix that is not listed here
	possessive
	accusative
	genitive
	dative
	locative
	ablative
	instrumental
	copula
	derived

	endingCount = 12
)

func (e ending) isNominative() bool { return e <= possessive }

func (e ending) mayModify() bool { return e.isNominative() || e == genitive || e == derived }

// endingMarks has each ending's mark. Where a word has several, the latest here wins.
var endingMarks = [...]morph.Marks{
	plural: morph.Inflected, possessive: morph.Possessive, accusative: morph.Accusative, genitive: morph.Genitive, dative: morph.Dative,
	locative: morph.Locative, ablative: morph.Ablative, instrumental: morph.Instrumental, copula: morph.Copula,
}

func endingOf(marks morph.Marks) ending {
	if !marks.Has(morph.Inflected) {
		return bare
	}
	e := copula
	for !marks.Has(endingMarks[e]) {
		e--
	}
	if e == plural && marks.Has(morph.Derived) {
		return derived
	}
	return e
}

// tag is what is known about a word in its sentence.
type tag struct {
	listing
	row feature
	// salience is the part of a head's score that is the same for every cue, once hasSalience is set.
	salience int32
	// These count what comes before the word: clauses, commas, predicates, buts, nominals, things and cue words.
	// Stories are the finite verbs that are no part of an opinion.
	clause, commas, predicates, stories, buts, nominals, things, cues uint16

	part   part
	ending ending
	// phrase is the number of words in the listed thing that it ends.
	phrase uint8
	// owner says that the word before is its possessor: otelin konumu.
	owner, endsClause bool
	// An opinion word that is too weak to take a side is no cue.
	isOpinionWord, isCue, hasSalience bool
}

// tagWords fills in s.tags, with an edge after the last word.
func (f *Finder) tagWords(s *Sentence) {
	s.tags = append(s.tags[:0], make([]tag, len(s.Words)+1)...)
	for i, w := range s.Words {
		t, l := &s.tags[i], &f.lemmas[w.Lemma]
		t.listing, t.row, t.endsClause, t.ending = l.listing, l.row, l.endsClause, endingOf(w.Marks)
		ofLemma := l.part
		if spelt := f.spellingOf(s, i); spelt != nil {
			t.listing = spelt.listing
		}
		if p := f.phraseEndingAt(s, i); p != nil && p.thing != 0 {
			t.thing, t.broad, t.phrase = p.thing, p.broad, uint8(len(p.words))
		} else if p != nil {
			t.opinion, t.decisive = p.opinion, p.decisive
			if t.thing != 0 { // On numara names no size.
				t.thing, ofLemma = 0, function
			}
		}
		t.part = partOf(w, ofLemma, t.listing, i == 0)
		if t.part == converb && !w.Marks.Has(morph.Negated) && f.isSpeltInFull(s, w) {
			t.part = noun
		}
		t.owner = i > 0 && w.Marks.Has(morph.Possessive) && s.tags[i-1].ending == genitive
	}
}

// isSpeltInFull tells a noun from the verb that it shares a lemma with: yemekler and yemeği, but not yiyip.
func (f *Finder) isSpeltInFull(s *Sentence, w reading.Token) bool {
	word, lemma := w.In(s.Text), f.reader.Lemma(w.Lemma)
	shared := len(lemma) - len("k")
	return len(word) > shared && strings.EqualFold(word[:shared], lemma[:shared])
}

// shortestUnlisted is the fewest bytes in a target that is not listed. Anything shorter is a stray suffix.
const shortestUnlisted = 3

func partOf(w reading.Token, ofLemma part, l listing, isFirst bool) part {
	switch {
	case w.Marks.Has(reading.Numeric | reading.Symbolic):
		return figure
	case w.Marks.Has(morph.Finite):
		return finite
	case w.Marks.Has(morph.With|morph.Without) && !w.Marks.Has(morph.Possessive):
		return adjective
	case w.Marks.Has(morph.Participle):
		return participle
	case l.thing != 0 && l.broad:
		return broadThing
	case l.thing != 0:
		return thing
	case ofLemma == function:
		return function
	case w.Marks.Has(morph.VerbalNoun):
		return verbalNoun
	case ofLemma.mayBeHead() && w.End-w.Start < shortestUnlisted:
		return function
	case ofLemma == unknown && w.Marks.Has(reading.Capitalised) && !isFirst:
		return name
	}
	return ofLemma
}

// count gives each tag its running counts, so that what lies between two words is a subtraction.
func (s *Sentence) count() {
	for i := 1; i < len(s.tags); i++ {
		t, before, marks := &s.tags[i], &s.tags[i-1], s.Words[i-1].Marks
		var next morph.Marks
		if i < len(s.Words) {
			next = s.Words[i].Marks
		}
		// A title that is run into its text is a clause of its own: berbatotelin konumu.
		isTitle := before.isCue && s.isRunOn(i)
		predicate := isTitle || marks.Has(morph.Finite|morph.Copula|morph.Conditional) || before.endsClause
		t.commas = before.commas + oneIf(next.Has(reading.AfterComma))
		t.predicates = before.predicates + oneIf(predicate)
		t.stories = before.stories + oneIf(marks.Has(morph.Finite) && !before.isCue && (i < 2 || !s.tags[i-2].isCue))
		t.buts = before.buts + oneIf(before.part == but)
		t.nominals = before.nominals + oneIf(before.part.isNominal() && !before.isCue)
		t.things = before.things + oneIf(before.part.isThing())
		t.cues = before.cues + oneIf(before.isCue)
		t.clause = before.clause + oneIf(reading.EndsClause(marks, next) || predicate || t.part == but || before.part == but)
	}
}

// isRunOn reports whether a word was written as one with the word before it.
func (s *Sentence) isRunOn(word int) bool {
	return 0 < word && word < len(s.Words) && s.Words[word].Start == s.Words[word-1].End
}

func oneIf(condition bool) uint16 {
	if condition {
		return 1
	}
	return 0
}
