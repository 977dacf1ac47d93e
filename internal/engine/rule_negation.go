package engine

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// How many units back or ahead a negator looks for an opinion.
const (
	negatorReach   = 4
	lightVerbReach = 4
	pairReach      = 6
)

// negation applies the negators that are words. A verb's own suffix is already in its form.
func (s *scorer) negation() {
	for _, i := range s.cues {
		switch u := &s.units[i]; {
		case u.spent:
		case s.echoesVerb(i):
			// Açar açmaz is "as soon as", and sağlam olup olmadığı "whether".
			if u.spent = true; !s.units[i-1].marks.Has(morph.Finite) && s.settings.has[supposed] {
				s.suppose(s.clauseStart(i), i, i)
			}
		case u.marks.Has(morph.Negated) && u.marks.Has(morph.Participle) && !u.isOpinion && s.isDeniedNext(i):
			// Kalitesini bilmeyen yok: the two cancel.
			u.spent, s.units[i+1].spent = true, true
		case u.marks.Has(morph.Negated) && !u.marks.Has(morph.Past) && s.hasTagQuestion(i) && s.praises(i):
			// Güzel olmaz mı, beğenmez miyim.
			u.toggleNegation(min(i+1, len(s.units)-1))
		case s.plays(i, rhetorical):
			// İnsan bunu nasıl sevmez.
			if verb := s.clauseEnd(i) - 1; s.units[verb].marks&(morph.Negated|morph.Finite|morph.Past) == morph.Negated|morph.Finite && s.praises(verb) {
				s.units[verb].toggleNegation(i)
			}
		case u.marks.Has(morph.Negated) && u.roles&lightVerb == 0 && s.plays(i-1, manner) && !s.isConverb(u) && !s.clauseEnds(i-1) && !s.terms[u.term].opinions.has(0):
			// İyi pişmiyor denies the manner.
			s.units[i-1].toggleNegation(i)
		case u.roles&(negatesBack|lightVerb|negatesAhead|negatesInPairs|superlative) == 0:
		case s.plays(i, superlative):
			s.readAsSuperlative(i)
		case u.roles&negatesBack != 0 && !u.marks.Has(morph.Derived):
			u.spent = s.isRhetorical(i) || s.negateBack(i, negatorReach)
		case u.roles&lightVerb != 0 && u.form&Not != 0:
			// Memnun kalmadık: the verb only carries the suffix for the word before it.
			u.spent = s.negateBack(i, lightVerbReach)
		case u.roles&negatesAhead != 0:
			u.spent = s.plays(i+1, notOnly) || s.negateAhead(i) || s.negateBack(i, negatorReach)
		case s.plays(i, negatesInPairs):
			s.negatePair(i)
		}
	}
}

// echoesVerb reports a negated verb straight after the same verb affirmed, which denies nothing.
func (s *scorer) echoesVerb(i int) bool {
	u := &s.units[i]
	if i == 0 || u.first != u.last || u.marks&(morph.Negated|morph.Past|reading.AfterComma) != morph.Negated {
		return false
	}
	before := s.tokens[u.first-1]
	return before.Lemma == s.tokens[u.first].Lemma && !before.Marks.Has(morph.Negated|morph.Past|morph.VerbalNoun|morph.Conditional|morph.Oblique)
}

func (s *scorer) isDeniedNext(i int) bool {
	return i+1 < len(s.units) && s.units[i+1].roles&negatesBack != 0 && !s.units[i+1].marks.Has(reading.AfterComma)
}

// readAsSuperlative takes the negation out of böyle rezalet görmedim and hiç bu kadar eğlenmemiştim.
func (s *scorer) readAsSuperlative(cue int) {
	end := s.clauseEnd(cue)
	verb := &s.units[end-1]
	hasOpinion := slices.ContainsFunc(s.units[cue+1:min(cue+3, end)], func(u unit) bool { return u.isOpinion })
	if hasOpinion && verb.form&Not != 0 && verb.marks.Has(morph.Past) && (verb.roles&seen != 0 || s.plays(cue, emphasis)) {
		verb.toggleNegation(cue)
	}
}

func (s *scorer) hasTagQuestion(i int) bool {
	return s.units[i].marks.Has(morph.Question) || i+1 < len(s.units) && s.units[i+1].roles&tagQuestion != 0
}

