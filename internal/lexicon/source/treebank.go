package source

import (
	"slices"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

type treebank struct {
	language  string
	sentences []lexical.Sentence
}

var treebankFormats = formats[*treebank]{config.CoNLLU: {each: readCoNLLU}}

// Treebank reads sentences whose words have known lemmas.
func (r Reader) Treebank(in config.Input) (lexical.Treebank, error) {
	t := &treebank{language: r.Language}
	err := treebankFormats.read(r, in, t, func() int { return len(t.sentences) })
	return lexical.Treebank{Name: in.Name, Sentences: t.sentences}, err
}

// The columns of CoNLL-U that matter here.
const (
	columnID, columnForm, columnLemma, columnUPOS, columnFeatures = 0, 1, 2, 3, 5
	columnCount                                                   = 10
)

// readCoNLLU merges the parts of a multi-word token back into the word as written.
// It has the lemma of its first part, and is negated if any part is.
func readCoNLLU(t *treebank, f file) error {
	var sentence lexical.Sentence
	tokenEnd := 0 // the last part of the open multi-word token
	finish := func() {
		if len(sentence.Words) > 0 {
			t.sentences = append(t.sentences, sentence)
		}
		sentence, tokenEnd = lexical.Sentence{}, 0
	}
	for number, line := range f.allLines() {
		if line == "" {
			finish()
		} else if text, ok := strings.CutPrefix(line, "# text = "); ok {
			sentence.Text = text
		}
		if line == "" || line[0] == '#' {
			continue
		}
		columns := strings.Split(line, "\t")
		if len(columns) != columnCount {
			return f.fault(number, "expected %d columns, not %d", columnCount, len(columns))
		}
		_, last, isRange := strings.Cut(columns[columnID], "-")
		id, err := strconv.Atoi(columns[columnID])
		switch {
		case isRange:
			tokenEnd, _ = strconv.Atoi(last)
			sentence.Words = append(sentence.Words, lexical.Word{Form: columns[columnForm]})
			continue
		case err != nil || id < 1: // an empty node, such as 2.1, is not in the text
			continue
		case id > tokenEnd:
			sentence.Words = append(sentence.Words, lexical.Word{Form: columns[columnForm]})
		}
		word := &sentence.Words[len(sentence.Words)-1]
		if word.UPOS == "" {
			word.Lemma, word.UPOS = normalise(t.language, columns[columnLemma]), columns[columnUPOS]
		}
		word.HasPolarity = word.HasPolarity || strings.Contains(columns[columnFeatures], "Polarity=")
		word.Negated = word.Negated || slices.Contains(strings.Split(columns[columnFeatures], "|"), "Polarity=Neg")
	}
	finish()
	return nil
}
