package pipeline

import (
	"cmp"
	"context"
	"io/fs"
	"sync"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/source"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/config"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// Load reads every input of a project, side by side. Downloads are in dataDir, and are taken as verified.
func Load(ctx context.Context, p *project.Project, dataDir string) (*Inputs, error) {
	cfg := p.Config
	reader := source.Reader{
		Language: cfg.Language,
		Open:     func(path string) (fs.File, error) { return p.OpenInput(dataDir, path) },
	}
	in := &Inputs{}
	// Some dictionaries wait for the WordNet.
	readWordNet := sync.OnceValues(func() (lexical.WordNet, error) { return reader.WordNet(cfg.WordNet) })
	wordNet := func() lexical.WordNet {
		read, _ := readWordNet() // its own task reports the error
		return read
	}

	var tasks tasks
	tasks.add(func() (err error) { in.WordNet, err = readWordNet(); return err })
	tasks.add(func() (err error) { in.Roots, err = reader.Roots(cfg.Roots); return err })
	tasks.add(func() (err error) { in.Frequency, err = reader.Frequency(cfg.Frequency); return err })
	tasks.add(func() (err error) { in.Thesaurus, err = reader.Thesaurus(cfg.Thesaurus); return err })
	in.English = readEach(&tasks, cfg.English, reader.EnglishList)
	in.Checks = readEach(&tasks, cfg.Checks, reader.EnglishList)
	in.Graphs = readEach(&tasks, cfg.Graphs, reader.Graph)
	in.Emotions = readEach(&tasks, cfg.Emotions, reader.Emotions)
	in.Treebanks = readEach(&tasks, cfg.Treebanks, reader.Treebank)
	in.Opinions = readEach(&tasks, cfg.Opinions, reader.Opinions)
	in.Points = readEach(&tasks, cfg.Points, reader.Points)
	tasks.add(func() (err error) { in.Cases, err = reader.Cases(cfg.Cases); return err })
	in.Corpora = readEach(&tasks, cfg.Corpora, newCorpusReader(reader, cfg.Corpora).read)
	in.Comparisons = readEach(&tasks, cfg.Comparisons, func(c config.Comparison) (lexical.Comparison, error) {
		list, err := reader.WordList(c.Input)
		return lexical.Comparison{WordList: list, Reference: c.Reference}, err
	})
	in.Dictionaries = make([]lexical.Dictionary, len(cfg.Dictionaries))
	in.Senses = make([]lexical.SenseLinks, len(cfg.Dictionaries))
	for i, dictionary := range cfg.Dictionaries {
		tasks.add(func() (err error) {
			in.Dictionaries[i], in.Senses[i], err = reader.Dictionary(dictionary, wordNet)
			return err
		})
	}

	if err := tasks.run(ctx); err != nil {
		return nil, err
	}
	var err error
	in.Open, err = openPart(reader, cfg, in)
	return in, err
}

// tasks is work that can be done in any order.
type tasks []func() error

func (t *tasks) add(task func() error) { *t = append(*t, task) }

// run does the tasks on all cores. It returns the error of the first that was added, so that a
// project with several faults reports the same one every time.
func (t *tasks) run(ctx context.Context) error {
	return cmp.Or(parallel.Map(*t, func(task func() error) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		return task()
	})...)
}

// readEach adds a task for each setting. The list that it returns is filled once they have run.
func readEach[S, V any](t *tasks, settings []S, read func(S) (V, error)) []V {
	values := make([]V, len(settings))
	for i, setting := range settings {
		t.add(func() (err error) { values[i], err = read(setting); return err })
	}
	return values
}
