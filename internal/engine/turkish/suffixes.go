package turkish

import "github.com/duygu-lexicon/duygu/internal/engine/morph"

// state is a place in a word, named after what has been read so far.
type state uint8

const (
	end state = iota

	noun
	number  // the plural, or its absence
	owned   // the possessive, or its absence
	ownedBy // a third-person possessive, after which cases take an n
	located
	relative
	predicate
	tensed // a tense that takes the copula's person endings
	past   // a tense that takes the short person endings
	person
	closed // nothing but a clitic can follow

	verb
	wideVerb
	narrowed // a verb that has lost its last vowel: başl-ıyor
	voiced
	negative
	polarised
	progressive
	future // the colloquial future, short of its k: gelce-m
	infinitive
	verbalNoun
	participle

	stateCount
)

// suffix leads from one state to another. Its cost is roughly how rare it is there, in bits.
//
// In a shape, A is a or e and I is ı, i, u or ü by vowel harmony. D and C are d and c, or t and ç
// after a voiceless consonant. K is k, or ğ before a vowel. A letter in brackets appears only to
// keep two vowels, or two consonants, apart. A final > says that a y must follow.
// The empty shape passes straight on.
type suffix struct {
	shape string
	next  state
	marks morph.Marks
	cost  int32
}

var grammar = [stateCount][]suffix{
	noun: {
		{"", number, 0, 0},
		{"lAr", number, 0, 3},
		{"lI", noun, morph.Derived | morph.With, 7},
		{"sIz", noun, morph.Derived | morph.Without, 7},
		{"lIK", noun, morph.Derived, 8},
		{"CI", noun, morph.Derived, 9},
		{"CIK", noun, morph.Derived, 11},
		{"(I)msI", noun, morph.Derived, 12},
		{"CA", predicate, morph.Derived, 8},
		{"sAl", noun, morph.Derived, 12},
		{"lAş", verb, morph.Derived, 11},
		{"lAn", verb, morph.Derived, 13},
		{"lAmA", noun, morph.Derived, 14},
	},
	number: {
		{"", owned, 0, 0},
		{"(s)I", ownedBy, morph.Possessive, 2},
		{"(I)m", owned, 0, 5},
		{"(I)n", owned, 0, 8},
		{"(I)mIz", owned, 0, 6},
		{"(I)nIz", owned, 0, 6},
	},
	owned: {
		{"", predicate, 0, 0},
		{"(y)I", closed, morph.Accusative, 3},
		{"(y)A", predicate, morph.Dative, 3},
		{"DA", located, morph.Locative, 3},
		{"DAn", predicate, morph.Ablative, 4},
		{"(n)In", located, morph.Genitive, 4},
		{"(y)lA", predicate, morph.Instrumental, 5},
		{"CA", closed, 0, 12},
	},
	ownedBy: {
		{"", predicate, 0, 0},
		{"nI", closed, morph.Accusative, 2},
		{"nA", predicate, morph.Dative, 3},
		{"nDA", located, morph.Locative, 3},
		{"nDAn", predicate, morph.Ablative, 3},
		{"nIn", located, morph.Genitive, 3},
		{"ylA", predicate, morph.Instrumental, 4},
		{"ncA", closed, 0, 8},
	},
	located: {
		{"", predicate, 0, 0},
		{"ki", relative, 0, 3},
		{"lA", predicate, 0, 5},
	},
	relative: {
		{"", ownedBy, 0, 0},
		{"lAr", number, 0, 3},
	},
	predicate: {
		{"", closed, 0, 0},
		{"(y)DI", past, morph.Copula | morph.Past, 5},
		{"DI", past, morph.Copula | morph.Past, 12},
		{"(y)mIş", person, morph.Copula, 8},
		{"(y)sA", past, morph.Conditional, 8},
		{"(y)ken", closed, 0, 9},
		{"DIr", person, morph.Copula, 6},
		{"(y)Im", person, morph.Copula, 7},
		{"sIn", person, morph.Copula, 8},
		{"(y)Iz", person, morph.Copula, 8},
		{"sInIz", person, morph.Copula, 8},
	},
	tensed: {
		{"", person, 0, 0},
		{"(y)DI", past, morph.Past, 3},
		{"(y)mIş", person, 0, 6},
		{"(y)sA", past, morph.Conditional, 4},
		{"(y)ken", closed, 0, 4},
		{"lAr", tensed, 0, 3},
		{"CAsInA", closed, 0, 9},
	},
	past: {
		{"", closed, 0, 0},
		{"m", closed, 0, 1},
		{"n", closed, 0, 4},
		{"k", closed, 0, 3},
		{"nIz", closed, 0, 4},
		{"lAr", closed, 0, 4},
		{"lArdI", closed, morph.Past, 7},
		{"lArsA", closed, morph.Conditional, 8},
		{"ysA", past, morph.Conditional, 7},
		{"ydI", past, morph.Past, 4},
		{"ymIş", person, 0, 7},
	},
	person: {
		{"", closed, 0, 0},
		{"(y)Im", closed, 0, 2},
		{"sIn", closed, 0, 4},
		{"(y)Iz", closed, 0, 4},
		{"sInIz", closed, 0, 4},
		{"lAr", closed, 0, 4},
		{"DIr", closed, 0, 5},
		{"(y)ImdIr", closed, 0, 9},
		{"sInIzdIr", closed, 0, 9},
		{"lArdIr", closed, 0, 9},
	},
	// Spelling keeps these clitics apart, but people run them on.
	closed: {
		{"", end, 0, 0},
		{"dA", end, 0, 9},
		{"DA", end, 0, 10},
		{"ki", end, 0, 10},
		{"mI", end, morph.Question, 9},
		{"mIydI", end, morph.Question, 12},
		{"mIsInIz", end, morph.Question, 12},
	},

	verb: {
		{"", voiced, 0, 0},
		{"(I)r", tensed, morph.Finite, 3},
		{"(I)r", noun, morph.Participle, 10},
	},
	wideVerb: {
		{"", voiced, 0, 0},
		{"(A)r", tensed, morph.Finite, 3},
	},
	narrowed: {
		{"Iyo", progressive, morph.Finite, 3},
		{"Io", progressive, morph.Finite, 10},
		{"Iyrum", closed, morph.Finite, 14},
	},
	voiced: {
		{"", polarised, 0, 0},
		{"mA", negative, morph.Negated, 3},
		{"mI>", negative, morph.Negated, 10},
		{"m", narrowed, morph.Negated, 2},
		{"(y)AmA", negative, morph.Negated | morph.Ability, 5},
		{"(y)AmI>", negative, morph.Negated | morph.Ability, 12},
		{"(y)Am", narrowed, morph.Negated | morph.Ability, 4},
		{"mIcA", future, morph.Negated | morph.Finite, 12},
		{"Iyo", progressive, morph.Finite, 3},
		{"Io", progressive, morph.Finite, 10},
		{"Iyrum", closed, morph.Finite, 14},
		{"(y)Abil", verb, morph.Ability, 5},
		{"(y)Iver", verb, 0, 11},
		{"mAksIzIn", closed, morph.Negated, 11},
		{"Il", verb, morph.Derived, 5},
		{"(I)n", verb, morph.Derived, 6},
		{"DIr", verb, morph.Derived, 7},
		{"t", verb, morph.Derived, 9},
		{"(y)IcI", noun, morph.Derived, 8},
		{"(y)Iş", noun, morph.Derived, 8},
	},
	negative: {
		{"", polarised, 0, 0},
		{"z", tensed, morph.Finite, 2},
		{"z", noun, morph.Participle, 7},
		{"ssIn", closed, morph.Finite, 10}, // olmassın, as -mazsın is spoken
		{"ssInIz", closed, morph.Finite, 10},
		{"m", closed, morph.Finite | morph.OrVerbalNoun, 3},
		{"yIz", closed, morph.Finite, 6},
		{"dAn", closed, 0, 3},
		{"yAbil", verb, morph.Ability, 7},
	},
	polarised: {
		{"DI", past, morph.Finite | morph.Past, 2},
		{"Dm", closed, morph.Finite | morph.Past, 10},
		{"Dk", closed, morph.Finite | morph.Past, 12},
		{"mIş", tensed, morph.Finite | morph.Past, 4},
		{"mIş", noun, morph.Participle, 9},
		{"(y)AcAK", tensed, morph.Finite, 5},
		{"(y)AcAK", noun, morph.Participle, 5},
		{"(y)AcA", future, morph.Finite, 9},
		{"(I)cA", future, morph.Finite, 9},
		{"cA", future, morph.Finite, 10},
		{"ycA", future, morph.Finite, 9},
		{"mAktA", tensed, morph.Finite, 8},
		{"mAlI", tensed, morph.Finite | morph.Necessity, 6},
		{"sA", past, morph.Conditional, 6},
		{"(y)A", past, morph.Optative, 10},
		{"(y)AyIm", closed, morph.Finite | morph.Optative, 7},
		{"(y)Im", closed, morph.Finite | morph.Optative, 13},
		{"(y)AlIm", closed, morph.Finite | morph.Optative, 7},
		{"", closed, morph.Finite | morph.Imperative, 6},
		{"(y)In", closed, morph.Finite | morph.Imperative, 5},
		{"(y)InIz", closed, morph.Finite | morph.Imperative, 9},
		{"sIn", closed, morph.Finite | morph.Imperative, 6},
		{"sInlAr", closed, morph.Finite | morph.Imperative, 9},
		{"sAnA", closed, morph.Finite | morph.Imperative, 10},
		{"mAK", infinitive, morph.VerbalNoun, 4},
		{"mA", verbalNoun, morph.VerbalNoun, 4},
		{"(y)An", noun, morph.Participle, 4},
		{"DIK", participle, morph.Participle, 4},
		{"(y)AsI", noun, morph.Participle, 11},
		{"(y)Ip", closed, 0, 5},
		{"(y)ArAk", closed, 0, 6},
		{"(y)IncA", owned, 0, 7},
		{"(y)AlI", closed, 0, 10},
		{"DIkçA", closed, 0, 8},
	},
	progressive: {
		{"r", tensed, 0, 0},
		{"", past, 0, 5},
		{"", tensed, 0, 5},
		{"DI", past, morph.Past, 7},
		{"mIş", person, 0, 9},
		{"sA", past, morph.Conditional, 8},
		{"z", closed, 0, 9},
		{"rm", closed, 0, 9},
	},
	future: {
		{"K", tensed, 0, 1},
		{"m", closed, 0, 1},
		{"n", closed, 0, 4},
		{"z", closed, 0, 2},
		{"nIz", closed, 0, 4},
	},
	infinitive: {
		{"", owned, 0, 0},
	},
	verbalNoun: {
		{"", number, 0, 1},
		{"lAr", number, 0, 4},
	},
	participle: {
		{"", number, 0, 0},
		{"lAr", number, 0, 3},
	},
}
