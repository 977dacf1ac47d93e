package markdown

import (
	"regexp"
	"strings"
)

// action matches a {{ with its keyword, and all up to its }}. The last group is empty if another {{, or the end, comes first.
var action = regexp.MustCompile(`(?s)\{\{(?:"\{\{"|-? ?/\*.*?\*/)?-?\s*(\w*)(?:[^{}]|\{[^{]|\}[^}])*(\}\})?`)

// findUnclosed looks for the cause of a template's syntax error, since the parser only notices
// a missing }} or {{end}} further down. It returns line 0 if neither is missing.
func findUnclosed(source string) (line int, message string) {
	lineOf := func(match []int) int { return 1 + strings.Count(source[:match[0]], "\n") }
	var blocks [][]int
	for _, match := range action.FindAllStringSubmatchIndex(source, -1) {
		switch keyword := source[match[2]:match[3]]; {
		case match[4] < 0:
			return lineOf(match), "this {{ has no }}"
		case keyword == "if" || keyword == "range" || keyword == "with":
			blocks = append(blocks, match)
		case keyword == "end" && len(blocks) > 0:
			blocks = blocks[:len(blocks)-1]
		}
	}
	if len(blocks) == 0 {
		return 0, ""
	}
	return lineOf(blocks[0]), "this {{" + source[blocks[0][2]:blocks[0][3]] + "}} has no {{end}}"
}
