package source

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

// input returns a Turkish reader and an input whose files, file1 and so on, have these contents.
func input(format string, contents ...string) (Reader, config.Input) {
	files, in := fstest.MapFS{}, config.Input{Format: format}
	for i, content := range contents {
		name := fmt.Sprint("file", i+1)
		files[name], in.Files = &fstest.MapFile{Data: []byte(content)}, append(in.Files, name)
	}
	return Reader{Language: "tr", Open: files.Open}, in
}

var smallWordNet = lexical.NewWordNet([]lexical.Synset{
	{ID: "00000002-a", Part: lexical.Adjective, Terms: []lexical.Member{{Term: "good", Number: 2}, {Term: "kind", Number: 1}}},
	{ID: "00000001-a", Part: lexical.Adjective, Terms: []lexical.Member{{Term: "good", Number: 1}}},
	{ID: "00000005-v", Part: lexical.Verb, Terms: []lexical.Member{{Term: "watch", Number: 1}, {Term: "look on", Number: 1}, {Term: "see", Number: 3}}},
	{ID: "00000003-r", Part: lexical.Adverb, Terms: []lexical.Member{{Term: "well", Number: 1}}},
	{ID: "00000004-a", Part: lexical.Adjective, Terms: []lexical.Member{{Term: "self-willed", Number: 1}, {Term: "obstinate", Number: 1}}},
})

func readDictionary(r Reader, inputs ...config.Input) (lexical.Dictionary, lexical.SenseLinks, error) {
	return r.Dictionary(config.Dictionary{Inputs: inputs}, func() lexical.WordNet { return smallWordNet })
}

// listed writes each entry as "good: iyi, güzel".
func listed(d lexical.Dictionary) []string {
	var lines []string
	for _, headword := range slices.Sorted(maps.Keys(d.Entries)) {
		var terms []string
		for _, equivalent := range d.Entries[headword] {
			terms = append(terms, equivalent.Term)
		}
		lines = append(lines, headword+": "+strings.Join(terms, ", "))
	}
	return lines
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// zipped packs names and contents, which alternate.
func zipped(tb testing.TB, members ...string) string {
	tb.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for member := range slices.Chunk(members, 2) {
		w, err := archive.Create(member[0])
		must(tb, err)
		_, err = w.Write([]byte(member[1]))
		must(tb, err)
	}
	must(tb, archive.Close())
	return packed.String()
}

func gzipped(tb testing.TB, content string) string {
	tb.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write([]byte(content))
	must(tb, err)
	must(tb, w.Close())
	return packed.String()
}

// starDictParts lays out headwords and articles, which alternate.
func starDictParts(entries ...string) (index, articles string) {
	for entry := range slices.Chunk(entries, 2) {
		place := binary.BigEndian.AppendUint32(nil, uint32(len(articles)))
		index += entry[0] + "\x00" + string(binary.BigEndian.AppendUint32(place, uint32(len(entry[1]))))
		articles += entry[1]
	}
	return index, articles
}

func starDict(tb testing.TB, index, packedArticles string) string {
	tb.Helper()
	var packed bytes.Buffer
	archive := tar.NewWriter(&packed)
	for _, member := range [][2]string{{"d/d.dict.dz", packedArticles}, {"d/d.idx", index}} {
		must(tb, archive.WriteHeader(&tar.Header{Name: member[0], Size: int64(len(member[1]))}))
		_, err := archive.Write([]byte(member[1]))
		must(tb, err)
	}
	must(tb, archive.Close())
	return gzipped(tb, packed.String())
}
