//go:build js && wasm

package main

import (
	"unicode/utf16"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/wasm/bridge"
	"github.com/duygu-lexicon/duygu/internal/wasm/survey"
)

type object = map[string]any

func verdictValue(verdict engine.Verdict) object {
	return object{"label": string(verdict.Label), "score": verdict.Score.Float(), "total": verdict.Total.Float()}
}

func explanationValue(text string, explanation engine.Explanation) object {
	at := utf16Offsets(text)
	step := func(step engine.Step) any {
		return object{"rule": step.Rule, "start": at[step.Cue.Start], "end": at[step.Cue.End], "result": step.Result.Float()}
	}
	value := verdictValue(explanation.Verdict)
	value["matches"] = bridge.List(explanation.Matches, func(match engine.Match) any {
		return object{
			"start": at[match.Start], "end": at[match.End], "kind": string(match.Kind), "lemma": match.Lemma,
			"base": match.Base.Float(), "steps": bridge.List(match.Steps, step), "contribution": match.Contribution.Float(),
		}
	})
	return value
}

func driverValue(driver survey.Driver) any {
	return object{"words": driver.Words, "count": driver.Count, "total": driver.Total.Float()}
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
