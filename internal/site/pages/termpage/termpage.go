// Package termpage gathers what a term's page shows: what it means, how positive it is, and how we know.
package termpage

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// Limits that keep tens of thousands of pages small.
const (
	maxForms     = 8
	maxTargets   = 8
	maxTopics    = 6
	maxGlossed   = 4
	maxSenses    = 3
	maxPhrases   = 10
	maxSeedPaths = 3
)

// The least strength of a score that is called strong or plain.
const (
	strongScore = engine.One * 6 / 10
	plainScore  = engine.One / 4
)

// Pages makes term pages. It is safe for concurrent use.
type Pages struct {
	site      *view.Site
	index     *dictionary.Index
	extras    release.Extras
	seedPaths map[string][]view.SeedPath
	phrases   map[string][]string
	topics    map[string][]view.Link
	// accuracies has a sentence for each of the index's Bands.
	accuracies []string
}

// New prepares the pages of all terms. Extras may be nil.
func New(site *view.Site, index *dictionary.Index, topics []view.Topic, trees []release.Tree, extras *release.Extras) *Pages {
	pages := &Pages{site: site, index: index, seedPaths: seedPathsOf(index, trees), phrases: phrasesOf(index), topics: topicsOf(topics)}
	if extras != nil {
		pages.extras = *extras
	}
	for _, band := range index.Bands {
		pages.accuracies = append(pages.accuracies, site.BandAccuracy(band))
	}
	return pages
}

// Page returns the page of the index's i-th entry.
func (p *Pages) Page(i int) *view.Term {
	entries := p.index.Entries
	entry := entries[i]
	page := &view.Term{
		Word:          entry.Word(),
		Labels:        p.labels(entry),
		Usage:         p.site.Lookup("label", string(entry.Usage)),
		Gloss:         entry.Gloss(),
		Spellings:     entry.Spellings,
		Emotions:      p.site.EmotionLinks(entry.Emotions),
		Feeling:       p.feeling(entry.Score()),
		Paper:         p.paper(entry),
		Notice:        p.notice(entry),
		ReadAs:        p.readAs(entry),
		Example:       entry.Example,
		Related:       p.related(entry),
		SaidOf:        p.saidOf(entry),
		Forms:         p.forms(entry),
		Evidence:      p.evidence(entry),
		Uses:          p.uses(entry),
		Quotes:        p.extras.Quotes[entry.Text],
		English:       p.english(entry),
		SeedPaths:     p.seedPaths[entry.Text],
		CorrectionURL: p.correctionURL(entry),
	}
	if base, _, _ := strings.Cut(p.site.Language, "-"); base == p.site.Interface {
		page.Definition = entry.Definition
	}
	page.Methods, page.MethodsNote = p.methods(entry)
	page.Confidence, page.Accuracy = p.confidence(entry)
	page.Description = p.description(page)
	page.TryPath, page.TryNote = p.tryLink(entry, page)
	for _, other := range entry.Homographs {
		page.Homographs = append(page.Homographs, view.Homograph{Word: other.Word(), Gloss: other.Gloss()})
	}
	if i > 0 {
		page.Previous = entries[i-1].Word()
	}
	if i+1 < len(entries) {
		page.Next = entries[i+1].Word()
	}
	return page
}

func (p *Pages) description(page *view.Term) string {
	term := "“" + page.Text + "”"
	if meaning := cmp.Or(page.Definition, page.Gloss); meaning != "" {
		term += " (" + meaning + ")"
	}
	if page.Paper != nil {
		return p.site.T("term.description", term, page.Paper.Feeling, p.site.Score(page.Paper.Score))
	} else if page.Unscored {
		return p.site.T("term.description_unscored", term)
	}
	return p.site.T("term.description", term, page.Feeling, p.site.Score(page.Score))
}

// frequencyLabels are indexed by the whole part of a Zipf frequency.
var frequencyLabels = []string{"rare", "rare", "rare", "uncommon", "common", "very_common"}

