// Package result writes what a model made of a text as JSON. It is the one schema of
// `classify --format jsonl` and of the libraries, which docs/libraries.md describes.
package result

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

// Schema has the two things that may differ between results.
type Schema struct {
	Keys Keys
	Unit Unit
}

// Keys name a result's members.
type Keys struct{ label, score, total, sentences, matches, opinions, requests, foreign string }

// UsualKeys are for a result that is an object of its own.
var UsualKeys = RenamedKeys(func(keys ...string) []string { return keys })

// RenamedKeys passes each group of keys that belong together through rename.
func RenamedKeys(rename func(keys ...string) []string) Keys {
	verdict, why := rename("label", "score"), rename("total", "sentences", "matches")
	return Keys{
		label: verdict[0], score: verdict[1], total: why[0], sentences: why[1], matches: why[2],
		opinions: rename("opinions")[0], requests: rename("requests")[0], foreign: rename("foreign")[0],
	}
}

// Detail says what a result holds besides the verdict.
type Detail struct{ Explain, Opinions bool }

// Score finds what the detail asks for. It appends the opinions to a slice that the caller may reuse.
func (d Detail) Score(model *engine.Model, text string, opinions []engine.Opinion) (scored engine.Explanation, _ []engine.Opinion) {
	if d.Explain {
		scored = model.Explain(text)
	} else if !d.Opinions {
		scored.Verdict = model.Classify(text)
	}
	if d.Opinions {
		start := len(opinions)
		scored.Verdict, opinions = model.AppendOpinions(opinions, text)
		scored.Opinions = opinions[start:]
	}
	return scored, opinions
}

// Append scores a text, and writes the result as an object.
func (s *Schema) Append(out []byte, model *engine.Model, text string, detail Detail) []byte {
	scored, _ := detail.Score(model, text, nil)
	out = s.AppendVerdict(append(out, '{'), &scored.Verdict)
	if detail.Explain {
		out = s.AppendExplanation(out, text, &scored)
	}
	if detail.Opinions {
		out = s.AppendOpinions(out, text, scored.Opinions)
	}
	return append(out, '}')
}

// AppendVerdict adds the members that every result has to the object that out ends in.
func (s *Schema) AppendVerdict(out []byte, verdict *engine.Verdict) []byte {
	out = jsontext.AppendString(jsontext.AppendKey(out, s.Keys.label), string(verdict.Label))
	out = verdict.Score.Append(jsontext.AppendKey(out, s.Keys.score))
	if verdict.Foreign {
		out = append(jsontext.AppendKey(out, s.Keys.foreign), "true"...)
	}
	return out
}

// AppendExplanation adds the members of --explain.
func (s *Schema) AppendExplanation(out []byte, text string, explanation *engine.Explanation) []byte {
	in := s.Unit.locate(text)
	out = explanation.Total.Append(jsontext.AppendKey(out, s.Keys.total))
	out = jsontext.AppendObjects(jsontext.AppendKey(out, s.Keys.sentences), explanation.Sentences, in.appendSentence)
	return jsontext.AppendObjects(jsontext.AppendKey(out, s.Keys.matches), explanation.Matches, in.appendMatch)
}

// AppendOpinions adds the members of --opinions.
func (s *Schema) AppendOpinions(out []byte, text string, found []engine.Opinion) []byte {
	in, opinions := s.Unit.locate(text), found
	var requests []engine.Opinion
	if isRequest := func(o engine.Opinion) bool { return o.Label == engine.Request }; slices.ContainsFunc(found, isRequest) {
		opinions = slices.DeleteFunc(slices.Clone(found), isRequest)
		requests = slices.DeleteFunc(slices.Clone(found), func(o engine.Opinion) bool { return !isRequest(o) })
	}
	out = jsontext.AppendObjects(jsontext.AppendKey(out, s.Keys.opinions), opinions, in.appendOpinion)
	return jsontext.AppendObjects(jsontext.AppendKey(out, s.Keys.requests), requests, in.appendRequest)
}

func (in *located) appendRequest(out []byte, request *engine.Opinion) []byte {
	return in.appendSpan(appendText(out, `"topic":`, request.Topic), `,"text":`, request.Span)
}

func (in *located) appendOpinion(out []byte, opinion *engine.Opinion) []byte {
	out = appendText(out, `"label":`, string(opinion.Label))
	out = appendWeight(out, `,"score":`, opinion.Score)
	out = appendText(out, `,"topic":`, opinion.Topic)
	out = in.appendSpan(out, `,"text":`, opinion.Span)
	if !opinion.Target.Named() {
		return append(out, `,"target":null`...)
	}
	out = in.appendSpan(out, `,"target":{"text":`, opinion.Target.Span)
	return append(appendText(out, `,"lemma":`, opinion.Target.Lemma), '}')
}

func (in *located) appendSentence(out []byte, sentence *engine.Sentence) []byte {
	out = in.appendSpan(out, `"text":`, sentence.Span)
	out = appendWeight(out, `,"score":`, sentence.Score)
	return appendWeight(out, `,"total":`, sentence.Total)
}

func (in *located) appendMatch(out []byte, match *engine.Match) []byte {
	out = in.appendSpan(out, `"text":`, match.Span)
	out = appendText(out, `,"kind":`, string(match.Kind))
	out = appendText(out, `,"lemma":`, match.Lemma)
	out = appendWeight(out, `,"base":`, match.Base)
	out = jsontext.AppendObjects(append(out, `,"rules":`...), match.Steps, in.appendStep)
	return appendWeight(out, `,"contribution":`, match.Contribution)
}

func (in *located) appendStep(out []byte, step *engine.Step) []byte {
	out = appendText(out, `"rule":`, step.Rule)
	out = in.appendSpan(out, `,"cue":`, step.Cue)
	return appendWeight(out, `,"result":`, step.Result)
}

// appendText and appendWeight write a value after its key, which is JSON already.
func appendText(out []byte, key, text string) []byte {
	return jsontext.AppendString(append(out, key...), text)
}

func appendWeight(out []byte, key string, weight engine.Weight) []byte {
	return weight.Append(append(out, key...))
}
