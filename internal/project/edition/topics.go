package edition

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

// idLetters are safe in a URL, a file name and a cell that lists topics.
const idLetters = "abcdefghijklmnopqrstuvwxyz0123456789-_"

// nameLanguages are those of the site's interface.
var nameLanguages = []string{"en", "tr"}

// wordRole is a role in which a row gives words to its topic.
type wordRole struct {
	// kind is set where a word can have one topic only. The last row to list it in a role of that kind has it, so that a new topic can claim any word.
	kind string
	list func(*engine.Topic) *[]string
}

var wordRoles = map[string]wordRole{
	"things":   {"thing", func(t *engine.Topic) *[]string { return &t.Things }},
	"broad":    {"thing", func(t *engine.Topic) *[]string { return &t.Broad }},
	"opinions": {"opinion", func(t *engine.Topic) *[]string { return &t.Opinions }},
	"decisive": {"opinion", func(t *engine.Topic) *[]string { return &t.Decisive }},
	"unless":   {"", func(t *engine.Topic) *[]string { return &t.Unless }},
	"when":     {"", func(t *engine.Topic) *[]string { return &t.When }},
}

// wordRow is a row that gives words to the topic at a place in the list.
type wordRow struct {
	wordRole
	topic int
	words []string
}

// usualTopics has the words that topics.tsv ships with, a topic a line. It stands apart from that list, which a fork edits in place.
//
//go:embed usual_topics.tsv
var usualTopics string

// Topics returns the topic list, in the order of each topic's first row. A thing or an opinion word is the
// publisher's own, and so wins over what a model has learnt, unless the list came with it under that topic.
func (f Folder) Topics() ([]engine.Topic, error) {
	topics, err := f.listedTopics()
	for i := range topics {
		t := &topics[i]
		_, usual, _ := strings.Cut("\n"+usualTopics, "\n"+t.ID+"\t")
		usual, _, _ = strings.Cut(usual, "\n")
		usual = ", " + strings.TrimSpace(usual) + ","
		t.Own = slices.DeleteFunc(slices.Concat(t.Things, t.Opinions, t.Decisive), func(word string) bool { return strings.Contains(usual, ", "+word+",") })
	}
	return topics, err
}

func (f Folder) listedTopics() (topics []engine.Topic, err error) {
	var rows []wordRow
	err = f.EachRow("topics.tsv", []string{"topic", "role", "words"}, func(cells []string) error {
		id, role := engine.Lower("", cells[0]), engine.Lower("", cells[1])
		if strings.Trim(id, idLetters) != "" {
			return fmt.Errorf("the topic is %q; an id has only a-z, digits, - and _, and its name goes in a row of its own", cells[0])
		}
		if cells[2] == "" {
			return errors.New("this row has no words")
		}
		at := slices.IndexFunc(topics, func(t engine.Topic) bool { return t.ID == id })
		if at < 0 {
			at, topics = len(topics), append(topics, engine.Topic{ID: id, Names: map[string]string{}})
		}
		if slices.Contains(nameLanguages, role) {
			topics[at].Names[role] = cells[2]
			return nil
		}
		if _, known := wordRoles[role]; !known {
			return diagnostic.Unknown("role", cells[1], append(slices.Sorted(maps.Keys(wordRoles)), nameLanguages...))
		}
		rows = append(rows, wordRow{wordRoles[role], at, f.ListIn(cells[2])})
		return nil
	})
	giveWords(topics, rows)
	return topics, err
}

func giveWords(topics []engine.Topic, rows []wordRow) {
	lastRow := map[[2]string]int{}
	for i, row := range rows {
		for _, word := range row.words {
			lastRow[[2]string{row.kind, word}] = i
		}
	}
	for i, row := range rows {
		list := row.list(&topics[row.topic])
		for _, word := range row.words {
			if word != "" && (row.kind == "" || lastRow[[2]string{row.kind, word}] == i) {
				*list = append(*list, word)
			}
		}
	}
}
