package engine

import (
	"errors"
	"slices"
	"strings"
)

// The rules.
const (
	Negation   = "negation"
	Privative  = "privative"
	Degree     = "degree"
	Contrast   = "contrast"
	Irrealis   = "irrealis"
	Rating     = "rating"
	TargetRule = "target"
)

// RuleNames lists the rules in the order in which they apply.
var RuleNames = []string{TargetRule, Privative, Negation, Degree, Irrealis, Contrast, Rating}

// LanguageRule tells foreign text. It changes no contribution, and so is not among RuleNames.
const LanguageRule = "language"

// CueRules lists the rules that a cue may name.
var CueRules = append(slices.Clip(RuleNames), LanguageRule)

// role is a part that a word plays in a rule. docs/engine.md describes each.
type role uint64

const (
	negatesBack role = 1 << iota
	negatesAhead
	negatesInPairs
	lightVerb
	coordinator
	tagQuestion
	notOnly
	setPhrase
	afterVerbalNoun
	superlative
	seen
	intensifier
	emphasis
	polarIntensifier
	hedge
	wish
	expectation
	comparative
	conditionAhead
	question
	but
	despite
	although
	concessive
	newClause
	outOf
	scaleFirst
	ratingUnit
	ratingIs
	givesRating
	numeral
	dependsOnTarget
	namesQuality
	opensScope
	outsideScope
	manner
	rhetorical
	reported
	seeking
	former
	thanThis
	foreignWord
	ratingPurpose
	caveat
)

// setting is a weight of a rule itself.
type setting uint8

const (
	negatedPositive setting = iota + 1
	negatedNegative
	negatedBare
	withoutPositive
	withoutNegative
	wished
	supposed
	beforeBut
	afterBut
	conceded
	ratingMiddle
	ratingStrength
	settingCount
)

// cueKind is a role of a rule. A row of rules.tsv either gives words a role or holds a setting.
type cueKind struct {
	rule, name string
	role       role
	setting    setting
	// weighted roles need a weight beside their words.
	weighted bool
}

var cueKinds = []cueKind{
	{rule: TargetRule, name: "noun", role: namesQuality},
	{rule: Negation, name: "positive", setting: negatedPositive},
	{rule: Negation, name: "negative", setting: negatedNegative},
	{rule: Negation, name: "bare", setting: negatedBare},
	{rule: Negation, name: "after", role: negatesBack},
	{rule: Negation, name: "before", role: negatesAhead},
	{rule: Negation, name: "paired", role: negatesInPairs},
	{rule: Negation, name: "light", role: lightVerb},
	{rule: Negation, name: "and", role: coordinator},
	{rule: Negation, name: "question", role: tagQuestion},
	{rule: Negation, name: "only", role: notOnly},
	{rule: Negation, name: "except", role: setPhrase},
	{rule: Negation, name: "noun", role: afterVerbalNoun},
	{rule: Negation, name: "superlative", role: superlative},
	{rule: Negation, name: "seen", role: seen},
	{rule: Negation, name: "scope", role: opensScope},
	{rule: Negation, name: "outside", role: outsideScope},
	{rule: Negation, name: "manner", role: manner},
	{rule: Negation, name: "rhetorical", role: rhetorical},
	{rule: Negation, name: "clause", role: newClause},
	{rule: Privative, name: "positive", setting: withoutPositive},
	{rule: Privative, name: "negative", setting: withoutNegative},
	{rule: Degree, name: "before", role: intensifier, weighted: true},
	{rule: Degree, name: "emphasis", role: emphasis, weighted: true},
	{rule: Degree, name: "polar", role: polarIntensifier, weighted: true},
	{rule: Degree, name: "hedge", role: hedge, weighted: true},
	{rule: Irrealis, name: "wished", setting: wished},
	{rule: Irrealis, name: "supposed", setting: supposed},
	{rule: Irrealis, name: "wish", role: wish},
	{rule: Irrealis, name: "expect", role: expectation},
	{rule: Irrealis, name: "more", role: comparative},
	{rule: Irrealis, name: "if", role: conditionAhead},
	{rule: Irrealis, name: "question", role: question},
	{rule: Irrealis, name: "reported", role: reported},
	{rule: Irrealis, name: "seek", role: seeking},
	{rule: Irrealis, name: "former", role: former},
	{rule: Irrealis, name: "than", role: thanThis},
	{rule: Contrast, name: "before", setting: beforeBut},
	{rule: Contrast, name: "after", setting: afterBut},
	{rule: Contrast, name: "conceded", setting: conceded},
	{rule: Contrast, name: "but", role: but},
	{rule: Contrast, name: "despite", role: despite},
	{rule: Contrast, name: "although", role: although},
	{rule: Contrast, name: "even", role: concessive},
	{rule: Contrast, name: "caveat", role: caveat},
	{rule: Rating, name: "middle", setting: ratingMiddle},
	{rule: Rating, name: "strength", setting: ratingStrength},
	{rule: Rating, name: "out-of", role: outOf},
	{rule: Rating, name: "scale-first", role: scaleFirst},
	{rule: Rating, name: "unit", role: ratingUnit, weighted: true},
	{rule: Rating, name: "is", role: ratingIs, weighted: true},
	{rule: Rating, name: "give", role: givesRating},
	{rule: Rating, name: "purpose", role: ratingPurpose},
	{rule: Rating, name: "number", role: numeral},
	{rule: LanguageRule, name: "foreign", role: foreignWord},
}

