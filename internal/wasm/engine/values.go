//go:build js && wasm

package main

import (
	"unicode/utf16"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/wasm/bridge"
	"github.com/duygu-lexicon/duygu/internal/wasm/survey"
)

func verdictValue(verdict engine.Verdict) bridge.Object {
	return bridge.Object{"label", string(verdict.Label), "score", verdict.Score.Float(), "total", verdict.Total.Float()}
}

func explanationValue(text string, explanation engine.Explanation) bridge.Object {
	at := utf16Offsets(text)
	step := func(step engine.Step) any {
		return bridge.Object{"rule", step.Rule, "start", at[step.Cue.Start], "end", at[step.Cue.End], "result", step.Result.Float()}
	}
	match := func(match engine.Match) any {
		return bridge.Object{
			"start", at[match.Start], "end", at[match.End], "kind", string(match.Kind), "lemma", match.Lemma,
			"base", match.Base.Float(), "steps", bridge.List(match.Steps, step), "contribution", match.Contribution.Float(),
		}
	}
	return append(verdictValue(explanation.Verdict), "matches", bridge.List(explanation.Matches, match))
}

func driverValue(driver survey.Driver) any {
	return bridge.Object{"words", driver.Words, "count", driver.Count, "total", driver.Total.Float()}
}

// utf16Offsets maps the engine's offsets, which count bytes, to JavaScript's.
func utf16Offsets(text string) []int {
	offsets := make([]int, len(text)+1)
	units := 0
	for i, r := range text {
		offsets[i] = units
		units += utf16.RuneLen(r)
	}
	offsets[len(text)] = units
	return offsets
}
