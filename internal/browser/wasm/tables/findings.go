//go:build js && wasm

package main

import (
	"bytes"
	"syscall/js"

	"github.com/duygu-lexicon/duygu/internal/browser/wasm/bridge"
	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/collect"
	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

// ownList takes an array of OwnFinding.
func ownList(array js.Value) []findings.Own {
	return listOf(array, func(own js.Value) findings.Own {
		return findings.Own{Name: own.Get("name").String(), Examples: stringsOf(own.Get("examples")), Merges: stringsOf(own.Get("merges")), Hidden: own.Get("hidden").Bool()}
	})
}

func readFindings(name string, content []byte) any {
	list, err := collect.ReadOwnList(content, name, "")
	if err != nil {
		return jsontext.Object{"problem", err.Error()}
	}
	return jsontext.Object{"list", jsontext.List(list, func(own findings.Own) any {
		return jsontext.Object{"name", own.Name, "examples", jsontext.Strings(own.Examples), "merges", jsontext.Strings(own.Merges), "hidden", own.Hidden}
	})}
}

func writeFindings(array, deliver js.Value) any {
	var content bytes.Buffer
	if err := collect.WriteOwnList(&content, ownList(array)); err != nil {
		return bridge.Failure(refusalOf(err))
	}
	handOver(content.Bytes(), deliver)
	return jsontext.Object{}
}

func findingOf(f *report.Finding) any {
	return jsontext.Object{"id", f.ID, "name", f.Name, "kind", string(f.Kind), "origin", f.Origin, "reviews", len(f.Rows)}
}
