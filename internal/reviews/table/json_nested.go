package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/jsondoc"
)

// nestedList is a list that records hold, as products hold their reviews.
type nestedList struct {
	key      string
	itemKeys map[string]bool
}

// nestedReviews returns the one list in the sampled records that holds the reviews, if they
// themselves do not. The asked columns may settle which of the two is meant.
func (s *objectSample) nestedReviews(asked []string) (_ nestedList, found bool) {
	lists := s.nestedLists()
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

// nestedLists returns the lists that have items, with the keys of their first ones.
func (s *objectSample) nestedLists() (lists []nestedList) {
	itemKeys := map[string]map[string]bool{}
	for _, record := range s.records {
		for key, value := range jsondoc.Members(record.Object) {
			if value[0] != '[' {
				continue
			}
			items := jsondoc.Items(key, value)
			for taken, item := 0, items(); taken < keySample && item != ""; taken, item = taken+1, items() {
				if itemKeys[key] == nil {
					itemKeys[key] = map[string]bool{}
					lists = append(lists, nestedList{key, itemKeys[key]})
				}
				for itemKey := range jsondoc.Members(item) {
					itemKeys[key][itemKey] = true
				}
			}
		}
	}
	return lists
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
func (f *File) unnested(list nestedList, next objectSource) objectSource {
	line, items := 0, jsondoc.Cursor(func() string { return "" })
	return func() (Record, error) {
		if item := items(); item != "" {
			return Record{Line: line, Object: item}, nil
		}
		holder, err := next()
		if err != nil {
			return Record{}, err
		}
		more, err := jsondoc.Unnest(holder.Object, list.key, list.itemKeys)
		if err != nil {
			return Record{}, f.at(holder.Line, err)
		}
		line, items = holder.Line, more
		return Record{Line: line, Object: items()}, nil
	}
}