// praises reports whether verb i, or the word before a light one, is a positive opinion when affirmed.
func (s *scorer) praises(i int) bool {
	isPraise := func(u *unit) bool { return s.terms[u.term].opinions.has(0) && s.terms[u.term].weight > 0 }
	return isPraise(&s.units[i]) || s.units[i].roles&lightVerb != 0 && i > 0 && isPraise(&s.units[i-1])
}

// isRhetorical reports a negator that denies nothing: güzel değil mi, sadece güzel değil.
func (s *scorer) isRhetorical(i int) bool {
	if s.hasTagQuestion(i) {
		return true
	}
	return s.plays(i-2, notOnly) && !s.units[i].marks.Has(morph.Copula) && i+1 < len(s.units)
}

// negateBack negates the nearest opinion before a negator, the words between, and the
// opinions joined to it: temiz ve rahat değil. It reports whether there was an opinion.
func (s *scorer) negateBack(negator, reach int) bool {
	for i := negator - 1; i >= 0 && negator-i <= reach; i-- {
		u, adjacent := &s.units[i], i == negator-1
		if s.units[i+1].marks.Has(reading.AfterComma) || u.marks.Has(reading.Symbolic) || !adjacent && s.clauseEnds(i) && !s.isAttribute(i, negator) {
			break
		}
		if s.boundsScope(i, negator) {
			break
		}
		if u.spent || !u.isOpinion || s.plays(i, intensifier|emphasis|wish) {
			if shields(u, &s.units[negator]) {
				break
			}
			continue
		}
		if !s.isUnsurpassed(i, negator) {
			s.negate(s.firstOfList(i), negator, negator)
			s.spendBetween(i, negator)
		}
		return true
	}
	if negator > 0 && s.units[negator].roles&negatesBack != 0 && !s.units[negator].marks.Has(reading.AfterComma) && !s.plays(negator-1, outsideScope) {
		s.negate(negator-1, negator, negator)
	}
	return false
}

// isUnsurpassed reports the opinion in bundan iyisi bulunmaz and daha kötü bir otel yok, which denying only makes stronger.
func (s *scorer) isUnsurpassed(i, negator int) bool {
	u := &s.units[i]
	if s.plays(i-1, comparative) && s.isBareAdjective(i) && i+1 < negator && s.units[negator].roles&negatesBack != 0 && !s.units[negator].marks.Has(morph.Copula) {
		return s.plays(i-2, thanThis) || i > 1 && s.units[i-2].marks.Has(morph.Ablative)
	}
	isNominalised := u.marks.Has(morph.Possessive) && s.language.ClassOf(s.tokens[u.last].Lemma)&morph.Adjective != 0
	return isNominalised && (s.plays(i-1, comparative|thanThis) || i > 0 && s.units[i-1].marks.Has(morph.Ablative))
}

// spendBetween silences the words between an opinion and its negator. In kötü bir yanı yok, it is not yan that is missing.
func (s *scorer) spendBetween(opinion, negator int) {
	for i := opinion + 1; i < negator; i++ {
		s.units[i].spent = s.units[i].spent || !s.units[i].isOpinion && s.units[i].roles&^(numeral|lightVerb|givesRating) == 0
	}
}

// boundsScope reports whether a negator reaches no further back than unit i, nor to it.
func (s *scorer) boundsScope(i, negator int) bool {
	u, adjacent := &s.units[i], i == negator-1
	switch {
	case s.plays(i, outsideScope):
		return true // maalesef kablo çıkmadı
	case u.isOpinion && u.value > 0 && s.isConverb(&s.units[negator]):
		return true // kaliteli, düşünmeden alın; but sorun yaşamadan
	case s.plays(i, opensScope):
		// Şık hiç ağır değil and rezalet asla gelmem, but sorun hiç yok and teşekkür bile etmedi.
		if adjacent && i > 0 && s.units[i-1].marks.Has(morph.Participle) {
			return false // güvenilir olduğunu hiç sanmıyorum
		}
		isFocus := adjacent && i > 0 && s.units[i-1].isOpinion
		return !isFocus || s.units[negator].roles&negatesBack == 0 && s.units[i-1].value < 0
	}
	if !adjacent && u.isOpinion {
		return s.isPredicate(i, negator)
	}
	// In şık ağır değil, the adjective is what is denied, though it is no opinion.
	return adjacent && s.units[negator].roles&negatesBack != 0 && !u.isOpinion && u.roles == 0 && s.isBareAdjective(i)
}

