package corpus

import (
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// Review is a labelled text. Read is empty until a language has read it.
type Review struct {
	Text  string
	Class eval.Class
	Read  engine.Text
}

// ReadBy returns Read, or reads the text if no language has.
func (r *Review) ReadBy(language *engine.Language) engine.Text {
	if r.Read.Reader() == nil {
		return language.Read(r.Text)
	}
	return r.Read
}

// Split is a corpus whose rows are sorted by what they may be used for.
type Split struct {
	config.Corpus
	OwnSplit bool
	// Train has each text once, and none that stands in any corpus's test half.
	Train []Review
	// Dropped is the rest of the train half: repeats, and the Leaked rows that some test half has too.
	Dropped []Review
	Leaked  int
	Test    []Review
}

// Training is the part of a corpus that may be learnt from. It is all that a stage which learns is given.
type Training struct {
	config.Corpus
	Reviews []Review
}

// SplitAll splits the corpora together, since they share texts. A corpus that is only for training may be
// a collection of the others, cut short or respelt, so it also loses the texts that start or end as one of theirs.
func SplitAll(all []Corpus) []Split {
	prints := make([][]fingerprint, len(all))
	var tested, trained seen
	for i, c := range all {
		prints[i] = parallel.Map(c.Rows, func(row Row) fingerprint { return fingerprintOf(row.Text) })
		for j, row := range c.Rows {
			if row.Test {
				tested.add(prints[i][j])
			}
		}
	}
	splits := make([]Split, len(all))
	for i, c := range all {
		split, loosely := Split{Corpus: c.Corpus, OwnSplit: c.OwnSplit}, c.Use == config.TrainOnly
		for j, row := range c.Rows {
			switch text, review := prints[i][j], (Review{Text: row.Text, Class: row.Class}); {
			case row.Test:
				split.Test = append(split.Test, review)
			case tested.has(text, loosely):
				split.Dropped = append(split.Dropped, review)
				split.Leaked++
			case trained.has(text, loosely):
				split.Dropped = append(split.Dropped, review)
			default:
				split.Train = append(split.Train, review)
				trained.add(text)
			}
		}
		splits[i] = split
	}
	return splits
}

// TrainingOf returns the train rows of each corpus.
func TrainingOf(splits []Split) []Training {
	training := make([]Training, len(splits))
	for i, split := range splits {
		training[i] = Training{split.Corpus, split.Train}
	}
	return training
}

// Read returns the corpora with their rows read by a language. Only a benchmark is measured on its dropped rows.
func Read(language *engine.Language, splits []Split) []Split {
	read := make([]Split, len(splits))
	for i, s := range splits {
		s.Train, s.Test = ReadReviews(language, s.Train), ReadReviews(language, s.Test)
		if s.Benchmark {
			s.Dropped = ReadReviews(language, s.Dropped)
		}
		read[i] = s
	}
	return read
}

// ReadTests returns only the test halves, read by a language.
func ReadTests(language *engine.Language, splits []Split) []Split {
	read := make([]Split, len(splits))
	for i, s := range splits {
		read[i] = Split{Corpus: s.Corpus, Test: ReadReviews(language, s.Test)}
	}
	return read
}

// ReadReviews returns copies of the reviews, read by a language.
func ReadReviews(language *engine.Language, reviews []Review) []Review {
	return parallel.Map(reviews, func(r Review) Review {
		r.Read = language.Read(r.Text)
		return r
	})
}
