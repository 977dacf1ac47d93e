package termpage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/site/dictionary"
	"github.com/duygu-lexicon/duygu/internal/site/view"
)

// topicsOf finds, for each term, the topics whose pages list it, those with the most reviews first.
func topicsOf(topics []view.Topic) map[string][]view.Link {
	type mention struct {
		view.TopicWord
		topic view.Link
	}
	var mentions []mention
	for _, topic := range topics {
		for _, word := range slices.Concat(topic.Praise, topic.Blame) {
			mentions = append(mentions, mention{word, topic.Link})
		}
	}
	slices.SortStableFunc(mentions, func(a, b mention) int { return b.Reviews - a.Reviews })
	links := map[string][]view.Link{}
	for _, m := range mentions {
		if known := links[m.Text]; len(known) < maxTopics && !slices.Contains(known, m.topic) {
			links[m.Text] = append(known, m.topic)
		}
	}
	return links
}

func (p *Pages) saidOf(entry *dictionary.Entry) view.SaidOf {
	said := view.SaidOf{Topics: p.topics[entry.Text]}
	byScore := map[engine.Weight][]string{}
	for _, target := range entry.Targets {
		if reviews := target.Positive + target.Negative; reviews > 0 && target.Text != "" && len(said.Common) < maxTargets {
			said.Common = append(said.Common, view.TargetCount{Text: target.Text, Reviews: reviews})
		}
		if target.Own.Known {
			byScore[target.Own.Weight] = append(byScore[target.Own.Weight], target.Text)
		}
	}
	for score, targets := range byScore {
		group := view.Group{Words: strings.Join(targets[:min(len(targets), maxTargets)], ", "), Score: score}
		if more := len(targets) - maxTargets; more > 0 {
			group.Note, group.More = p.site.T("term.more_targets", p.site.Count(more)), strings.Join(targets[maxTargets:], ", ")
		}
		said.Scores = append(said.Scores, group)
	}
	slices.SortFunc(said.Scores, func(a, b view.Group) int { return cmp.Compare(b.Score, a.Score) })
	return said
}
