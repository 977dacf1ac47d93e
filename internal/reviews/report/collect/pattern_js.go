package collect

import (
	"strings"
	"syscall/js"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// regExp is the browser's own. Package regexp and its Unicode tables would add a tenth to the download.
type regExp struct{ js.Value }

func pattern(expression string) regExp {
	flags := "gu"
	if rest, ok := strings.CutPrefix(expression, "(?i)"); ok {
		expression, flags = rest, flags+"i"
	}
	return regExp{js.Global().Get("RegExp").New(expression, flags)}
}

func (r regExp) FindStringSubmatch(text string) (groups []string) {
	r.Set("lastIndex", 0)
	match := r.Call("exec", whole(text))
	for i := 0; !match.IsNull() && i < match.Length(); i++ {
		if groups = append(groups, ""); match.Index(i).Truthy() {
			groups[i] = match.Index(i).String()
		}
	}
	return groups
}

func (r regExp) MatchString(text string) bool { return r.FindStringSubmatch(text) != nil }

func (r regExp) ReplaceAllStringFunc(text string, replace func(string) string) string {
	callback := js.FuncOf(func(_ js.Value, args []js.Value) any { return replace(args[0].String()) })
	defer callback.Release()
	return js.Global().Get("String").New(whole(text)).Call("replace", r.Value, callback).String()
}

// whole returns what arrives in JavaScript as the text, since a byte order mark at the start is dropped on the way.
func whole(text string) string { return delimited.BOM + text }
