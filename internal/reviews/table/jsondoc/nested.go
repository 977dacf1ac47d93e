package jsondoc

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

// maxRepeated bounds the bytes that one object adds to all its items together.
const maxRepeated = 1 << 30

// ErrRepeated is the error of an object that is too large to stand beside each of its items.
var ErrRepeated = fmt.Errorf("its members, repeated for each of its reviews, are past the limit of %d GB; export one review a record", maxRepeated>>30)

// Items gives a record for each item of a valid array that stands under a key.
func Items(key, array string) Cursor { return recordsOf(key, elements(array), nil) }

// Unnest gives the Items under a key of a valid object, each after the object's members that are not
// lists. Where an item has the same key, or itemKeys has, the object's is renamed like "parent.rating".
// An object with no items is one record, so that it is not lost.
func Unnest(object, key string, itemKeys map[string]bool) (Cursor, error) {
	var keys []string
	values, list := map[string]string{}, "[{}]"
	for own, value := range Members(object) {
		switch {
		case own == key && value[0] == '[' && elements(value)() != "":
			list = value
		case value[0] != '[' && (own != key || value != "null") && values[own] == "":
			keys, values[own] = append(keys, own), value
		}
	}
	taken, items := maps.Clone(itemKeys), 0
	for item := range Items(key, list).All {
		items++
		for own := range Members(item) {
			taken[own] = true
		}
	}
	start, names := []byte{'{'}, renamed(keys, taken)
	for _, own := range keys {
		start = append(jsontext.AppendKey(start, names[own]), values[own]...)
	}
	if len(start)*items > maxRepeated {
		return nil, ErrRepeated
	}
	return Items(key, list).mapped(func(item string) string {
		if len(keys) == 0 || !strings.Contains(item, `"`) {
			return string(start) + item[1:]
		}
		return string(start) + "," + item[1:]
	}), nil
}

// renamed takes the shortest keys first, so that a grandparent's "parent.id" makes way for the parent's.
func renamed(keys []string, taken map[string]bool) map[string]string {
	names := map[string]string{}
	for _, key := range slices.SortedStableFunc(slices.Values(keys), func(a, b string) int { return len(a) - len(b) }) {
		name := key
		for taken[name] {
			name = "parent." + name
		}
		names[key], taken[name] = name, true
	}
	return names
}
