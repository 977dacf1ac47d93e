package metrics

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

// ErrAbsent says that a figure belongs to a stage that the project lacks.
var ErrAbsent = errors.New("the project lacks that stage")

// ErrNoRow says that a selector matches no row of its list.
var ErrNoRow = errors.New("no row matches")

// optional names the keys that a project may lack.
var optional = []string{
	"corpora", "runs", "reliability", "words", "morphology", "translation", "beam", "papers", "checks", "untranslated", "sweep",
	"opinions", "first_dictionary", "without", "bias", "published",
}

// JSON is the content of data/results.json.
func (r *Results) JSON() ([]byte, error) {
	encoded, err := json.MarshalIndent(r, "", " ")
	return append(encoded, '\n'), err
}

// Figures looks up values in data/results.json.
type Figures struct{ root any }

// ReadFigures parses what Results.JSON wrote.
func ReadFigures(encoded []byte) (Figures, error) {
	var figures Figures
	err := json.Unmarshal(encoded, &figures.root)
	return figures, err
}

// step is a key, or a selector in brackets.
var step = regexp.MustCompile(`\[[^\]]*\]|[^.\[]+`)

// Find follows a path such as runs[model=tsd-p,corpus=hotel].accuracy. A selector picks the one row
// of a list whose fields have those values, or a row by its position. The key length counts a list.
func (f Figures) Find(path string) (any, error) {
	value := f.root
	for _, name := range step.FindAllString(path, -1) {
		var err error
		switch within := value.(type) {
		case map[string]any:
			value, err = field(within, name)
		case []any:
			value, err = pick(within, name)
		case nil:
			value, err = pick(nil, name)
		default:
			err = fmt.Errorf("nothing comes after the value %v", value)
		}
		if err != nil {
			return nil, fmt.Errorf("figure %q: %w", path, err)
		}
	}
	return value, nil
}

func field(object map[string]any, key string) (any, error) {
	if value, ok := object[key]; ok {
		return value, nil
	}
	if slices.Contains(optional, key) {
		return nil, ErrAbsent
	}
	return nil, diagnostic.Unknown("key", key, slices.Sorted(maps.Keys(object)))
}

func pick(rows []any, name string) (any, error) {
	if name == "length" {
		return float64(len(rows)), nil
	}
	selector := strings.Trim(name, "[]")
	if at, err := strconv.Atoi(selector); err == nil && at >= 0 && at < len(rows) {
		return rows[at], nil
	}
	for condition := range strings.SplitSeq(selector, ",") {
		key, want, _ := strings.Cut(strings.TrimSpace(condition), "=")
		rows = slices.DeleteFunc(slices.Clone(rows), func(row any) bool { return fieldText(row, key) != want })
		if len(rows) == 0 {
			return nil, fmt.Errorf("%w %s", ErrNoRow, condition)
		}
	}
	if len(rows) > 1 {
		return nil, fmt.Errorf("%d rows match %s; add a field that tells them apart", len(rows), name)
	}
	return rows[0], nil
}

func fieldText(row any, key string) string {
	object, _ := row.(map[string]any)
	if value, ok := object[key]; ok {
		return fmt.Sprint(value)
	}
	return ""
}
