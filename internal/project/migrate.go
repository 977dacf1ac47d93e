package project

import (
	"io"

	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// migrateDigest gives a release of format version 1 today's digest, in memory, if it is current by that version's.
// That one covered the dictionaries' names and the files' line ends, but not which inputs are open.
// Whatever cannot be read here is reported when it is next asked for.
func (p *Project) migrateDigest(stored *release.Stored) {
	names := p.Config.DictionaryNames()
	if results, _ := stored.Results(); len(results.DictionaryNames()) == len(names) {
		names = results.DictionaryNames()
	}
	settings := methodSettings(p.Config)
	for i, name := range names {
		settings.Dictionaries[i].Name = name
	}
	// It may have been compiled before or after git changed the line ends.
	for _, copyFile := range []copyFunc{copyWithLF, io.Copy} {
		if former, err := p.digest(settings, nil, copyFile); err == nil && former == stored.Digest {
			stored.Digest, _ = p.Digest()
			return
		}
	}
}
