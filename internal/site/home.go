package site

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/metrics"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
)

// The spectrum has three bands on each side of zero, with a few words each.
var bandEdges = []engine.Weight{engine.One * 20 / 100, engine.One * 45 / 100, engine.One * 70 / 100, engine.One}

const wordsPerBand = 5

func (s *Site) addHome() error {
	s.addAsset("icon.svg", []byte(templates.Icon))
	s.addPage(paths.NotFound, paths.NotFound, templates.NotFound)
	s.addPage(paths.Home, paths.Home, func(p *view.Page) templ.Component {
		return templates.Home(p, view.Home{
			Spectrum: s.spectrum(), Figures: s.headlines(), Outdated: s.metrics.Outdated && len(s.metrics.Runs) > 0,
			Introduction: s.introduction, Articles: s.articles, Downloads: s.downloads.Groups[0].Files, Provenance: s.downloads.Provenance,
		})
	})
	return nil
}

// spectrum samples the scale with the words that are both sure and in common use.
func (s *Site) spectrum() []view.Band {
	familiarity := func(entry *dictionary.Entry) engine.Weight {
		uses := 1
		for _, use := range entry.Uses {
			uses += use.Positive + use.Negative
		}
		return engine.Weight(bits.Len(uint(uses))) * entry.Confidence
	}
	entries := slices.DeleteFunc(slices.Clone(s.terms.Entries), func(e *dictionary.Entry) bool { return strings.Contains(e.Text, " ") || e.Coarse() })
	slices.SortFunc(entries, func(a, b *dictionary.Entry) int {
		return cmp.Or(cmp.Compare(familiarity(b), familiarity(a)), strings.Compare(a.Text, b.Text))
	})

	var bands []view.Band
	for i, high := range bandEdges[1:] {
		for _, sign := range []engine.Weight{-1, 1} {
			band := view.Band{Class: view.Tone(sign) + " step-" + strconv.Itoa(i+1)}
			for _, entry := range entries {
				if strength := sign * entry.Score(); strength > bandEdges[i] && strength <= high && len(band.Words) < wordsPerBand {
					band.Words = append(band.Words, entry.Word())
				}
			}
			if len(band.Words) == 0 {
				continue
			}
			slices.SortStableFunc(band.Words, func(a, b view.Word) int { return cmp.Compare(b.Score.Abs(), a.Score.Abs()) })
			if sign < 0 {
				bands = slices.Insert(bands, 0, band)
			} else {
				bands = append(bands, band)
			}
		}
	}
	return bands
}

// headlines lead with the labels of text that the default model never learnt from, which is what its users meet.
func (s *Site) headlines() (figures []view.Figure) {
	words, lexicon := s.shared.Words, s.metrics.Lexicon
	add := func(run metrics.Run, message, anchor string) {
		if run.Model == lexicon.Default {
			figures = append(figures, view.Figure{
				Value: words.Percent(run.Accuracy, 1), Path: paths.Results + anchor,
				Meaning: words.T(message, words.Texts(run.Corpus, run.Texts), words.Name("corpus", run.Corpus)),
			})
		}
	}
	for _, run := range s.metrics.RunsOf(release.ThreeWay) {
		switch {
		case !s.metrics.NeverTrainedOn(run.Corpus):
		case run.AllNeutral():
			add(run, "home.neutral", "#unseen")
		default:
			add(run, "home.labels", "#unseen")
		}
	}
	for _, run := range s.metrics.RunsOf(release.Leaderboard) {
		if s.metrics.Corpus(run.Corpus).Benchmark && run.Variant == "rules" {
			add(run, "home.signs", "#signs")
		}
	}
	figures = append(figures, view.Figure{Value: words.Count(lexicon.Models[0].Terms), Meaning: words.T("home.terms"), Path: paths.Lexicon})
	for _, quality := range s.metrics.Words {
		if quality.Model == release.General {
			figures = append(figures, view.Figure{
				Value: words.Percent(quality.Agreement, 1), Path: paths.Results + "#words",
				Meaning: words.T("home.agreement", words.Name("model", quality.Reference), words.Count(quality.Covered), words.Percent(quality.Coverage, 0), words.Count(quality.Polar)),
			})
		}
	}
	return figures
}
