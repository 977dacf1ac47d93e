package termpage

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// candidate is a text to try, with the score whose sign its label should have.
type candidate struct {
	text  string
	score engine.Weight
}

// tryLink links to the playground with the first text that gets the page's sign. If none does, the note says why.
// There is no link where the general model would find nothing.
func (p *Pages) tryLink(entry *dictionary.Entry, page *view.Term) (path, note string) {
	var fallback string
	for _, c := range p.candidates(entry) {
		verdict := p.index.InText.Classify(c.text)
		if verdict.Label.Sign() != 0 && verdict.Label.Sign() == cmp.Compare(c.score, 0) {
			return playgroundPath(c.text), p.paperNote(page, verdict.Label)
		} else if fallback == "" && c.text != entry.Example.Sentence && verdict.Total != 0 {
			fallback = c.text
		}
	}
	if fallback == "" {
		return "", ""
	}
	reason := "term.try_mild"
	if p.index.InText.Classify(fallback).Total != p.index.General.Classify(fallback).Total {
		reason = "term.try_connotation"
	}
	return playgroundPath(fallback), cmp.Or(p.paperNote(page, engine.Neutral), p.site.T(reason))
}

// candidates are the example, the term alone, and the term after each of its targets.
func (p *Pages) candidates(entry *dictionary.Entry) (texts []candidate) {
	alone := entry.Score()
	if !entry.Scored() {
		alone = p.index.InText.Classify(entry.Text).Total
	}
	if alone != 0 {
		return []candidate{{entry.Example.Sentence, alone}, {entry.Text, alone}}
	}
	for _, target := range entry.Targets {
		if own := target.Own.Weight; own != 0 && !entry.Scored() {
			if strings.Contains(engine.Lower(p.site.Language, entry.Example.Sentence), target.Text) {
				texts = append(texts, candidate{entry.Example.Sentence, own})
			}
			texts = append(texts, candidate{target.Text + " " + entry.Text, own})
		}
	}
	return texts
}

// paperNote warns that a label is not the sign of the paper's score that leads the page.
func (p *Pages) paperNote(page *view.Term, label engine.Label) string {
	if page.Paper == nil || label.Sign() == cmp.Compare(page.Paper.Score, 0) {
		return ""
	}
	return p.site.T("term.try_general")
}

func playgroundPath(text string) string {
	return paths.Playground + "#text=" + strings.ReplaceAll(url.QueryEscape(text), "+", "%20") + "&model=" + release.General
}
