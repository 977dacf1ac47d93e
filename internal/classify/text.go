package classify

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/table"
)

// The site's scale: blue, orange and grey. Complaint is underlined too, so that colour is not alone.
const (
	blue      = "\x1b[38;5;33m"
	orange    = "\x1b[38;5;166m"
	grey      = "\x1b[38;5;244m"
	bold      = "\x1b[1m"
	underline = "\x1b[4m"
	reset     = "\x1b[0m"
)

// textFormat writes a line for each text and, when it explains, an indented one for each match.
type textFormat struct{ explain, terminal, colour bool }

func (f textFormat) append(out []byte, _ *table.File, record *table.Record, result *engine.Explanation) []byte {
	if f.terminal {
		out = append(out, f.paint(signColour(result.Label.Sign()), fmt.Sprintf("%-8s %+.2f  ", result.Label, result.Score.Float()))...)
		out = f.appendHighlighted(out, record.Text, result.Matches)
	} else {
		out = append(append(out, result.Label...), '\t')
		out = append(result.Score.Append(out), '\t')
		out = append(out, oneLine(record.Text)...)
	}
	out = append(out, '\n')
	if f.explain {
		out = f.appendReasons(out, record.Text, result)
	}
	return out
}

func (f textFormat) appendReasons(out []byte, text string, result *engine.Explanation) []byte {
	matches := result.Matches
	for i, sentence := range result.Sentences {
		if len(result.Sentences) > 1 {
			heading := fmt.Sprintf("sentence %d, score %+.2f: %s", i+1, sentence.Score.Float(), printable(spanned(text, sentence.Span)))
			out = fmt.Appendf(out, "  %s\n", f.paint(grey, heading))
		}
		last := i == len(result.Sentences)-1
		for ; len(matches) > 0 && (last || matches[0].Start < result.Sentences[i+1].Start); matches = matches[1:] {
			out = f.appendMatch(out, text, matches[0])
		}
	}
	if len(result.Matches) == 0 {
		return out
	}
	return fmt.Appendf(out, "    %+.4f  %s\n", result.Total.Float(), f.paint(grey, "in all"))
}

// appendMatch writes, for instance: -0.3500  güzeldi  5-13: güzel +0.7, negation (değil) -0.35.
func (f textFormat) appendMatch(out []byte, text string, match engine.Match) []byte {
	how := appendSigned(fmt.Appendf(nil, "%d-%d: %s ", match.Start, match.End, match.Lemma), match.Base)
	for _, step := range match.Steps {
		how = append(append(how, " → "...), step.Rule...)
		if step.Cue.End > step.Cue.Start && step.Cue != match.Span {
			how = fmt.Appendf(how, " (%s)", spanned(text, step.Cue))
		}
		how = appendSigned(append(how, ' '), step.Result)
	}
	contribution := f.paint(signColour(match.Contribution), fmt.Sprintf("%+.4f", match.Contribution.Float()))
	return fmt.Appendf(out, "    %s  %-20s  %s\n", contribution, printable(spanned(text, match.Span)), f.paint(grey, printable(string(how))))
}

// telling returns, in order, the matches that weigh at least a quarter of the strongest one.
// Where a pair and its word overlap, the stronger stays.
func telling(text string, matches []engine.Match) []engine.Match {
	var kept []engine.Match
	taken := make([]bool, len(text))
	for _, match := range byStrength(matches) {
		if match.Contribution == 0 || len(kept) > 0 && match.Contribution.Abs() < kept[0].Contribution.Abs()/4 {
			break
		}
		if place := taken[match.Start:match.End]; !slices.Contains(place, true) {
			kept = append(kept, match)
			for i := range place {
				place[i] = true
			}
		}
	}
	slices.SortFunc(kept, func(a, b engine.Match) int { return a.Start - b.Start })
	return kept
}

func (f textFormat) appendHighlighted(out []byte, text string, matches []engine.Match) []byte {
	done := 0
	for _, match := range telling(text, matches) {
		style := bold + signColour(match.Contribution)
		if match.Contribution < 0 {
			style += underline
		}
		out = append(out, printable(text[done:match.Start])+f.paint(style, printable(spanned(text, match.Span)))...)
		done = match.End
	}
	return append(out, printable(text[done:])...)
}

func (f textFormat) paint(colour, text string) string {
	if !f.colour {
		return text
	}
	return colour + text + reset
}

func signColour[N int | engine.Weight](signed N) string {
	switch {
	case signed > 0:
		return blue
	case signed < 0:
		return orange
	}
	return grey
}

func appendSigned(out []byte, w engine.Weight) []byte {
	if w > 0 {
		out = append(out, '+')
	}
	return w.Append(out)
}

func oneLine(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\n", " "), "\r", " ")
}

// printable puts a text on one line, with nothing in it that a terminal would obey.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
