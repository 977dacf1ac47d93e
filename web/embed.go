// Package web holds the sources of the site's scripts and style sheets.
package web

import "embed"

// Sources is bundled by internal/browser/assets, so building a site needs no Node.
//
//go:embed */*.ts */*.css
var Sources embed.FS
