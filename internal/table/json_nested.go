package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/table/jsondoc"
)

// nestedList is a list that records hold, as products hold their reviews.
type nestedList struct {
	key      string
	itemKeys map[string]bool
}

// nestedReviews returns the one list in the sampled records that holds the reviews, if they
// themselves do not. The asked columns may settle which of the two is meant.
func (s *objectSample) nestedReviews(asked []string) (_ nestedList, found bool) {
	var lists []nestedList
	for _, key := range s.lists {
		if list := s.listUnder(key); len(list.itemKeys) > 0 {
			lists = append(lists, list)
		}
	}
	likely := slices.DeleteFunc(slices.Clone(lists), func(l nestedList) bool { return !delimited.IsTextName(l.key) })
	if len(likely) == 0 && (len(asked) > 0 || !s.table.HoldsSentences()) {
		likely = slices.DeleteFunc(lists, func(l nestedList) bool { return !l.hasKey(delimited.IsTextName) })
	}
	if len(likely) != 1 {
		return nestedList{}, false
	}
	// A column's number cannot tell the two apart.
	asked = slices.DeleteFunc(slices.Clone(asked), func(name string) bool {
		_, err := strconv.Atoi(strings.TrimPrefix(name, "column "))
		return err == nil
	})
	ownTexts := s.table.NamesText()
	if len(asked) == 0 {
		return likely[0], !ownTexts
	}
	return likely[0], slices.ContainsFunc(asked, func(name string) bool {
		_, err := s.table.Column(name)
		return err != nil || !ownTexts && likely[0].hasKey(func(key string) bool { return delimited.Fold(key) == delimited.Fold(name) })
	})
}

func (s *objectSample) listUnder(key string) nestedList {
	list := nestedList{key, map[string]bool{}}
	for _, record := range s.records {
		items := jsondoc.Items(record.Object, key)
		for i := range min(items.Len, keySample) {
			for itemKey := range jsondoc.Members(items.Record(i)) {
				list.itemKeys[itemKey] = true
			}
		}
	}
	return list
}

func (l nestedList) hasKey(test func(string) bool) bool {
	for key := range l.itemKeys {
		if test(key) {
			return true
		}
	}
	return false
}

// unnested gives a record for each item, with the line of the record that holds it.
func (l nestedList) unnested(next objectSource) objectSource {
	var holder Record
	var items jsondoc.List
	taken := 0
	return func() (_ Record, err error) {
		if taken == items.Len {
			if holder, err = next(); err != nil {
				return Record{}, err
			}
			items, taken = jsondoc.Unnest(holder.Object, l.key, l.itemKeys), 0
		}
		taken++
		return Record{Line: holder.Line, Object: items.Record(taken - 1)}, nil
	}
}