// StandsApart reports whether the cue's words must stay out of phrases for its rule to see them.
func (c Cue) StandsApart() bool {
	const grammatical = negatesBack | negatesAhead | negatesInPairs | intensifier | emphasis | comparative | but | despite
	return c.kind().role&grammatical != 0
}

func (c Cue) kind() cueKind {
	for _, kind := range cueKinds {
		if kind.name == c.Role && kind.rule == c.Rule {
			return kind
		}
	}
	return cueKind{}
}

// maxCueWeight keeps products of factors far from overflow.
const maxCueWeight = 100 * One

// CheckCue says what is wrong with a row of rules.tsv, if anything.
func CheckCue(c Cue) error {
	if !slices.Contains(CueRules, c.Rule) {
		return errors.New(`there is no rule "` + c.Rule + `"; the rules are ` + strings.Join(CueRules, ", "))
	}
	var roles []string
	for _, kind := range cueKinds {
		switch what := c.Rule + " " + c.Role; {
		case kind.rule != c.Rule:
		case kind.name != c.Role:
			roles = append(roles, kind.name)
		case kind.setting != 0 && c.Words != "":
			return errors.New(what + " takes a weight, and no words")
		case kind.role != 0 && c.Words == "":
			return errors.New(what + " needs words")
		case kind.weighted && c.Weight <= 0:
			return errors.New(what + " needs a weight above 0")
		case c.Weight.Abs() > maxCueWeight:
			return errors.New(what + " has a weight beyond ±" + maxCueWeight.String())
		default:
			return nil
		}
	}
	return errors.New("the rule " + c.Rule + ` has no role "` + c.Role + `"; its roles are ` + strings.Join(roles, ", "))
}

// settings holds the rules' own weights. A rule whose setting is absent is off.
type settings struct {
	weight [settingCount]Weight
	has    [settingCount]bool
}

func (m *builder) addCue(c Cue) {
	if kind := c.kind(); kind.setting != 0 {
		m.settings.weight[kind.setting], m.settings.has[kind.setting] = c.Weight, true
	} else if id, _ := m.addTerm(c.Words); id != unknown {
		m.terms[id].roles |= kind.role
		if kind.role == hedge {
			m.details[id].hedge = c.Weight
		} else if c.Weight != 0 {
			m.details[id].cueWeight = c.Weight
		}
	}
}
