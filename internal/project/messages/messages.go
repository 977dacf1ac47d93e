// Package messages is the catalogue of the site's own words, in every interface language.
//
// Each TOML file is an area. The key "term.score" is the entry score in term.toml.
package messages

import (
	"cmp"
	"embed"
	"fmt"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

//go:embed *.toml
var files embed.FS

// Catalogue holds the messages of one language.
type Catalogue struct {
	texts map[string]string
	// Translations give the publisher's own texts, such as credits and names, in this language.
	Translations map[string]string
}

// Load returns the messages in a language. Every message must have a text in it.
func Load(language string) (Catalogue, error) {
	entries, err := files.ReadDir(".")
	if err != nil {
		return Catalogue{}, err
	}
	texts := map[string]string{}
	for _, entry := range entries {
		content, err := files.ReadFile(entry.Name())
		if err != nil {
			return Catalogue{}, err
		}
		var area map[string]map[string]string
		if err := toml.Unmarshal(content, &area); err != nil {
			return Catalogue{}, fmt.Errorf("messages in %s: %w", entry.Name(), err)
		}
		for name, translations := range area {
			key := strings.TrimSuffix(entry.Name(), "toml") + name
			if texts[key] = translations[language]; texts[key] == "" {
				return Catalogue{}, fmt.Errorf("message %s has no text in the language %q", key, language)
			}
		}
	}
	return Catalogue{texts: texts}, nil
}

// T returns a message with {0}, {1} and so on filled in. An unknown key is a bug, and panics.
func (c Catalogue) T(key string, values ...string) string {
	text, ok := c.texts[key]
	if !ok {
		panic("no message " + key)
	}
	if len(values) == 0 {
		return text
	}
	var filled strings.Builder
	for {
		before, after, found := strings.Cut(text, "{")
		filled.WriteString(before)
		if !found {
			return filled.String()
		}
		var digits string
		digits, text, _ = strings.Cut(after, "}")
		index, _ := strconv.Atoi(digits)
		filled.WriteString(values[index])
	}
}

// Lookup returns the message area.name, or "" where the name is one of a publisher's own.
func (c Catalogue) Lookup(area, name string) string { return c.texts[area+"."+name] }

// Name returns the message area.name, or else the name itself, translated.
func (c Catalogue) Name(area, name string) string {
	return cmp.Or(c.Lookup(area, name), c.Translate(name))
}

// Translate returns the publisher's translation of one of their texts, or else the text.
func (c Catalogue) Translate(text string) string { return cmp.Or(c.Translations[text], text) }

// List translates some of the publisher's texts, and joins them.
func (c Catalogue) List(texts []string, separator string) string {
	translated := make([]string, len(texts))
	for i, text := range texts {
		translated[i] = c.Translate(text)
	}
	return strings.Join(translated, separator)
}

// Area returns one file's messages by their short names, for a script.
func (c Catalogue) Area(area string) map[string]string {
	texts := map[string]string{}
	for key, text := range c.texts {
		if name, ok := strings.CutPrefix(key, area+"."); ok {
			texts[name] = text
		}
	}
	return texts
}
