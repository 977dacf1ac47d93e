package site_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/sitetest/fixture"
	"github.com/duygu-lexicon/duygu/internal/support/testenv"
)

// TestTheExamplesRunAsThePageShowsThem uses terms that a reader of tables may take for a missing value, a comment or a quote.
func TestTheExamplesRunAsThePageShowsThem(t *testing.T) {
	in := fixture.Edited(t, map[string]string{"tr/overrides.tsv": "nan\t-1\nhayal kırıklığı\t-0.8\nılık\t0.1\ngüzel\t0.7\nkur'an gibi\t0.99\n"})
	in.Config.Examples = []string{"ILIK çay \"güzeldi\", gerisi hayal kırıklığı."}
	term := fixture.Term(in, "güzel")
	term.Forms, term.Emotions, term.Glosses = []string{"güzeldi"}, []release.Emotion{release.Joy, release.Trust}, []string{`"nice`, "#1"}
	s := fixture.Site(t, in)
	dir := t.TempDir()
	for _, name := range []string{"lexicon.tsv", "forms.tsv"} {
		if err := os.WriteFile(filepath.Join(dir, name), fileOf(t, s, "data/"+name), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	code := textsOf(elementOf(pageOf(t, s, paths.Downloads), "examples"), "code")
	for i, example := range []struct {
		program string
		want    []string
	}{
		{"/usr/bin/python3", []string{" nan -1.00", " trust 0.7"}},
		{"Rscript", []string{"kur'an gibi 0.99", "override 2 3"}},
		{"/usr/bin/python3", []string{"[('ılık', 0.1), ('güzeldi', 0.7), ('hayal kırıklığı', -0.8)]"}},
	} {
		cmd := exec.CommandContext(t.Context(), testenv.Program(t, example.program), "-")
		cmd.Dir, cmd.Stdin, cmd.Env = dir, strings.NewReader(code[i]), append(os.Environ(), "LC_ALL=C.UTF-8")
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Errorf("%s: %v", code[i], err)
		}
		wantText(t, strings.Join(strings.Fields(string(output)), " "), example.want...)
	}
}

func TestTheLicenceAndTheBasisStandWhereTheLexiconIsOffered(t *testing.T) {
	in := fixture.Example(t)
	for i := range in.Release.Terms {
		in.Release.Terms[i].Frequency = 0
	}
	for _, text := range []string{"güzel", "kötü", "iyi", "çirkin"} {
		if fixture.Term(in, text).Frequency = 5 * engine.One; text != "iyi" {
			fixture.Term(in, text).Evidence[0].Kind = string(release.Curated)
		}
	}
	sources := []config.Source{{Title: "Words", Terms: "CC BY-SA 3.0", Open: true}}
	for name, c := range map[string]struct {
		licence project.Licence
		isNamed bool
	}{
		"its sources allow it":  {project.Licence{Open: true, Name: project.ShareAlike, Sources: sources}, true},
		"a source forbids it":   {project.Licence{Open: true, Sources: sources}, false},
		"no source asks for it": {project.Licence{Open: true, Name: project.ShareAlike}, false},
	} {
		in.Licences = map[string]project.Licence{release.General: c.licence}
		s := fixture.Site(t, in)
		for _, path := range []string{paths.Home, paths.Downloads, "data/TERMS.txt"} {
			text := string(fileOf(t, s, path))
			wantText(t, text, "labelled by a language model", "Of the 4 common words, it decides 75%")
			if strings.Contains(text, project.ShareAlike) != c.isNamed {
				t.Errorf("%s, so %s should name the licence: %t", name, path, c.isNamed)
			}
		}
	}
}
