package classify

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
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

// textFormat writes a line for each text and, if asked, an indented one for each opinion and each match.
type textFormat struct{ explain, opinions, terminal, colour bool }

func (f textFormat) append(out []byte, _ *table.File, record *table.Record, result *engine.Explanation) []byte {
	if f.terminal {
		out = append(out, f.paint(signColour(result.Label.Sign()), fmt.Sprintf("%-8s %+.2f  ", result.Label, rounded(result.Score)))...)
		out = f.appendHighlighted(out, record.Text, result.Matches)
	} else {
		out = append(append(out, result.Label...), '\t')
		out = append(result.Score.Append(out), '\t')
		out = append(out, oneLine(record.Text)...)
	}
	out = append(out, '\n')
	if f.opinions {
		for i := range result.Opinions {
			out = f.appendOpinion(out, record.Text, &result.Opinions[i])
		}
	}
	if f.explain {
		out = f.appendReasons(out, record.Text, result)
	}
	return out
}

// appendOpinion writes an opinion's label, score, topic, target and clause. Outside a terminal a tab comes before each.
func (f textFormat) appendOpinion(out []byte, text string, opinion *engine.Opinion) []byte {
	target, clause := printable(spanned(text, opinion.Target.Span)), printable(spanned(text, opinion.Span))
	if f.terminal {
		verdict := f.paint(signColour(opinion.Score), fmt.Sprintf("%-8s %+.2f", opinion.Label, rounded(opinion.Score)))
		return fmt.Appendf(out, "  %s  %-12s %-14s %s\n", verdict, printable(opinion.Topic), target, f.paint(grey, clause))
	}
	out = append(append(out, '\t'), opinion.Label...)
	out = opinion.Score.Append(append(out, '\t'))
	for _, field := range [...]string{opinion.Topic, target, clause} {
		out = append(append(out, '\t'), field...)
	}
	return append(out, '\n')
}

func (f textFormat) appendReasons(out []byte, text string, result *engine.Explanation) []byte {
	matches := result.Matches
	for i, sentence := range result.Sentences {
		if len(result.Sentences) > 1 {
			heading := fmt.Sprintf("sentence %d, score %+.2f: %s", i+1, rounded(sentence.Score), printable(spanned(text, sentence.Span)))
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
	return append(appendAligned(append(out, "    "...), result.Total), "  "+f.paint(grey, "in all")+"\n"...)
}

// appendMatch writes, for instance: -0.3500  güzeldi  5-13: güzel +0.7 → negation (değil) -0.35.
// A file has millions of them, so it does without fmt.
func (f textFormat) appendMatch(out []byte, text string, match engine.Match) []byte {
	const wordsWidth = 20
	out = f.start(append(out, "    "...), signColour(match.Contribution))
	out = f.start(appendAligned(out, match.Contribution), reset)

	words := printable(spanned(text, match.Span))
	out = append(append(out, "  "...), words...)
	for range 2 + max(wordsWidth-utf8.RuneCountInString(words), 0) {
		out = append(out, ' ')
	}

	out = append(strconv.AppendInt(f.start(out, grey), int64(match.Start), 10), '-')
	out = append(strconv.AppendInt(out, int64(match.End), 10), ": "...)
	out = appendSigned(append(append(out, printable(match.Lemma)...), ' '), match.Base)
	for _, step := range match.Steps {
		out = append(append(out, " → "...), step.Rule...)
		if step.Rule != engine.ClauseStep && step.Cue != match.Span {
			out = append(append(append(out, " ("...), printable(spanned(text, step.Cue))...), ')')
		}
		out = appendSigned(append(out, ' '), step.Result)
	}
	return append(f.start(out, reset), '\n')
}

// salient returns, in order, the matches that weigh at least a quarter of the strongest one.
// Where a pair and its word overlap, the stronger stays.
func salient(text string, matches []engine.Match) []engine.Match {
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
	for _, match := range salient(text, matches) {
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

func (f textFormat) start(out []byte, style string) []byte {
	if !f.colour {
		return out
	}
	return append(out, style...)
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

// rounded takes a score to hundredths as the site does, with halves away from zero.
func rounded(score engine.Weight) float64 {
	return math.Round(float64(score*100)/float64(engine.One)) / 100
}

func appendSigned(out []byte, w engine.Weight) []byte {
	if w > 0 {
		out = append(out, '+')
	}
	return w.Append(out)
}

// appendAligned writes a weight with its sign and all four decimals.
func appendAligned(out []byte, w engine.Weight) []byte {
	if w < 0 {
		out = append(out, '-')
	} else {
		out = append(out, '+')
	}
	out = strconv.AppendInt(out, int64(w.Abs()/engine.One), 10)
	point := len(out)
	out = strconv.AppendInt(out, int64(engine.One+w.Abs()%engine.One), 10) // whose first 1 keeps the zeros
	out[point] = '.'
	return out
}

func oneLine(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\n", " "), "\r", " ")
}

// printable puts a text on one line, with nothing in it that a terminal would obey.
func printable(text string) string {
	if !mayHaveControl(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// mayHaveControl looks at bytes, which is far quicker than decoding letters. The controls above ASCII start with 0xc2.
func mayHaveControl(text string) bool {
	for _, b := range []byte(text) {
		if b < ' ' || b == 0x7f || b == 0xc2 {
			return true
		}
	}
	return false
}
