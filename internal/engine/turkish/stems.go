package turkish

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// variant is one of the shapes that a stem takes, and where the suffixes start from after it.
type variant struct {
	surface
	state state
	marks morph.Marks
	cost  int32
}

// irregular lists further shapes of the few stems that follow no class. A first one that is the stem itself replaces it.
var irregular = map[string][]variant{
	"ben":     {{surface{"bana", soundOf("a")}, predicate, morph.Inflected | morph.Dative, 2}},
	"sen":     {{surface{"sana", soundOf("a")}, predicate, morph.Inflected | morph.Dative, 2}},
	"o":       {{surface{"o", soundOf("o")}, ownedBy, 0, 0}, {surface{"onlar", soundOf("ar")}, owned, morph.Inflected, 3}},
	"bu":      {{surface{"bu", soundOf("u")}, ownedBy, 0, 0}, {surface{"bunlar", soundOf("ar")}, owned, morph.Inflected, 3}},
	"şu":      {{surface{"şu", soundOf("u")}, ownedBy, 0, 0}, {surface{"şunlar", soundOf("ar")}, owned, morph.Inflected, 3}},
	"kendi":   {{surface{"kendi", soundOf("i")}, ownedBy, 0, 0}},
	"birbiri": {{surface{"birbiri", soundOf("i")}, ownedBy, 0, 0}, {surface{"birbirleri", soundOf("i")}, ownedBy, morph.Inflected, 1}},
	"su":      {{surface{"suy", soundOf("uy").needing(aVowel)}, number, 0, 0}},
	"ne":      {{surface{"ney", soundOf("ey").needing(aVowel)}, number, 0, 2}},
	"demek":   {{surface{"di", soundOf("i").needing(aY)}, verb, 0, 0}},
	"yemek":   {{surface{"yi", soundOf("i").needing(aY)}, verb, 0, 0}},
}

// variantsOf returns the shapes of a stem, in the space of an earlier result.
func variantsOf(stem morph.Stem, space []variant) []variant {
	dst := space[:0]
	letters, start := stem.Lemma, noun
	switch {
	case stem.Class&morph.Verb != 0 && isInfinitive(letters):
		letters, start = letters[:len(letters)-len("mek")], verb
		if stem.Class&morph.WideAorist != 0 {
			start = wideVerb
		}
	case stem.Class&morph.Particle != 0:
		start = closed
	case stem.Class&morph.Compound != 0:
		start = ownedBy
	}
	isVerb := start == verb || start == wideVerb
	for _, v := range irregular[stem.Lemma] {
		if (v.state == verb) == isVerb {
			dst = append(dst, v)
		}
	}
	if len(dst) > 0 && dst[0].letters == letters {
		return dst
	}

	s := soundOf(letters)
	s.front = s.front || stem.Class&morph.FrontHarmony != 0
	if isVerb && s.ending == vowel {
		dst = appendNarrowed(dst, letters)
	}
	if changed := beforeVowel(letters, stem.Class); changed != letters {
		dst = append(dst, variant{surface: surface{changed, s.needing(aVowel)}, state: start})
		// A verb drops its vowel only for the passive (çevril-, but çevirir), and people keep a noun's too.
		if stem.Class&morph.VowelDrop == 0 {
			s.needs = noVowel
		}
	}
	return append(dst, variant{surface: surface{letters, s}, state: start})
}

// appendNarrowed appends a verb without its last vowel, for -iyor, and with
// that vowel raised, as people write it before a y: izliyecek.
func appendNarrowed(dst []variant, letters string) []variant {
	body, last := cutLast(letters)
	s := soundOf(body)
	if !strings.ContainsFunc(body, isVowel) {
		s.front = soundOf(letters).front
	}
	dst = append(dst, variant{surface: surface{body, s}, state: narrowed})
	if last == 'a' || last == 'e' {
		raised := s.letter('I')
		dst = append(dst, variant{surface: surface{body + string(raised), s.after(raised).needing(aY)}, state: verb, cost: 6})
	}
	return dst
}

var voicing = map[rune]rune{'p': 'b', 'ç': 'c', 't': 'd', 'k': 'ğ', 'g': 'ğ'}

// beforeVowel spells a stem as it stands before a vowel: kitab-ı, hakk-ı, burn-u.
func beforeVowel(letters string, class morph.Class) string {
	if class&(morph.Voicing|morph.VowelDrop|morph.Doubling) == 0 {
		return letters
	}
	body, last := cutLast(letters)
	if soft, ok := voicing[last]; ok && class&morph.Voicing != 0 {
		if last = soft; strings.HasSuffix(letters, "nk") {
			last = 'g'
		}
	}
	if shorter, dropped := cutLast(body); class&morph.VowelDrop != 0 && isVowel(dropped) {
		body = shorter
	}
	if class&morph.Doubling != 0 {
		body += string(last)
	}
	return body + string(last)
}

// Possessed spells a noun with the third person's possessive, as it ends a compound: servisi, ömrü, suyu.
func Possessed(stem morph.Stem) string {
	if stem.Class&morph.Compound != 0 {
		return stem.Lemma
	}
	if stem.Class&morph.Verb != 0 {
		stem.Class = GuessNoun(stem.Lemma) // yemek, ekmek
	}
	var space [4]variant
	for _, v := range variantsOf(stem, space[:]) {
		if spelt := v.sound.spell("(s)I"); len(spelt) > 0 && v.marks == 0 {
			return v.letters + spelt[0].letters
		}
	}
	return stem.Lemma
}

func cutLast(letters string) (body string, last rune) {
	last, size := utf8.DecodeLastRuneInString(letters)
	return letters[:len(letters)-size], last
}

func isInfinitive(lemma string) bool {
	return len(lemma) > len("mek")+1 && (strings.HasSuffix(lemma, "mek") || strings.HasSuffix(lemma, "mak"))
}

// Guess returns the class that a lemma's spelling suggests.
func Guess(lemma string) morph.Class {
	if isInfinitive(lemma) {
		switch {
		case strings.HasSuffix(lemma, "etmek") && !strings.HasSuffix(lemma, "letmek"):
			return morph.Verb | morph.WideAorist | morph.Voicing
		case syllables(lemma) == 2:
			return morph.Verb | morph.WideAorist
		}
		return morph.Verb
	}
	if isDerivedAdjective(lemma) {
		return morph.Adjective
	}
	return GuessNoun(lemma)
}

// isDerivedAdjective reports a word that ends in -li or -siz, which dictionaries of roots leave out: kaliteli, sorunsuz.
func isDerivedAdjective(lemma string) bool {
	return slices.ContainsFunc([]string{"lı", "li", "lu", "lü", "sız", "siz", "suz", "süz"}, func(suffix string) bool {
		body, ok := strings.CutSuffix(lemma, suffix)
		return ok && syllables(body) > 0
	})
}

// Affirmative returns the verb that a negative infinitive denies, and any other word as it is.
func Affirmative(word string) string {
	for _, ending := range []string{"memek", "mamak"} {
		if body, ok := strings.CutSuffix(word, ending); ok && syllables(body) > 0 {
			return body + ending[len("me"):]
		}
	}
	return word
}

// GuessNoun is Guess for a lemma that is known to be no verb, such as ekmek, "bread".
func GuessNoun(lemma string) morph.Class {
	_, last := cutLast(lemma)
	if _, stop := voicing[last]; stop && (syllables(lemma) > 1 || strings.HasSuffix(lemma, "nk")) {
		return morph.Voicing
	}
	return 0
}

func syllables(letters string) (n int) {
	for _, r := range letters {
		if isVowel(r) {
			n++
		}
	}
	return n
}