func (p *Pages) labels(entry *dictionary.Entry) string {
	var labels []string
	if entry.Part != "" {
		labels = append(labels, p.site.Name("label", string(entry.Part)))
	}
	if entry.Frequency > 0 {
		labels = append(labels, p.site.Lookup("label", frequencyLabels[min(int(entry.Frequency/engine.One), len(frequencyLabels)-1)]))
	}
	return strings.Join(labels, " · ")
}

func (p *Pages) feeling(score engine.Weight) string {
	sign := p.site.Sign(int(score))
	switch strength := score.Abs(); {
	case strength >= strongScore:
		return p.site.T("term.strongly", sign)
	case strength >= plainScore || strength == 0:
		return sign
	}
	return p.site.T("term.slightly", sign)
}

// notice says why a term has no score, or one that its evidence did not give.
func (p *Pages) notice(entry *dictionary.Entry) string {
	computed := entry.Computed.Weight
	switch entry.Basis {
	case dictionary.Overridden:
		if computed == 0 {
			return p.site.T("term.added")
		} else if entry.Score() == 0 {
			return p.site.T("term.zeroed", p.site.Score(computed))
		}
		return p.site.T("term.changed", p.site.Score(computed))
	case dictionary.Inherited:
		return p.site.T("term.inherited")
	case dictionary.Identity:
		return p.site.Lookup("unscored", string(release.Identity))
	case dictionary.Masked:
		return p.site.T("term.masked")
	case dictionary.Unlisted:
		if entry.DependsOnTarget() {
			return p.site.T("term.depends")
		} else if p.index.NeedsAccents(entry) {
			return p.site.T("term.needs_accents", p.site.Score(computed))
		} else if computed != 0 {
			return p.site.T("term.unread")
		} else if reason := p.site.Lookup("unscored", string(entry.Unscored)); reason != "" {
			return reason
		}
		return p.site.T("term.not_general")
	default:
		return ""
	}
}

// readAs lists what the classifier finds in a term that it does not score as itself.
func (p *Pages) readAs(entry *dictionary.Entry) (words []view.Word) {
	if entry.Basis != dictionary.Unlisted && entry.Basis != dictionary.Inherited {
		return nil
	}
	for _, match := range p.index.General.Explain(entry.Text).Matches {
		// The words that changed its score belong with it, as çok does in çok kötü.
		start, end := match.Start, match.End
		for _, step := range match.Steps {
			start, end = min(start, step.Cue.Start), max(end, step.Cue.End)
		}
		word := view.Word{Text: entry.Text[start:end], Score: match.Contribution}
		if match.Lemma != entry.Text {
			word.Path = p.index.PathOf(match.Lemma)
		}
		if word.Text != match.Lemma {
			word.Text = match.Lemma + " → " + word.Text
		}
		words = append(words, word)
	}
	return words
}

// forms groups the commonest inflected forms by their scores, so that negated ones stand apart.
func (p *Pages) forms(entry *dictionary.Entry) (groups []view.Group) {
	for i, form := range entry.Forms[:min(len(entry.Forms), maxForms)] {
		group := view.Group{Words: form, Score: entry.Readings[i].Score}
		if entry.Readings[i].Negated {
			group.Note = p.site.T("search.negated")
		}
		if at := slices.IndexFunc(groups, func(g view.Group) bool { return g.Score == group.Score && g.Note == group.Note }); at >= 0 {
			groups[at].Words += ", " + form
		} else {
			groups = append(groups, group)
		}
	}
	return groups
}

func (p *Pages) correctionURL(entry *dictionary.Entry) string {
	if p.site.Repository == "" {
		return ""
	}
	score := p.site.T("term.unscored")
	if entry.Scored() {
		score = p.site.Score(entry.Score())
	}
	return p.site.Repository + "/issues/new?title=" + url.QueryEscape(p.site.T("term.correction_title", entry.Text, score))
}
