package site

import (
	"encoding/json"

	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
)

// addSearch adds the shards and their index. That names the engine's files too, for the words that they lack.
func (s *Site) addSearch(waitForEngine func() error) error {
	shards := map[string]string{}
	for name, shard := range s.terms.Shards(s.in.Grammar.Stems, s.searchableLists()) {
		content, err := json.Marshal(shard)
		if err != nil {
			return err
		}
		shards[name] = s.addScriptData("search-"+name+".json", content)
	}
	if err := waitForEngine(); err != nil {
		return err
	}
	index, err := json.Marshal(map[string]any{"shards": shards, "engine": s.shared.Playground.Files, "model": release.General})
	s.shared.SearchIndex = s.addScriptData("search.json", index)
	return err
}

// searchableLists are the topics, found by their names and things, and the emotions, found by their names.
func (s *Site) searchableLists() (lists []dictionary.List) {
	for _, topic := range s.topics {
		lists = append(lists, dictionary.List{Title: topic.Title, Path: topic.Path, Kind: "topic", Words: append([]string{topic.Title}, topic.Things...)})
	}
	for _, emotion := range s.emotions {
		lists = append(lists, dictionary.List{Title: emotion.Title, Path: emotion.Path, Kind: "emotion", Words: []string{emotion.Title}})
	}
	return lists
}
