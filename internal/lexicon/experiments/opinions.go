package experiments

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// opinionRuns measures tuned, open and general on the test part of each opinion corpus.
func (s *Setup) opinionRuns() (runs []release.OpinionRun) {
	for _, name := range []string{release.Tuned, release.OpenModel, release.General} {
		if s.ready[name] == nil || len(s.Opinions) == 0 {
			continue
		}
		model := s.ready[name]()
		for i, c := range s.Opinions {
			add := func(variant release.OpinionVariant, model *engine.Model, sentences []lexical.OpinionSentence) {
				run := MeasureOpinions(model, sentences)
				run.Corpus, run.Model, run.Variant = c.Name, name, variant
				runs = append(runs, run)
			}
			if len(c.Test) == 0 {
				continue
			}
			if add("", model, c.Test); name == release.Tuned {
				add(release.Unpunctuated, model, runOn(c.Test))
				add(release.DomainLeftOut, s.published(s.Language, s.TargetsWithout(i)), c.Test)
			}
		}
	}
	return runs
}

// MeasureOpinions compares a model's opinions with those that annotators saw.
func MeasureOpinions(model *engine.Model, sentences []lexical.OpinionSentence) (run release.OpinionRun) {
	tag := model.Language().Grammar().Tag
	for _, sentence := range sentences {
		explained := model.Explain(sentence.Text)
		_, opinions := model.Opinions(sentence.Text)
		var found, known []namedTarget
		for _, o := range opinions {
			if o.Target.Named() && o.Label != engine.Request {
				found = append(found, namedTarget{engine.Lower(tag, sentence.Text[o.Target.Start:o.Target.End]), o.Label.Sign(), o.Topic})
			}
		}
		for _, o := range sentence.Opinions {
			if o.Target == "" {
				continue
			}
			target := namedTarget{engine.Lower(tag, o.Target), o.Sign, o.Topic}
			known = append(known, target)
			if o.End > 0 {
				run.Polarity.Add(o.Sign != 0 && signAt(engine.Span{Start: o.Start, End: o.End}, opinions, explained) == o.Sign)
			}
			if target.topic != "" && slices.ContainsFunc(found, target.overlaps) {
				run.Topics.Add(slices.ContainsFunc(found, func(f namedTarget) bool { return f.overlaps(target) && f.topic == target.topic }))
			}
		}
		run.Exact = run.Exact.Plus(match(found, known, namedTarget.hasText, namedTarget.hasText))
		if known = slices.DeleteFunc(known, func(t namedTarget) bool { return t.sign == 0 }); len(known) > 0 {
			run.Signed = run.Signed.Plus(match(found, known, namedTarget.hasTextAndSign, namedTarget.overlapsWithSign))
		}
	}
	return run
}

type namedTarget struct {
	text  string
	sign  int
	topic string
}

func (t namedTarget) hasText(u namedTarget) bool        { return t.text == u.text }
func (t namedTarget) hasTextAndSign(u namedTarget) bool { return t.hasText(u) && t.sign == u.sign }

func (t namedTarget) overlaps(u namedTarget) bool {
	return strings.Contains(t.text, u.text) || strings.Contains(u.text, t.text)
}

func (t namedTarget) overlapsWithSign(u namedTarget) bool { return t.overlaps(u) && t.sign == u.sign }

// match counts each of a sentence's targets once, however often it is repeated.
func match(found, known []namedTarget, repeats, matches func(a, b namedTarget) bool) (m release.Matches) {
	count := func(these, those []namedTarget) (all, matched int) {
		for i, t := range these {
			if slices.ContainsFunc(these[:i], func(u namedTarget) bool { return repeats(t, u) }) {
				continue
			}
			if all++; slices.ContainsFunc(those, func(u namedTarget) bool { return matches(t, u) }) {
				matched++
			}
		}
		return all, matched
	}
	m.Found, m.Right = count(found, known)
	m.Known, m.Recalled = count(known, found)
	return m
}

// signAt is the side taken on a given target: that of the opinions about it, or else
// of those whose clause holds it, or else of its sentence, or else of the text.
func signAt(target engine.Span, opinions []engine.Opinion, explained engine.Explanation) int {
	overlaps := func(s engine.Span) bool { return s.Start < target.End && target.Start < s.End }
	var about, around, sentence engine.Weight
	for _, o := range opinions {
		if overlaps(o.Target.Span) {
			about += o.Score
		} else if overlaps(o.Span) {
			around += o.Score
		}
	}
	for _, s := range explained.Sentences {
		if overlaps(s.Span) {
			sentence += s.Total
		}
	}
	return int(min(max(cmp.Or(about, around, sentence, explained.Total), -1), 1))
}

// runOn joins sentences in twos, and takes out their punctuation.
func runOn(sentences []lexical.OpinionSentence) (all []lexical.OpinionSentence) {
	for two := range slices.Chunk(sentences, 2) {
		var joined lexical.OpinionSentence
		for _, s := range two {
			for _, o := range s.Opinions {
				if o.End > 0 {
					o.Start, o.End = o.Start+len(joined.Text), o.End+len(joined.Text)
				}
				joined.Opinions = append(joined.Opinions, o)
			}
			joined.Text += withoutPunctuation.Replace(s.Text) + " "
		}
		all = append(all, joined)
	}
	return all
}

// withoutPunctuation keeps each byte in its place.
var withoutPunctuation = strings.NewReplacer(".", " ", ",", " ", "!", " ", "?", " ", ";", " ", ":", " ", "(", " ", ")", " ")
