// Govader scores standard input with govader, and prints what `sitegen classify` prints.
// Its argument is a JSON file of Turkish words and their scores.
package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/jonreiter/govader"
)

func main() {
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(words string) error {
	data, err := os.ReadFile(words)
	if err != nil {
		return err
	}
	analyser := govader.NewSentimentIntensityAnalyzer()
	clear(analyser.Lexicon)
	if err := json.Unmarshal(data, &analyser.Lexicon); err != nil {
		return err
	}
	labels := [...]string{"negative", "neutral", "positive"}
	in, out := bufio.NewScanner(os.Stdin), bufio.NewWriterSize(os.Stdout, 64<<10)
	in.Buffer(make([]byte, 64<<10), 16<<20)
	for in.Scan() {
		text := in.Text()
		score := analyser.PolarityScores(text).Compound
		fmt.Fprintf(out, "%s\t%.4f\t%s\n", labels[1+cmp.Compare(score, 0)], score, text)
	}
	return errors.Join(in.Err(), out.Flush())
}
