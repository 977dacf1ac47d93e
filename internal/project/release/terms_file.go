package release

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
)

// The terms file has a line per term. A cell holds a list, split by "|", whose items have
// fields, split by ":". The names of dictionaries, corpora and kinds of evidence would fill
// a fifth of the file, so its first line lists them and the rest refer to them by position.
const (
	// Earlier format versions had only the first columns.
	version1Header = "term\tconfidence\tbase\tevidence (kind:score:share)\tenglish (word:score:dictionaries)\t" +
		"synonyms\tantonyms\tforms\tuses (corpus:positive:negative)"
	version2Header = "term\tconfidence\tbase\tevidence (kind:score:share)\tenglish (word:score:dictionaries)\t" +
		"synonyms\tantonyms\tforms\tuses (corpus:positive:negative:negated positive:negated negative)\t" +
		"part\tusage\tfrequency\tglosses\tspellings (spelling:glosses)\tunscored"
	termsHeader = version2Header + "\tdefinition\temotions"
	termColumns = 17
)

var (
	escaper   = strings.NewReplacer("%", "%25", "|", "%7C", ":", "%3A", "\t", "%09", "\n", "%0A", "\r", "%0D")
	unescaper = strings.NewReplacer("%25", "%", "%7C", "|", "%3A", ":", "%09", "\t", "%0A", "\n", "%0D", "\r")
)

func encodeTerms(terms []Term) []byte {
	names := namesIn(terms)
	ref := func(name string) string {
		position, _ := slices.BinarySearch(names, name)
		return strconv.Itoa(position)
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, "names\t%s\n%s\n", joinList(names, escaper.Replace), termsHeader)
	for _, t := range terms {
		out.WriteString(strings.Join([]string{
			escaper.Replace(t.Text),
			t.Confidence.String(),
			escaper.Replace(t.Base),
			joinList(t.Evidence, func(e Evidence) string { return ref(e.Kind) + ":" + e.Score.String() + ":" + e.Share.String() }),
			joinList(t.English, func(e Translation) string {
				fields := []string{escaper.Replace(e.Word), e.Score.String()}
				for _, dictionary := range e.Dictionaries {
					fields = append(fields, ref(dictionary))
				}
				return strings.Join(fields, ":")
			}),
			joinList(t.Synonyms, escaper.Replace),
			joinList(t.Antonyms, escaper.Replace),
			joinList(t.Forms, escaper.Replace),
			joinList(t.Uses, func(u Use) string {
				return fmt.Sprintf("%s:%d:%d:%d:%d", ref(u.Corpus), u.Positive, u.Negative, u.NegatedPositive, u.NegatedNegative)
			}),
			escaper.Replace(string(t.Part)),
			escaper.Replace(string(t.Usage)),
			t.Frequency.String(),
			joinList(t.Glosses, escaper.Replace),
			joinList(t.Spellings, func(s Spelling) string { return join(append([]string{s.Text}, s.Glosses...), ":", escaper.Replace) }),
			escaper.Replace(string(t.Unscored)),
			escaper.Replace(t.Definition),
			joinList(t.Emotions, func(e Emotion) string { return string(e) }),
		}, "\t"))
		out.WriteByte('\n')
	}
	return out.Bytes()
}

