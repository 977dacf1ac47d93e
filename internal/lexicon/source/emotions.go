package source

import (
	"math"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

var emotionFormats = formats[*lexical.EmotionCorpus]{config.EmotionTweets: {each: readEmotionTweets}}

// Emotions reads texts that each express a known emotion.
func (r Reader) Emotions(in config.Input) (lexical.EmotionCorpus, error) {
	corpus := lexical.EmotionCorpus{Name: in.Name}
	err := emotionFormats.read(r, in, &corpus, func() int { return len(corpus.Texts) })
	return corpus, err
}

var tweetEmotions = map[string]string{"kızgın": "anger", "korku": "fear", "mutlu": "joy", "üzgün": "sadness", "surpriz": "surprise"}

// readEmotionTweets reads a CSV file of a header, and then a tweet and its label in each row.
func readEmotionTweets(corpus *lexical.EmotionCorpus, f file) error {
	rows, err := delimited.Take(delimited.ScanString(f.content, ',').Next, math.MaxInt)
	if err != nil {
		return f.fault(len(rows)+1, "%v", err)
	}
	for _, row := range rows[min(len(rows), 1):] {
		emotion := tweetEmotions[row.Cell(1)]
		if emotion == "" {
			return f.fault(row.Line, "%q is no emotion of this format", row.Cell(1))
		}
		corpus.Texts = append(corpus.Texts, lexical.EmotionText{Text: row.Cell(0), Emotion: emotion})
	}
	return nil
}
