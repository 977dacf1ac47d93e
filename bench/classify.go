package main

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

const sentimentPackage = "sentiment@5.0.2"

func (b *bench) classifying() error {
	corpus, sentence, words := b.path("humir.txt"), b.path("sentence.txt"), b.path("words.json")
	script, govader := b.path("sentiment.cjs"), b.path("govader")
	err := errors.Join(
		create(corpus, b.writeCorpus),
		create(words, b.writeWords),
		os.WriteFile(sentence, []byte("Otel çok güzeldi ama yemekleri hiç beğenmedim.\n"), 0o666),
		prepare("cp", "peers/sentiment.cjs", script),
		prepare("npm", "install", "--prefix", b.work, "--no-audit", "--no-fund", sentimentPackage),
		prepare("go", "build", "-o", govader, "./peers/govader"),
	)
	if err != nil {
		return err
	}
	info, err := os.Stat(corpus)
	if err != nil {
		return err
	}
	megabytes := float64(info.Size()) / 1e6

	costs, err := b.race(7*b.repeats,
		b.classify("`classify`, HUMIR, two cores", corpus, 2),
		b.classify("`classify`, HUMIR, one core", corpus, 1),
		program{name: "npm `sentiment`, HUMIR", args: []string{"node", script, words}, input: corpus},
		program{name: "govader, HUMIR", args: []string{govader, words}, input: corpus},
	)
	if err != nil {
		return err
	}
	ours, oneCore, sentiment, vader := costs[0], costs[1], costs[2], costs[3]
	b.report.add(fmt.Sprintf("`classify` on HUMIR (%.0f MB), by CPU time", megabytes), megabytes/ours.cpu, " MB/s", target{})
	b.report.addRatio("Its speed over npm `sentiment`'s", sentiment.cpu/ours.cpu, target{atLeast: 2})
	b.report.addRatio("Its speed over govader's", vader.cpu/ours.cpu, target{})
	b.report.addRatio("Its speed on two cores over one", oneCore.wall/ours.wall, target{atLeast: 1.7})

	costs, err = b.race(10*b.repeats,
		b.classify("`classify`, one sentence", sentence, 2),
		program{name: "npm `sentiment`, one sentence, Turkish words", args: []string{"node", script, words}, input: sentence},
		program{name: "npm `sentiment`, one sentence, its own words", args: []string{"node", script}, input: sentence},
	)
	if err != nil {
		return err
	}
	b.report.addRatio("One sentence, start to exit: speed over Node's with Turkish words", costs[1].wall/costs[0].wall, target{atLeast: 1})
	b.report.addRatio("The same, Node loading only `sentiment`'s own short English list", costs[2].wall/costs[0].wall, target{atLeast: 1})
	return b.tenfold(ours)
}

func (b *bench) tenfold(once cost) error {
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
	costs, err := b.race(b.repeats, b.classify("`classify`, HUMIR ten times", corpus, 2))
	if err != nil {
		return err
	}
	b.report.addRatio("Ten times the text: CPU time over once", costs[0].cpu/once.cpu, target{atMost: 10})
	b.report.add("Its peak memory", costs[0].peak, " MB", target{atMost: 150})
	return os.Remove(corpus)
}

func (b *bench) classify(name, input string, cores int) program {
	return program{name: name, args: []string{b.sitegen, "classify"}, env: []string{fmt.Sprint("GOMAXPROCS=", cores)}, input: input}
}

// writeCorpus writes all of HUMIR, a review a line.
func (b *bench) writeCorpus(w *bufio.Writer) error {
	paths, err := filepath.Glob(filepath.Join(b.data, "humir", "*.csv"))
	if err != nil || len(paths) == 0 {
		return fmt.Errorf("no HUMIR corpus in %s; run `sitegen fetch`, or set SITEGEN_DATA", b.data)
	}
	for _, path := range paths {
		err := eachRow(path, ',', func(row []string) { fmt.Fprintln(w, strings.Join(strings.Fields(row[0]), " ")) })
		if err != nil {
			return err
		}
	}
	return nil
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

// eachRow visits the rows under a file's header.
func eachRow(path string, separator rune, visit func([]string)) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	rows := csv.NewReader(file)
	rows.Comma, rows.LazyQuotes = separator, true
	for header := true; ; header = false {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if !header {
			visit(row)
		}
	}
}