func namesIn(terms []Term) []string {
	names := map[string]bool{}
	for _, t := range terms {
		for _, evidence := range t.Evidence {
			names[evidence.Kind] = true
		}
		for _, english := range t.English {
			for _, dictionary := range english.Dictionaries {
				names[dictionary] = true
			}
		}
		for _, use := range t.Uses {
			names[use.Corpus] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

func joinList[T any](list []T, format func(T) string) string { return join(list, "|", format) }

func join[T any](list []T, separator string, format func(T) string) string {
	items := make([]string, len(list))
	for i, item := range list {
		items[i] = format(item)
	}
	return strings.Join(items, separator)
}

func decodeTerms(data []byte) ([]Term, error) {
	lines := strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
	names, ok := strings.CutPrefix(lines[0], "names\t")
	if !ok || len(lines) < 2 || !slices.Contains([]string{termsHeader, version2Header, version1Header}, lines[1]) {
		return nil, errors.New("it has no header")
	}
	d := termDecoder{names: splitList(names, unescape), columns: strings.Count(lines[1], "\t") + 1}
	terms := slices.Grow([]Term(nil), len(lines)-2)
	for i, line := range lines[2:] {
		terms = append(terms, d.term(line))
		if d.failed {
			return nil, fmt.Errorf("line %d is malformed", i+3)
		}
	}
	return terms, nil
}

// termDecoder notes a failure and carries on, so that a line is checked once.
type termDecoder struct {
	names   []string
	columns int
	failed  bool
}

func (d *termDecoder) term(line string) Term {
	cells := strings.Split(line, "\t")
	if len(cells) != d.columns {
		d.failed = true
		return Term{}
	}
	cells = append(cells, make([]string, termColumns-len(cells))...)
	return Term{
		Text:       unescape(cells[0]),
		Confidence: d.weight(cells[1]),
		Base:       unescape(cells[2]),
		Evidence: splitList(cells[3], func(item string) Evidence {
			kind, score, share := threeFields(item)
			return Evidence{Kind: d.name(kind), Score: d.weight(score), Share: d.weight(share)}
		}),
		English: splitList(cells[4], func(item string) Translation {
			word, score, dictionaries := threeFields(item)
			return Translation{Word: unescape(word), Score: d.weight(score), Dictionaries: split(dictionaries, ":", d.name)}
		}),
		Synonyms: splitList(cells[5], unescape),
		Antonyms: splitList(cells[6], unescape),
		Forms:    splitList(cells[7], unescape),
		Uses: splitList(cells[8], func(item string) Use {
			corpus, fields, _ := strings.Cut(item, ":")
			var counts [4]int
			copy(counts[:], split(fields, ":", d.count))
			return Use{d.name(corpus), counts[0], counts[1], counts[2], counts[3]}
		}),
		Part:      Part(unescape(cells[9])),
		Usage:     Usage(unescape(cells[10])),
		Frequency: d.weight(cmp.Or(cells[11], "0")),
		Glosses:   splitList(cells[12], unescape),
		Spellings: splitList(cells[13], func(item string) Spelling {
			text, glosses, _ := strings.Cut(item, ":")
			return Spelling{unescape(text), split(glosses, ":", unescape)}
		}),
		Unscored:   Reason(unescape(cells[14])),
		Definition: unescape(cells[15]),
		Emotions:   splitList(cells[16], func(item string) Emotion { return Emotion(item) }),
	}
}

func (d *termDecoder) weight(field string) engine.Weight {
	x, err := strconv.ParseFloat(field, 64)
	d.failed = d.failed || err != nil
	return engine.WeightOf(x)
}

func (d *termDecoder) count(field string) int {
	n, err := strconv.Atoi(field)
	d.failed = d.failed || err != nil || n < 0
	return n
}

func (d *termDecoder) name(field string) string {
	position := d.count(field)
	if d.failed || position >= len(d.names) || d.names[position] == "" {
		d.failed = true
		return ""
	}
	return d.names[position]
}

func threeFields(item string) (first, second, rest string) {
	first, rest, _ = strings.Cut(item, ":")
	second, rest, _ = strings.Cut(rest, ":")
	return first, second, rest
}

func splitList[T any](cell string, parse func(string) T) []T { return split(cell, "|", parse) }

func split[T any](text, separator string, parse func(string) T) []T {
	if text == "" {
		return nil
	}
	list := make([]T, 0, strings.Count(text, separator)+1)
	for item := range strings.SplitSeq(text, separator) {
		list = append(list, parse(item))
	}
	return list
}

func unescape(text string) string {
	if !strings.Contains(text, "%") {
		return text // Replace would copy it
	}
	return unescaper.Replace(text)
}
