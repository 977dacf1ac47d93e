package classify

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/table"
	"github.com/duygu-lexicon/duygu/internal/table/delimited"
)

// jsonFormat writes each record as an object. It spells the JSON out, since encoding it by
// reflection would take longer than scoring.
type jsonFormat struct {
	explain bool
	own     map[*table.File][]string
	columns []string
	added   addedKeys
}

type addedKeys struct{ label, score, total, sentences, matches string }

func keysBeside(own []string) addedKeys {
	verdict := delimited.ResultColumns(own, "label", "score")
	why := delimited.ResultColumns(own, "total", "sentences", "matches")
	return addedKeys{verdict[0], verdict[1], why[0], why[1], why[2]}
}

func (j Job) newJSONLines() *jsonFormat {
	f := &jsonFormat{explain: j.Explain, own: map[*table.File][]string{}, columns: table.Unite(j.Files).Columns}
	f.added = keysBeside(f.columns)
	for _, file := range j.Files {
		var keys []string
		for column, name := range file.Columns {
			if name == "" || slices.Contains(keys, name) {
				name = strings.TrimSpace(name + " " + delimited.Unnamed(column))
			}
			keys = append(keys, name)
		}
		f.own[file] = keys
	}
	return f
}

func (f *jsonFormat) append(out []byte, file *table.File, record *table.Record, result *engine.Explanation) []byte {
	if record.Object != "" {
		out = append(out, record.Object[:len(record.Object)-1]...)
	} else {
		out = append(out, '{')
		for column, key := range f.own[file] {
			if cell := record.Cell(column); cell != "" || file.Columns[column] != "" {
				out = appendString(appendKey(out, key), cell)
			}
		}
	}
	added := f.added
	if record.Unlisted != "" {
		added = keysBeside(slices.Concat(f.columns, keysOf(record.Object)))
	}
	out = appendString(appendKey(out, added.label), string(result.Label))
	out = result.Score.Append(appendKey(out, added.score))
	if f.explain {
		out = result.Total.Append(appendKey(out, added.total))
		out = appendArray(appendKey(out, added.sentences), record.Text, result.Sentences, appendSentence)
		out = appendArray(appendKey(out, added.matches), record.Text, result.Matches, appendMatch)
	}
	return append(out, "}\n"...)
}

func keysOf(object string) []string {
	var keys []string
	for key := range gjson.Parse(object).ForEach {
		keys = append(keys, key.Str)
	}
	return keys
}

func appendSentence(out []byte, text string, sentence engine.Sentence) []byte {
	out = appendSpan(out, text, sentence.Span)
	out = sentence.Score.Append(appendKey(out, "score"))
	return sentence.Total.Append(appendKey(out, "total"))
}

func appendMatch(out []byte, text string, match engine.Match) []byte {
	out = appendSpan(out, text, match.Span)
	out = appendString(appendKey(out, "kind"), string(match.Kind))
	out = appendString(appendKey(out, "lemma"), match.Lemma)
	out = match.Base.Append(appendKey(out, "base"))
	out = appendArray(appendKey(out, "rules"), text, match.Steps, appendStep)
	return match.Contribution.Append(appendKey(out, "contribution"))
}

func appendStep(out []byte, text string, step engine.Step) []byte {
	out = appendString(appendKey(out, "rule"), step.Rule)
	out = appendString(appendKey(out, "cue"), spanned(text, step.Cue))
	return step.Result.Append(appendKey(out, "result"))
}

func appendSpan(out []byte, text string, span engine.Span) []byte {
	out = appendString(appendKey(out, "text"), spanned(text, span))
	out = strconv.AppendInt(appendKey(out, "start"), int64(span.Start), 10)
	return strconv.AppendInt(appendKey(out, "end"), int64(span.End), 10)
}

// appendArray writes an object for each item, with the members that appendMembers gives it.
func appendArray[T any](out []byte, text string, items []T, appendMembers func([]byte, string, T) []byte) []byte {
	out = append(out, '[')
	for i, item := range items {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(appendMembers(append(out, '{'), text, item), '}')
	}
	return append(out, ']')
}

// appendKey starts a member of the object that out ends in.
func appendKey(out []byte, key string) []byte {
	last := len(out) - 1
	for out[last] <= ' ' {
		last--
	}
	if out[last] != '{' {
		out = append(out, ',')
	}
	return append(appendString(out, key), ':')
}

// suspect marks the first bytes of the characters that may need escaping.
var suspect = func() (marks [256]bool) {
	for b := range marks {
		marks[b] = b < ' ' || b == '"' || b == '\\' || byte(b) == "\u0085"[0] || byte(b) == "\u2028"[0]
	}
	return marks
}()

// appendString quotes valid UTF-8. It escapes Unicode's line ends too, which some readers split at.
func appendString(out []byte, text string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	for {
		plain := 0
		for plain < len(text) && !suspect[text[plain]] {
			plain++
		}
		if out = append(out, text[:plain]...); plain == len(text) {
			return append(out, '"')
		}
		r, size := utf8.DecodeRuneInString(text[plain:])
		switch text = text[plain+size:]; {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case r < ' ' || r == '\u0085' || r == '\u2028' || r == '\u2029':
			out = append(out, '\\', 'u', hex[r>>12], hex[r>>8&15], hex[r>>4&15], hex[r&15])
		default:
			out = utf8.AppendRune(out, r)
		}
	}
}
