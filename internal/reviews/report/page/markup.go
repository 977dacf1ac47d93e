package page

import (
	"cmp"
	"strconv"
	"strings"
)

// html is markup in which all text has been escaped. Go converts a constant to it unasked, but never
// a variable, so a review's words cannot be taken for markup by mistake.
type html string

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "'", "&#39;", "\x00", "\ufffd")

// fill replaces each {} in a pattern with the next value, and each {key} with that message. Text is
// escaped for an element or a quoted attribute, so no value may stand in a URL, a script or a style.
func (d *drawing) fill(pattern html, values ...any) html {
	var out strings.Builder
	for rest := string(pattern); ; {
		before, after, found := strings.Cut(rest, "{")
		if out.WriteString(before); !found {
			return html(out.String())
		}
		var key string
		if key, rest, _ = strings.Cut(after, "}"); key != "" {
			out.WriteString(escaper.Replace(d.T(key)))
			continue
		}
		out.WriteString(string(d.markupOf(values[0])))
		values = values[1:]
	}
}

func (d *drawing) markupOf(value any) html {
	switch value := value.(type) {
	case html:
		return value
	case string:
		return html(escaper.Replace(value))
	case link:
		if value.Count == 0 {
			return d.fill(`<span class="none">{}</span>`, value.Text)
		}
		return d.fill(`<a {}{}>{}</a>`, d.opens(value), d.optional(` title="{}"`, value.Title), value.Text)
	case phrase:
		return each(value, func(p part) html {
			if p.Link != nil {
				return d.markupOf(*p.Link)
			}
			return d.fill(cmp.Or(p.Pattern, "{}"), p.Text)
		})
	}
	panic("page: a value has no markup")
}

// opens returns the attributes by which a link opens its reviews.
func (d *drawing) opens(l link) html {
	return d.fill(`href="#report-voices" data-quotes="{}" data-count="{}"`, string(l.Query), strconv.Itoa(l.Count))
}

// optional is fill with one value, and is empty if the value is.
func (d *drawing) optional(pattern html, value any) html {
	inner := d.markupOf(value)
	return when(inner != "", d.fill(pattern, inner))
}

// folded hides some content under a summary, and is empty if the content is.
func (d *drawing) folded(summary string, content html) html {
	return when(content != "", d.fill(`<details><summary>{}</summary>{}</details>`, summary, content))
}

func when(condition bool, content html) html { return choose(condition, content, "") }

func each[T any](items []T, draw func(T) html) html {
	var out strings.Builder
	for _, item := range items {
		out.WriteString(string(draw(item)))
	}
	return html(out.String())
}

func join(parts []html) html { return each(parts, func(part html) html { return part }) }

// inLines ends a line after each block, which keeps their words apart for a program that reads only the text.
func inLines(markup html) html {
	var pairs []string
	for name := range strings.FieldsSeq("h1 h2 h3 p blockquote dt dd th td figcaption summary") {
		pairs = append(pairs, "</"+name+">", "</"+name+">\n")
	}
	return html(strings.NewReplacer(pairs...).Replace(string(markup)))
}

var scriptEscaper = strings.NewReplacer("<", `\u003c`, ">", `\u003e`, "&", `\u0026`)

// inScript returns JSON that cannot end the script element around it.
func inScript(json []byte) html { return html(scriptEscaper.Replace(string(json))) }
