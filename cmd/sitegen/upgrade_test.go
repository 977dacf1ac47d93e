package main

import (
	"bytes"
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/duygu-lexicon/duygu/internal/browser/wasmbuild"
	"github.com/duygu-lexicon/duygu/internal/lexicon/pipeline"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/site"
)

// Each of these folders in testdata is what `init --example local`, `compile` and `tune` of that format's release wrote.
// The first has one source turned into a download, an override and an identity word. The third also has marked
// reviews, a closed source and a little of each list. Never regenerate them.
func TestProjectsOfEarlierFormatsStillWork(t *testing.T) {
	slow(t)
	for _, version := range []string{"version1", "version2", "version3"} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			params := scripts("testdata/upgrade/"+version, "no-sources")
			setup := params.Setup
			params.Setup = func(env *testscript.Env) error {
				if err := os.CopyFS(env.WorkDir, os.DirFS("testdata/"+version)); err != nil {
					return err
				}
				if err := os.CopyFS(env.WorkDir+"/stored", os.DirFS("testdata/"+version+"/content")); err != nil {
					return err
				}
				return setup(env)
			}
			testscript.Run(t, params)
		})
	}
}

// `serve` renders a current release as it is stored, where `build` would compile this project anew.
func TestAReleaseOfFormat2IsCurrentAndRenders(t *testing.T) {
	t.Parallel()
	p, err := project.Open("testdata/version2/content")
	if err != nil {
		t.Fatal(err)
	}
	rel, err := p.Release()
	if err != nil {
		t.Fatal(err)
	}
	own, err := p.TunedModels()
	if err != nil {
		t.Fatal(err)
	}
	in, _, err := siteInput(p, pipeline.Result{Release: rel}, own...)
	if err != nil {
		t.Fatal(err)
	}
	if in.Wasm, err = wasmbuild.Build(t.Context()); err != nil {
		t.Fatal(err)
	}
	s, err := site.New(in)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range s.Paths() {
		if _, _, err := s.Render(path); err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
	for path, want := range map[string]string{"playground.html": "cafe", "terms/iyi.html": "iyi", "data/lexicon.tsv": "\ngüzel\t"} {
		if page, _, _ := s.Render(path); !bytes.Contains(page, []byte(want)) {
			t.Errorf("%s lacks %q", path, want)
		}
	}
}
