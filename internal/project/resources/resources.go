// Package resources gathers what a report takes from a project: its words, its topics' names,
// its measured accuracy, and the style and script of a saved page.
package resources

import (
	"crypto/sha256"
	"encoding/base64"
	"sync"

	"github.com/duygu-lexicon/duygu/internal/browser/assets"
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/project/messages"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/reviews/report/page"
	"github.com/duygu-lexicon/duygu/web"
)

var bundles = sync.OnceValues(func() ([]assets.File, error) { return assets.BundleFolder(web.Sources, "report") })

// Gather returns the resources for reports in the interface language of some settings.
func Gather(settings config.Config, topics []engine.Topic, results release.Results) (page.Resources, error) {
	catalogue, err := messages.Load(settings.Interface)
	if err != nil {
		return page.Resources{}, err
	}
	r := page.Resources{
		Site: settings.Title, Interface: settings.Interface, Language: settings.Language,
		Messages: catalogue.Area("report"), Accuracy: accuracy(results, catalogue),
		Topics: map[string]string{engine.OtherTopic: catalogue.T("report.other_topic")},
	}
	for _, topic := range topics {
		r.Topics[topic.ID] = topic.Name(settings.Interface)
		r.Things = append(append(r.Things, topic.Things...), topic.Broad...)
	}
	files, err := bundles()
	for _, file := range files {
		switch file.Name {
		case "report.css":
			r.Style = string(file.Content)
		case "report.js":
			r.Script = string(file.Content)
		}
	}
	r.Policy = "default-src 'none';style-src " + hashOf(r.Style) + ";script-src " + hashOf(r.Script) + ";base-uri 'none';form-action 'none'"
	return r, err
}

func hashOf(content string) string {
	sum := sha256.Sum256([]byte(content))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
