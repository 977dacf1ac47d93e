package project

import (
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/store"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

func TestAnOwnModelKeepsTheTermsOfItsBase(t *testing.T) {
	const closed = "[[source]]\ntitle = 'Reviews'\nfiles = [{ path = 'reviews.csv' }]\n"
	p := edit(compiled(t).Dir, files{"site.toml": settings + closed})
	must(0, p.SaveTuned(engine.Lexicon{Name: "from-tuned", Base: release.Tuned}))
	must(0, p.SaveTuned(engine.Lexicon{Name: "from-general", Base: release.General}))
	// Format version 1 stored whole models, and named no base.
	must(0, writeFile(p.TunedPath("old"), store.EncodeLexicon(engine.Lexicon{Entries: []engine.Entry{entry("güzel", 0.9)}})))

	for name, isOpen := range map[string]bool{"from-tuned": false, "from-general": true, "old": false} {
		_, err := edit(p.Dir, files{"site.toml": "open_only = true\npublish_models = ['" + name + "']\n" + settings + closed}).PublishedTunedModels()
		if isOpen && err != nil || !isOpen && (err == nil || !strings.Contains(err.Error(), "research only")) {
			t.Errorf("%s in an open_only site: %v", name, err)
		}
	}

	// The mark outlives the source's place in site.toml.
	p = edit(p.Dir, files{"site.toml": "publish_models = ['from-tuned']\n" + settings})
	if model := must(p.PublishedTunedModels())[0]; p.Licence(&release.Release{Version: release.FormatVersion}, model).Open {
		t.Error("from-tuned has become open")
	}
}
