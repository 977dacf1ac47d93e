//go:build !js

package collect

import "regexp"

// pattern compiles a regular expression. It must mean the same to JavaScript: see pattern_js.go.
func pattern(expression string) *regexp.Regexp { return regexp.MustCompile(expression) }
