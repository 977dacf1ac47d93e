package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/charset"
	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

// Parse reads and validates a site.toml, whose local files are in content.
// Each line of an error begins with file and a line number.
func Parse(file string, document []byte, content fs.FS) (Config, error) {
	c := Config{Title: "Duygu", Language: "tr", Interface: "en", Beam: Beam{Alpha: 4, Beta: 4, Depth: 4}}
	if err := Decode(file, document, &c); err != nil {
		return Config{}, err
	}
	c.fillDependentDefaults()
	found := &problems{at: locate(file, document)}
	found.validate(&c, content)
	return c, found.Err()
}

// Decode fills the struct that into points to from a TOML document. It refuses every unknown key
// and every value of the wrong type, each with file and a line number.
func Decode(file string, document []byte, into any) error {
	var tree map[string]any
	if err := toml.Unmarshal(document, &tree); err != nil {
		return syntaxError(file, document, err)
	}
	found := &problems{at: locate(file, document), root: reflect.TypeOf(into).Elem(), fields: map[reflect.Type][]reflect.StructField{}}
	found.checkShape("", tree, found.root)
	if err := found.Err(); err != nil {
		return err
	}
	if err := toml.Unmarshal(document, into); err != nil {
		return syntaxError(file, document, err)
	}
	return nil
}

// DecodeOptional is Decode for a file of the content folder at dir. A project without it leaves into as it is.
func DecodeOptional(content fs.FS, dir, file string, into any) error {
	shownAs := filepath.Join(dir, file)
	document, err := charset.ReadFile(content, file, shownAs)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return Decode(shownAs, document, into)
}

var (
	straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'")
	// namedByte is how the parser names a character: by its first byte alone.
	namedByte = regexp.MustCompile(`U\+00[C-F][0-9A-F] '.'`)
)

func syntaxError(file string, document []byte, err error) error {
	message := strings.TrimPrefix(err.Error(), "toml: ")
	if decodeErr, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := decodeErr.Position()
		file += ":" + strconv.Itoa(line)
		text := strings.Split(string(document), "\n")[line-1]
		if straight := straightQuotes.Replace(text); straight != text && isValue(straight) && !isValue(text) {
			message = `this line has curly quotes, as a word processor writes them; use straight ones: "`
		} else if character, size := utf8.DecodeRuneInString(text[min(column-1, len(text)):]); size > 1 {
			message = namedByte.ReplaceAllLiteralString(message, strconv.QuoteRune(character))
		}
	}
	return fmt.Errorf("%s: %s", file, message)
}

// isValue reports whether a line is valid as it stands, or among the items of a list.
func isValue(line string) bool {
	return toml.Unmarshal([]byte(line+"\n"), new(any)) == nil || toml.Unmarshal([]byte("list = [\n"+line+"\n]"), new(any)) == nil
}

func (c *Config) fillDependentDefaults() {
	if c.Engine.Analyser == "" {
		c.Engine.Analyser = engine.SuffixAnalyser
		if base, _ := language.Make(c.Language).Base(); base.String() == "tr" {
			c.Engine.Analyser = engine.TurkishAnalyser
		}
	}
	if c.Beam.Graph == "" && len(c.Graphs) > 0 {
		c.Beam.Graph = c.Graphs[0].Name
	}
	for _, in := range c.allInputs() {
		in.Format = cmp.Or(in.Format, in.formats[0].Name)
	}
}

// problems reports mistakes by the path of their key.
type problems struct {
	diagnostic.List
	at positions
	// root is the type that the whole document fills.
	root reflect.Type
	// fields keeps each table's, since listing them takes a fifth of sitegen's start.
	fields map[reflect.Type][]reflect.StructField
}

func (p *problems) add(path string, err error) { p.addf(path, "%v", err) }

func (p *problems) addf(path, format string, args ...any) {
	p.Errorf(p.at.of(path), format, args...)
}

// checkShape compares decoded TOML with the type that it is meant to fill.
func (p *problems) checkShape(path string, value any, want reflect.Type) {
	if _, isWhole := value.(int64); isWhole && want.Kind() == reflect.Float64 {
		return
	}
	if got := describe(reflect.TypeOf(value)); got != describe(want) {
		p.addf(path, "%s must be %s, not %s", keyName(path), describe(want), got)
		return
	}
	switch value := value.(type) {
	case []any:
		if want.Kind() == reflect.Array && len(value) != want.Len() {
			p.addf(path, "%s must have %d items, not %d", keyName(path), want.Len(), len(value))
		}
		for i, item := range value {
			p.checkShape(join(path, strconv.Itoa(i)), item, want.Elem())
		}
	case map[string]any:
		for key, item := range value {
			if field, err := p.fieldType(want, key); err != nil {
				p.add(join(path, key), err)
			} else {
				p.checkShape(join(path, key), item, field)
			}
		}
	}
}

func (p *problems) fieldType(table reflect.Type, key string) (reflect.Type, error) {
	if table.Kind() == reflect.Map {
		return table.Elem(), nil
	}
	if p.fields[table] == nil {
		p.fields[table] = reflect.VisibleFields(table)
	}
	var keys []string
	for _, field := range p.fields[table] {
		if name := field.Tag.Get("toml"); name != "" {
			if name == key {
				return field.Type, nil
			}
			keys = append(keys, name)
		}
	}
	if table != p.root {
		if _, err := p.fieldType(p.root, key); err == nil {
			return nil, fmt.Errorf("the key %q belongs at the top of the file, above the first [table]", key)
		}
	}
	return nil, diagnostic.Unknown("key", key, keys)
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text in quotes"
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Int64:
		return "a whole number"
	case reflect.Float64:
		return "a decimal number"
	case reflect.Slice, reflect.Array:
		return "a list"
	default:
		return "a table"
	}
}

// keyName drops the positions in lists from a path: "corpus.2.files" is "corpus.files".
func keyName(path string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(path, "."), func(part string) bool {
		_, err := strconv.Atoi(part)
		return err == nil
	}), ".")
}
