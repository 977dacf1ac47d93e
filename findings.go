package duygu

import (
	"sync"

	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
)

// Finding is a specific complaint, request or praise that recurs.
type Finding struct {
	// ID is its code in the catalogue, or else its name.
	ID string `json:"id"`
	// Name is in English if the catalogue has the finding, and otherwise in the customers' own words.
	Name string `json:"name"`
	// Names are the catalogue's, by language.
	Names map[string]string `json:"names"`
	// Kind is "complaint", "request" or "praise".
	Kind  string `json:"kind"`
	Topic string `json:"topic"`
	// Origin is "catalogue" or "discovered".
	Origin string `json:"origin"`
	// Texts are the indexes of those that have it, and Quotes a few typical clauses.
	Texts  []int    `json:"texts"`
	Quotes []string `json:"quotes"`
}

// Findings returns what recurs in some reviews, the commonest first.
func (m *Model) Findings(texts []string) []Finding {
	return convert(findings.InTexts(m.engine, m.catalogue(), texts), func(s findings.Summary) Finding {
		return Finding{s.ID, s.Name, s.Names, s.Kind, s.Topic, s.Origin, s.Texts, s.Quotes}
	})
}

func builtInCatalogue(model string) func() findings.Catalogue {
	return sync.OnceValue(func() findings.Catalogue {
		// It is embedded, and a test reads it.
		catalogue, _ := decode(cataloguesDir+findings.CatalogueFor(model, false)+".txt", findings.Decode)
		return catalogue
	})
}
