package jsondoc

import (
	"slices"

	"github.com/duygu-lexicon/duygu/internal/jsontext"
)

// Items returns a record for each item of the list under a key of a valid object.
func Items(object, key string) List {
	for own, value := range Members(object) {
		if own == key && value[0] == '[' {
			return listOf(key, key, elements(value), nil)
		}
	}
	return List{}
}

// Unnest returns the Items, each after the object's members that are not lists. Where an item has
// the same key, or itemKeys has, the object's is renamed like "parent.rating". An object with no
// items is one record, so that it is not lost.
func Unnest(object, key string, itemKeys map[string]bool) List {
	var keys, values []string
	for own, value := range Members(object) {
		if value[0] != '[' && (own != key || value != "null") {
			keys, values = append(keys, own), append(values, value)
		}
	}
	items := Items(object, key)
	return List{key, max(items.Len, 1), func(i int) string {
		var ownKeys, ownValues []string
		if items.Len > 0 {
			ownKeys, ownValues = split(items.Record(i))
		}
		record := []byte{'{'}
		for member, name := range keys {
			if itemKeys[name] || slices.Contains(ownKeys, name) {
				name = "parent." + name
			}
			record = append(jsontext.AppendKey(record, name), values[member]...)
		}
		for member, name := range ownKeys {
			record = append(jsontext.AppendKey(record, name), ownValues[member]...)
		}
		return string(append(record, '}'))
	}}
}
