package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"
)

const sentimentPackage = "sentiment@5.0.2"

func (b *bench) classifying() error {
	corpus, words, govader := b.path(corpusFile), b.path("words.json"), b.path("govader")
	err := errors.Join(b.installSentiment(), b.shareWords(), prepare("go", "build", "-o", govader, "./peers/govader"))
	if err != nil {
		return err
	}
	info, err := os.Stat(corpus)
	if err != nil {
		return err
	}
	megabytes := float64(info.Size()) / 1e6

	costs, err := b.race(2*b.repeats,
		b.classify("`classify`, HUMIR, two cores", corpus, 2),
		b.classify("`classify`, HUMIR, one core", corpus, 1),
		b.classify("`classify --format jsonl`, HUMIR", corpus, 2, "--format", "jsonl"),
		b.classify("`classify --format jsonl --opinions`, HUMIR", corpus, 2, "--format", "jsonl", "--opinions"),
		sentiment("HUMIR, its own words", corpus),
		sentiment("HUMIR, Turkish words", corpus, words),
		program{name: "govader, HUMIR", args: []string{govader, words}, input: corpus},
	)
	if err != nil {
		return err
	}
	text, oneCore, json, opinions, ownWords, ourWords, vader := costs[0], costs[1], costs[2], costs[3], costs[4], costs[5], costs[6]
	b.report.add(fmt.Sprintf("`classify` on HUMIR (%.0f MB), by CPU time", megabytes), megabytes/text.cpu, " MB/s", target{})
	b.report.addRatio("Its speed over npm `sentiment`'s, with that package's own words", ownWords.cpu/text.cpu, target{atLeast: 1.5})
	b.report.addRatio("The same, writing JSON Lines", ownWords.cpu/json.cpu, target{atLeast: 1.5})
	b.report.addRatio("Its speed over `sentiment`'s with Turkish words", ourWords.cpu/text.cpu, target{atLeast: 1.5})
	b.report.addRatio("Its speed over govader's", vader.cpu/text.cpu, target{})
	b.report.addRatio("Its speed on two cores over one", oneCore.wall/text.wall, target{atLeast: 1.7})
	b.report.addRatio("`--opinions`: CPU time over that without", opinions.cpu/json.cpu, target{atMost: 1.5})
	return nil
}

func (b *bench) starting() error {
	if err := errors.Join(b.installSentiment(), b.shareWords()); err != nil {
		return err
	}
	sentence := b.path(sentenceFile)
	costs, err := b.race(10*b.repeats,
		b.classify("`classify`, one sentence", sentence, 2),
		sentiment("one sentence, Turkish words", sentence, b.path("words.json")),
		sentiment("one sentence, its own words", sentence),
		b.classify("`classify --model general`, which has no snapshot, one sentence", sentence, 2, "--model", "general"),
	)
	if err != nil {
		return err
	}
	b.report.addRatio("One sentence: speed over Node's with Turkish words, by CPU time", costs[1].cpu/costs[0].cpu, target{atLeast: 4})
	b.report.addRatio("The same, Node loading only `sentiment`'s own short English list", costs[2].cpu/costs[0].cpu, target{atLeast: 4})
	return nil
}

func (b *bench) tenfold() error {
	corpus := b.path("tenfold.txt")
	err := create(corpus, func(w *bufio.Writer) (err error) {
		for i := 0; i < 10 && err == nil; i++ {
			err = b.writeCorpus(w)
		}
		return err
	})
	if err != nil {
		return err
	}
	costs, err := b.race(b.repeats,
		b.classify("`classify`, HUMIR once", b.path(corpusFile), 2),
		b.classify("`classify`, HUMIR ten times", corpus, 2),
	)
	if err != nil {
		return err
	}
	b.report.addRatio("Ten times the text: CPU time over once", costs[1].cpu/costs[0].cpu, target{atMost: 10})
	b.report.add("Its peak memory", costs[1].peak, " MB", target{atMost: 150})
	return os.Remove(corpus)
}

func (b *bench) classify(name, input string, cores int, flags ...string) program {
	args := append([]string{b.sitegen, "classify"}, flags...)
	return program{name: name, args: args, env: []string{fmt.Sprint("GOMAXPROCS=", cores)}, input: input}
}

func sentiment(on, input string, words ...string) program {
	return program{name: "npm `sentiment`, " + on, args: append([]string{"node", "sentiment.cjs"}, words...), input: input}
}

func (b *bench) installSentiment() error {
	if b.has("node_modules", "sentiment") {
		return nil
	}
	return errors.Join(prepare("cp", "peers/sentiment.cjs", b.work), b.npmInstall(sentimentPackage))
}

func (b *bench) npmInstall(name string) error {
	return prepare("npm", "install", "--prefix", b.work, "--no-audit", "--no-fund", name)
}

func (b *bench) shareWords() error {
	if err := b.buildModelSite(); err != nil {
		return err
	}
	return create(b.path("words.json"), b.writeWords)
}

// writeWords gives the peers our lexicon's single words, which is all that they can match, as JSON.
func (b *bench) writeWords(w *bufio.Writer) error {
	before := "{"
	err := eachRow(b.path("model", "data", "lexicon.tsv"), '\t', func(row []string) {
		if term, score := row[0], row[1]; !strings.ContainsAny(term, ` "\`) && score != "0" {
			fmt.Fprintf(w, `%s"%s":%s`, before, term, score)
			before = ","
		}
	})
	fmt.Fprintln(w, "}")
	return err
}
