package site_test

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
)

// tangledSeeds has a source that calls berbat a synonym of iyi, and a word that both seeds reach.
var tangledSeeds = map[string]string{
	"tr/seeds.tsv": "term\tscore\niyi\t1\nberbat\t-1\n",
	"data/thesaurus.tsv": "word\trelation\trelated\niyi\tsynonym\tberbat\niyi\tsynonym\tyaman\niyi\tsynonym\tgüzel\n" +
		"berbat\tsynonym\tyaman\n",
}

func TestATreeCountsEachFateApart(t *testing.T) {
	text := textOf(pageOf(t, fixture.Site(t, fixture.Recompiled(t, tangledSeeds, nil)), paths.Tree("iyi")), "main")
	wantText(t, text, "Candidates: 3 (1 kept, 1 dropped for conflict, 1 already a seed of the other sign)", "− seed", "it keeps its own")
	if strings.Contains(text, "berbat 1 ? × berbat") {
		t.Errorf("a seed is dropped against itself: %s", text)
	}
}

func TestATreeOwnsUpToItsSourcesMistakes(t *testing.T) {
	s := fixture.ShippedSite(t)
	for seed, words := range map[string][]string{"temiz": {"pis", "kirli"}, "akıllı": {"aptal"}} {
		for _, word := range words {
			wantText(t, textOf(pageOf(t, s, paths.Tree(seed)), "main"), fmt.Sprintf("Kemik gives “%s” as a synonym of “%s”, but", word, seed))
		}
	}
	if text := textOf(pageOf(t, s, paths.Tree("temiz")), "main"); !strings.Contains(text, "iyi") || strings.Contains(text, "“iyi” as") {
		t.Errorf("a true synonym is doubted: %s", text)
	}
}

func TestATreesFileHasAKey(t *testing.T) {
	var file struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(fileOf(t, fixture.Site(t, fixture.Recompiled(t, tangledSeeds, nil)), "trees/iyi.svg"), &file); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"güzel", "antonym: flips the sign", "dropped: that seed’s tree gave it the other sign"} {
		if !slices.Contains(file.Texts, want) {
			t.Errorf("no %q among %q", want, file.Texts)
		}
	}
}
