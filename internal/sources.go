// Package internal embeds the Go code that runs in the browser, for wasmbuild. An embed pattern
// cannot reach upwards, which is why this file is here.
package internal

import "embed"

// BrowserSources holds the packages that the programs in wasm import, without their tests.
// A pattern cannot exclude _test.go, so these take the names that end otherwise than in "st.go",
// and those that do are listed. A test in wasmbuild says if a file is missing.
//
//go:embed engine/*[^t].go engine/*[^s]t.go engine/rule_contrast.go engine/*/*[^t].go
//go:embed table/delimited/*[^t].go table/delimited/*[^s]t.go
//go:embed wasm/*/*[^t].go
var BrowserSources embed.FS