// isConverb reports a verb that only says how another is done: düşünmeden, "without thinking".
func (s *scorer) isConverb(u *unit) bool {
	return u.roles&negatesBack == 0 && u.marks&verbMarks == morph.Negated && !u.marks.Has(morph.Oblique)
}

// isPredicate reports a complaint that has its own subject, with the next clause's noun after it: yemekler kötü plajı yok.
func (s *scorer) isPredicate(i, negator int) bool {
	if s.targetScores.words == nil || s.units[i].value >= 0 || !s.isBareAdjective(i) || !s.isNoun(i+1) {
		return false
	}
	subject, carried := s.subjectOf(i)
	return subject >= 0 && !carried && (i+2 < negator || s.units[i+1].marks.Has(morph.Inflected))
}

// firstOfList returns the first of the opinions that are listed up to unit i: temiz ve rahat, donma kasma, takılma sorunu.
func (s *scorer) firstOfList(i int) int {
	for {
		switch {
		case s.plays(i-1, coordinator) && i >= 2 && s.units[i-2].isOpinion && !s.clauseEnds(i-2):
			i -= 2
		case i > 0 && s.units[i-1].isOpinion && (s.units[i-1].marks & s.units[i].marks).Has(morph.VerbalNoun), s.namesFault(i-1) && s.namesFault(i):
			i--
		default:
			return i
		}
	}
}

// namesFault reports a complaint that is used as a noun.
func (s *scorer) namesFault(i int) bool {
	if i < 0 || !s.units[i].isOpinion || s.units[i].value >= 0 || s.units[i].spent {
		return false
	}
	u := &s.units[i]
	if s.isBareAdjective(i) || u.marks.Has(morph.Oblique|morph.Copula|morph.Negated|reading.Symbolic) {
		return false
	}
	return !s.isVerb(u) || u.marks.Has(morph.VerbalNoun)
}

// shields reports a word that keeps a light verb from the opinions before it,
// as the object does in berbat ürünü almadım, and anything does before a command.
func shields(u, negator *unit) bool {
	const verbal = morph.Participle | morph.VerbalNoun | morph.Finite
	isObject := u.marks.Has(morph.Inflected) && !u.marks.Has(verbal) && u.roles == 0
	return negator.roles&negatesBack == 0 && negator.roles&lightVerb != 0 && (isObject || negator.marks.Has(morph.Imperative))
}

// isAttribute reports a verb that only looks finite, since a noun phrase goes on after it: izlenecek bir film,
// rahat ettirecek genişlikte değil.
func (s *scorer) isAttribute(i, negator int) bool {
	u, next := &s.units[i], &s.units[i+1]
	isQuality := i+2 == negator && next.marks.Has(morph.Locative|morph.Ablative) && s.units[negator].roles&negatesBack != 0
	return u.marks.Has(morph.Finite) && !u.marks.Has(morph.Past|morph.Imperative) && (next.roles&(numeral|emphasis) != 0 || isQuality)
}

func (s *scorer) negateAhead(negator int) bool {
	for i, end := negator+1, min(s.clauseEnd(negator), negator+1+negatorReach); i < end; i++ {
		if s.units[i].isOpinion && !s.plays(i, intensifier|emphasis) {
			s.negate(negator+1, i+1, negator)
			return true
		}
	}
	return false
}

// negatePair handles ne güzel ne de kullanışlı, from the first ne to the end of the second's clause.
func (s *scorer) negatePair(first int) {
	for second := first + 2; second <= first+pairReach; second++ {
		if !s.plays(second, negatesInPairs) {
			continue
		}
		for i, end := first+1, min(s.clauseEnd(second), second+1+negatorReach); i < end; i++ {
			if u := &s.units[i]; u.form&Not == 0 && u.roles&negatesInPairs == 0 {
				u.toggleNegation(first)
			}
		}
		s.units[first].spent, s.units[second].spent = true, true
		return
	}
}

// negate turns over units[from:to], so that two negations cancel: beğenmedim değil.
func (s *scorer) negate(from, to, negator int) {
	for i := from; i < to; i++ {
		if u := &s.units[i]; u.isOpinion && !s.plays(i, emphasis) || u.roles == 0 {
			u.toggleNegation(negator)
		}
	}
}

// toggleNegation negates a unit, or takes its negation away.
func (u *unit) toggleNegation(negator int) {
	u.form, u.inflects, u.negator = u.form^Not, true, uint16(negator)+1
}
