package release

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
)

// FormatVersion changes when an older sitegen could no longer read what this one writes.
const FormatVersion = 3

const (
	manifestFile = "manifest.txt"
	stemsFile    = "stems.txt"
	termsFile    = "terms.tsv"
	treesFile    = "trees.jsonl"
	saidOfFile   = "said-of.tsv"
	resultsFile  = "results.json"
	magic        = "duygu-release"
)

func modelFile(name string) string { return "models/" + name + ".txt" }

// Manifest is a release's table of contents.
type Manifest struct {
	Version             int
	Digest, RulesDigest string
	// Models names the models, the default first.
	Models    []string
	checksums map[string]checksum
}

type file struct {
	name string
	data []byte
}

// checksum tells a whole file from one that was cut short or edited.
type checksum struct {
	size     int
	checksum uint32
}

func checksumOf(data []byte) checksum { return checksum{len(data), crc32.ChecksumIEEE(data)} }

func encodeManifest(r *Release, files []file) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "%s\t%d\n", magic, FormatVersion)
	fmt.Fprintf(&out, "digest\t%s\nrules-digest\t%s\n", r.Digest, r.RulesDigest)
	for _, model := range r.Models {
		fmt.Fprintf(&out, "model\t%s\n", model.Name)
	}
	for _, f := range files {
		s := checksumOf(f.data)
		fmt.Fprintf(&out, "file\t%s %d %08x\n", f.name, s.size, s.checksum)
	}
	out.WriteString("end\n")
	return out.Bytes()
}

var errCutShort = errors.New("it is cut short")

func decodeManifest(data []byte) (Manifest, error) {
	header, body, _ := strings.Cut(string(data), "\n")
	version, err := strconv.Atoi(strings.TrimPrefix(header, magic+"\t"))
	if err == nil && version > FormatVersion {
		return Manifest{}, fmt.Errorf("it has format version %d, newer than this sitegen's %d; update sitegen", version, FormatVersion)
	}
	body, whole := strings.CutSuffix(body, "\nend\n")
	if !whole {
		return Manifest{}, errCutShort
	}
	if err != nil || version < 1 {
		return Manifest{}, errors.New("it is not a release's manifest")
	}

	m := Manifest{Version: version, checksums: map[string]checksum{}}
	for line := range strings.SplitSeq(body, "\n") {
		switch key, value, _ := strings.Cut(line, "\t"); key {
		case "digest":
			m.Digest = value
		case "rules-digest":
			m.RulesDigest = value
		case "model":
			m.Models = append(m.Models, value)
		default:
			var name string
			var s checksum
			if _, err := fmt.Sscanf(line, "file %s %d %x", &name, &s.size, &s.checksum); err != nil {
				return Manifest{}, fmt.Errorf("the line %q is malformed", line)
			}
			m.checksums[name] = s
		}
	}
	if len(m.Models) == 0 {
		return Manifest{}, errors.New("it lists no model")
	}
	return m, nil
}
