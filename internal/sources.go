// Package internal embeds the Go code that runs in the browser, for wasmbuild. An embed pattern
// cannot reach upwards, which is why this file is here.
package internal

import "embed"

// BrowserSources holds the packages that the programs in wasm import, each with its subpackages.
// Their tests come along, since a pattern cannot exclude files. A test in wasmbuild says if one is missing.
//
//go:embed browser/wasm engine support/jsontext support/plain support/stats
//go:embed reviews/findings reviews/report reviews/result reviews/score reviews/table/*.go reviews/table/*/*.go
var BrowserSources embed.FS
