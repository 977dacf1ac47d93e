package site

import (
	"encoding/json"

	"github.com/duygu-lexicon/duygu/internal/release"
	"github.com/duygu-lexicon/duygu/internal/site/search"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// addSearch adds the shards and their index. That names the engine's files too, for the words that they lack.
func (s *Site) addSearch(engine view.EngineFiles, shards map[string]string) error {
	index, err := json.Marshal(map[string]any{"shards": shards, "engine": engine, "model": release.General})
	s.shared.SearchIndex = s.addScriptData("search.json", index)
	return err
}

// addShards returns each shard's file by its name.
func (s *Site) addShards() (map[string]string, error) {
	shards := map[string]string{}
	for name, shard := range search.Shards(s.terms, s.in.Grammar.Stems) {
		content, err := json.Marshal(shard)
		if err != nil {
			return nil, err
		}
		shards[name] = s.addScriptData("search-"+name+".json", content)
	}
	return shards, nil
}
