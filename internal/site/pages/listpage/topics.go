package listpage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// How many words a page lists on each side, and how many targets for each word.
const (
	maxWords   = 40
	maxTargets = 3
)

// use is a term on one side of a topic. It may be on both: yüksek praises a quality and blames a noise.
type use struct {
	entry   *dictionary.Entry
	praises bool
}

// tally is what is known of a use. Its score is that of the first, and so the commonest, target.
type tally struct {
	use
	score   engine.Weight
	reviews int
	targets []string
	// listed says that the topic's own list names the word.
	listed bool
}

// tallies are kept by the id of a topic.
type tallies map[string]map[use]*tally

// Topics returns a page for each topic that has any words or things, in the order of the list. It reads the
// topics as they are today, so an edit to them needs no compile.
func (p Pages) Topics(corpora []release.Corpus) []view.Topic {
	topics := p.Terms.General.Language().Grammar().Topics
	all := countByTopic(p.Terms, topics, corpora)
	var pages []view.Topic
	for _, topic := range topics {
		things := slices.Concat(topic.Things, topic.Broad)
		if topic.ID == engine.OtherTopic || len(all[topic.ID])+len(things) == 0 {
			continue
		}
		pages = append(pages, view.Topic{
			Link:   view.Link{Title: topic.Name(p.Interface), Path: paths.Topic(topic.ID)},
			Things: things,
			Praise: side(all[topic.ID], true), Blame: side(all[topic.ID], false),
		})
	}
	return pages
}

// countByTopic gives each opinion the topic that the engine would: a decisive word's, else its target's, else the word's own.
func countByTopic(index *dictionary.Index, topics []engine.Topic, corpora []release.Corpus) tallies {
	implied, decisive := map[string]string{}, map[string]string{}
	for _, topic := range topics {
		for _, term := range topic.Opinions {
			implied[term] = topic.ID
		}
		for _, term := range topic.Decisive {
			implied[term], decisive[term] = topic.ID, topic.ID
		}
	}
	all := tallies{}
	for _, entry := range index.Entries {
		isSubject := implied[entry.Text] == "" && isSubjectMatter(entry, corpora)
		for _, target := range entry.Targets {
			if isSubject && !target.Own.Known {
				continue
			}
			topic := index.General.Language().TopicOf(target.Text)
			if topic == engine.OtherTopic || topic == engine.OverallTopic {
				topic = cmp.Or(implied[entry.Text], topic)
			}
			all.add(cmp.Or(decisive[entry.Text], topic), entry, target)
		}
		if topic := implied[entry.Text]; topic != "" {
			if t := all.add(topic, entry, dictionary.Target{}); t != nil {
				t.listed = true
			}
		}
	}
	return all
}

// add returns nil for a term that takes no side on the target, or is coarse.
func (all tallies) add(topic string, entry *dictionary.Entry, target dictionary.Target) *tally {
	score := entry.ScoreFor(target)
	if score == 0 || entry.Coarse() {
		return nil
	}
	if all[topic] == nil {
		all[topic] = map[use]*tally{}
	}
	u := use{entry, score > 0}
	t := all[topic][u]
	if t == nil {
		t = &tally{use: u, score: score}
		all[topic][u] = t
	}
	// The reviews on the other side negate the word.
	if u.praises {
		t.reviews += target.Positive
	} else {
		t.reviews += target.Negative
	}
	// A phrase such as uygun fiyat names its own target.
	if !strings.Contains(entry.Text, target.Text) && score == t.score {
		t.targets = append(t.targets, target.Text)
	}
	return t
}

// side lists the words that praise, or that blame: commonest first, then the topic's own, then the strongest.
func side(uses map[use]*tally, praises bool) []view.TopicWord {
	var found []*tally
	for _, t := range uses {
		if t.praises == praises {
			found = append(found, t)
		}
	}
	weight := func(t *tally) engine.Weight {
		if t.listed {
			return engine.One + t.score.Abs()
		}
		return t.score.Abs()
	}
	slices.SortFunc(found, func(a, b *tally) int {
		return cmp.Or(b.reviews-a.reviews, cmp.Compare(weight(b), weight(a)), strings.Compare(a.entry.Text, b.entry.Text))
	})
	words := make([]view.TopicWord, min(len(found), maxWords))
	for i, t := range found[:len(words)] {
		words[i] = view.TopicWord{
			Word:    view.Word{Text: t.entry.Text, Path: t.entry.Path, Score: t.score},
			Targets: strings.Join(t.targets[:min(len(t.targets), maxTargets)], ", "), Reviews: t.reviews,
		}
	}
	return words
}
