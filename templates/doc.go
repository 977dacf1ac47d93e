// Package templates holds the site's templ components. They format; internal/site computes.
package templates

import _ "embed"

// Icon is the site's icon, as SVG.
//
//go:embed icon.svg
var Icon string

// contentPolicy lets nothing load from another origin, and no inline script or style run.
const contentPolicy = "default-src 'self';script-src 'self' 'wasm-unsafe-eval';base-uri 'none';form-action 'self'"
