package engine

import (
	"errors"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// The rules.
const (
	Negation    = "negation"
	Privative   = "privative"
	Degree      = "degree"
	Contrast    = "contrast"
	Irrealis    = "irrealis"
	Rating      = "rating"
	TargetRule  = "target"
	Connotation = "connotation"
)

// RuleNames lists the rules in the order in which they apply.
var RuleNames = []string{TargetRule, Privative, Connotation, Negation, Degree, Irrealis, Contrast, Rating}

// LanguageRule tells foreign text. It changes no contribution, and so is not among RuleNames.
const LanguageRule = "language"

// CueRules lists the rules that a cue may name.
var CueRules = append(slices.Clip(RuleNames), LanguageRule)

// setting is a weight of a rule itself.
type setting uint8

const (
	negatedPositive setting = iota + 1
	negatedNegative
	negatedBare
	withoutPositive
	withoutNegative
	mostConnoted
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
	role       syntax.Role
	setting    setting
	// weighted roles need a weight beside their words.
	weighted bool
}

var cueKinds = []cueKind{
	{rule: TargetRule, name: "noun", role: syntax.NamesQuality},
	{rule: Negation, name: "positive", setting: negatedPositive},
	{rule: Negation, name: "negative", setting: negatedNegative},
	{rule: Negation, name: "bare", setting: negatedBare},
	{rule: Negation, name: "after", role: syntax.NegatesBack},
	{rule: Negation, name: "before", role: syntax.NegatesAhead},
	{rule: Negation, name: "paired", role: syntax.NegatesPair},
	{rule: Negation, name: "light", role: syntax.LightVerb},
	{rule: Negation, name: "and", role: syntax.And},
	{rule: Negation, name: "question", role: syntax.QuestionParticle},
	{rule: Negation, name: "except", role: syntax.SetPhrase},
	{rule: Negation, name: "noun", role: syntax.AfterVerbalNoun},
	{rule: Negation, name: "superlative", role: syntax.Superlative},
	{rule: Negation, name: "seen", role: syntax.Witnesses},
	{rule: Negation, name: "scope", role: syntax.OpensScope},
	{rule: Negation, name: "clause", role: syntax.OpensClause},
	{rule: Privative, name: "positive", setting: withoutPositive},
	{rule: Privative, name: "negative", setting: withoutNegative},
	{rule: Connotation, name: "most", setting: mostConnoted},
	{rule: Degree, name: "before", role: syntax.Intensifier, weighted: true},
	{rule: Degree, name: "emphasis", role: syntax.Emphasis, weighted: true},
	{rule: Degree, name: "polar", role: syntax.PolarIntensifier, weighted: true},
	{rule: Irrealis, name: "wished", setting: wished},
	{rule: Irrealis, name: "supposed", setting: supposed},
	{rule: Irrealis, name: "wish", role: syntax.Wish},
	{rule: Irrealis, name: "expect", role: syntax.Expectation},
	{rule: Irrealis, name: "more", role: syntax.Comparative},
	{rule: Irrealis, name: "if", role: syntax.If},
	{rule: Irrealis, name: "question", role: syntax.QuestionParticle},
	{rule: Contrast, name: "before", setting: beforeBut},
	{rule: Contrast, name: "after", setting: afterBut},
	{rule: Contrast, name: "conceded", setting: conceded},
	{rule: Contrast, name: "but", role: syntax.But},
	{rule: Contrast, name: "despite", role: syntax.Despite},
	{rule: Contrast, name: "even", role: syntax.Clitic},
	{rule: Rating, name: "middle", setting: ratingMiddle},
	{rule: Rating, name: "strength", setting: ratingStrength},
	{rule: Rating, name: "out-of", role: syntax.OutOf},
	{rule: Rating, name: "scale-first", role: syntax.ScaleFirst},
	{rule: Rating, name: "unit", role: syntax.RatingUnit, weighted: true},
	{rule: Rating, name: "is", role: syntax.RatingIs, weighted: true},
	{rule: Rating, name: "give", role: syntax.GivesRating},
	{rule: Rating, name: "purpose", role: syntax.Purpose},
	{rule: Rating, name: "number", role: syntax.Numeral},
	{rule: LanguageRule, name: "foreign", role: syntax.Foreign},
}

// StandsApart reports whether the cue's words must stay out of phrases for its rule to see them.
func (c Cue) StandsApart() bool {
	const grammatical = syntax.NegatesBack | syntax.NegatesAhead | syntax.NegatesPair | syntax.Intensifier | syntax.Emphasis | syntax.Comparative |
		syntax.But | syntax.Despite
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

// retiredRoles are rows that an earlier rules.tsv may have.
var retiredRoles = []string{
	"negation only", "negation outside", "negation manner", "negation rhetorical", "degree hedge",
	"irrealis reported", "irrealis seek", "irrealis former", "irrealis than", "contrast although", "contrast caveat",
}

// IsRetired reports a cue that no rule uses any longer.
func (c Cue) IsRetired() bool { return slices.Contains(retiredRoles, c.Rule+" "+c.Role) }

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
	// present has a bit for each setting.
	present uint64
}

// on reports whether the rule that a setting belongs to is switched on.
func (s *settings) on(which setting) bool { return s.present>>which&1 != 0 }

// turn reverses a value by one setting or the other: "not good" is bad, but "not bad" is only fair.
func (s *settings) turn(value Weight, ifPositive, ifNegative setting) Weight {
	if value > 0 {
		return value.times(s.weight[ifPositive])
	}
	return value.times(s.weight[ifNegative])
}
