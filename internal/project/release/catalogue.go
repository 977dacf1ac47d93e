package release

import "github.com/duygu-lexicon/duygu/internal/reviews/findings"

func catalogueFile(name string) string { return "catalogues/" + name + ".txt" }

// Catalogue reads an encoded catalogue of findings, or nothing if the release lacks it.
func (s *Stored) Catalogue(name string) ([]byte, error) {
	if _, stored := s.checksums[catalogueFile(name)]; !stored {
		return nil, nil
	}
	return readPart(s, catalogueFile(name), func(data []byte) ([]byte, error) { return data, nil })
}

func (s *Stored) catalogues() (all map[string][]byte, err error) {
	for _, name := range []string{findings.Full, findings.Open} {
		if encoded, err := s.Catalogue(name); err != nil {
			return nil, err
		} else if encoded != nil && all == nil {
			all = map[string][]byte{name: encoded}
		} else if encoded != nil {
			all[name] = encoded
		}
	}
	return all, nil
}
