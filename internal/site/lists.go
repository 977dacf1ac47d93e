package site

import (
	"github.com/a-h/templ"

	"github.com/duygu-lexicon/duygu/internal/site/paths"
	"github.com/duygu-lexicon/duygu/internal/site/view"
	"github.com/duygu-lexicon/duygu/templates"
)

// addLists adds the pages that list terms.
func (s *Site) addLists() error {
	var topicLinks []view.Link
	for _, topic := range s.topics {
		topicLinks = append(topicLinks, topic.Link)
		s.addPage(topic.Path, paths.Lexicon, func(p *view.Page) templ.Component { return templates.Topic(p, topic, topicLinks) })
	}
	for _, emotion := range s.terms.Emotions() {
		s.addPage(paths.Emotion(string(emotion)), paths.Lexicon, func(p *view.Page) templ.Component {
			return templates.Emotion(p, s.lists.Emotion(emotion), s.emotions)
		})
	}
	letters, alphabet := s.lists.Letters()
	for path, letter := range letters {
		s.addPage(path, paths.Lexicon, func(p *view.Page) templ.Component { return templates.Letter(p, letter, alphabet) })
	}

	table := s.lists.Table()
	table.Page.Letters, table.Page.Topics, table.Page.EmotionPages = alphabet, topicLinks, s.emotions
	s.addPage(paths.Lexicon, paths.Lexicon, func(p *view.Page) templ.Component { return templates.Lexicon(p, table.Page, table.FirstRows()) })
	encoded, err := table.JSON()
	s.addAsset("lexicon.json", encoded)
	return err
}
