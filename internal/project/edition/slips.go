package edition

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// splitScore matches the first two cells of "güzel -0,5", in a list that was split at commas since it has no tab.
var splitScore = regexp.MustCompile(` [-+]?[01]\t\d+$`)

// lacksTab reports whether a row looks as if spaces stand where a tab belongs.
func lacksTab(cells []string) bool {
	if firstEmpty := slices.Index(cells, ""); firstEmpty == 1 || firstEmpty == 2 {
		return strings.Contains(cells[firstEmpty-1], " ")
	}
	return splitScore.MatchString(strings.Join(cells, "\t"))
}

func tabAdvice(columns []string) string {
	return "put a tab, not spaces, between the columns " + strings.Join(columns, ", ")
}

// UnmatchedTopicWords warns of each word of topics.tsv that is not found even in its own spelling.
func (f Folder) UnmatchedTopicWords(grammar engine.Grammar) (warnings []string, err error) {
	// All the words are tried as the things of one topic.
	probe := engine.Topic{ID: "probe"}
	for _, topic := range grammar.Topics {
		probe.Things = slices.Concat(probe.Things, topic.Things, topic.Broad, topic.Opinions, topic.Decisive)
	}
	grammar.Topics = []engine.Topic{probe}
	language, err := engine.NewLanguage(grammar)
	if err != nil {
		return nil, err
	}
	err = f.eachLine("topics.tsv", []string{"topic", "role", "words"}, func(line int, cells []string) error {
		role, hasWords := wordRoles[engine.Lower("", cells[1])]
		for _, word := range f.ListIn(cells[2]) {
			var cause string
			switch {
			case !hasWords || word == "":
			case strings.ContainsAny(word, ";/|*"):
				cause = "only commas separate words, and there are no wildcards"
			case role.kind == "" && strings.Contains(word, " "):
				cause = "this role takes single words"
			case role.kind != "" && language.TopicOf(word) != probe.ID:
				cause = "it is too short, has digits or signs, or is a phrase that ends in an unknown word"
			}
			if cause != "" {
				warnings = append(warnings, fmt.Sprintf("%s:%d: %q can never match: %s", f.Path(f.Language+"/topics.tsv"), line, word, cause))
			}
		}
		return nil
	})
	return warnings, err
}
