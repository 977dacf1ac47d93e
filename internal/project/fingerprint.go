package project

import (
	_ "embed"
	"hash/crc32"
	"io"
	"path"

	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// knownCurrent is the fingerprint of the built-in project, which `make generate` writes if its release is current.
//
//go:embed fingerprint.txt
var knownCurrent string

func (p *Project) isKnownCurrent(stored *release.Stored) bool {
	return p.fingerprint(stored)+"\n" == knownCurrent
}

// fingerprint covers the bytes of all that can make a release stale, and of the release's default model.
func (p *Project) fingerprint(stored *release.Stored) string {
	var names []string
	for _, name := range []string{
		"seeds.tsv", "curated.tsv", "derivations.tsv", "glosses.tsv", "catalogue.tsv", "best-worst.tsv", "connotations.tsv", "meanings.tsv",
		"identity.tsv", "release/manifest.txt", "release/stems.txt", "release/models/" + stored.Models[0] + ".txt",
	} {
		names = append(names, path.Join(p.Language, name))
	}
	for _, file := range p.Config.InputFiles() {
		if file.URL == "" {
			names = append(names, file.Path)
		}
	}
	checksums, buffer := make([]uint32, len(names)), make([]byte, 64<<10)
	for i, name := range names {
		if file, err := p.FS.Open(name); err == nil {
			hash := crc32.NewIEEE()
			_, _ = io.CopyBuffer(hash, struct{ io.Reader }{file}, buffer) // A file that is cut short has another checksum.
			checksums[i] = hash.Sum32()
			file.Close()
		}
	}
	fingerprint, _ := digestOf(methodSettings(p.Config), p.closedFiles(), checksums) // They are plain values.
	return fingerprint
}
