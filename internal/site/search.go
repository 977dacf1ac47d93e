package site

import (
	"encoding/json"

	"github.com/duygu-lexicon/duygu/internal/site/search"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// addSearch adds the search index. It names the engine's files, for the words that it lacks.
func (s *Site) addSearch(engine view.EngineFiles) error {
	shards := map[string]string{}
	for initial, shard := range search.NewShards(s.terms.Entries) {
		content, err := json.Marshal(shard)
		if err != nil {
			return err
		}
		shards[initial] = s.addScriptData("search-"+initial+".json", content)
	}
	content, err := json.Marshal(struct {
		search.List
		Shards map[string]string `json:"shards"`
		Engine view.EngineFiles  `json:"engine"`
	}{search.NewList(s.terms.Entries, s.in.Grammar.Stems), shards, engine})
	s.shared.SearchIndex = s.addScriptData("search.json", content)
	return err
}
