package source

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// FreeDict's English-Turkish dictionary is a scanned book. An article is the headword's senses up to
// the first full stop, and then English examples and derived words, with nothing to mark where English
// ends. The one clue is a part-of-speech label after each derived word, of which only a gap is left:
//
//	kirli, pis; (argo) esrarlı.  dirty work hileli iş. dirtiness  pislik.

// readFreeDict reads the file of headwords beside the file of their articles.
func readFreeDict(p *pool, files []file) error {
	var own, derived []entry
	var references []crossReference
	err := eachLinePair(files[0], files[1], func(line, article string) {
		spellings := headwords(line)
		if article = strings.TrimSpace(article); len(spellings) == 0 || strings.HasPrefix(article, abbreviates) {
			return
		}
		entries := splitArticle(spellings[0], tidyArticle(article))
		for _, headword := range spellings {
			if target, refers := strings.CutPrefix(article, see); refers {
				other, _, _ := strings.Cut(target, ".")
				references = append(references, crossReference{headword, other})
			} else {
				own = append(own, entry{headword, entries[0].senses})
			}
		}
		derived = append(derived, entries[1:]...)
	})
	// Of several articles on one spelling, the longest is on the commonest word. Mentions elsewhere come last.
	slices.SortStableFunc(own, func(a, b entry) int { return len(b.senses) - len(a.senses) })
	respell := newSpeller(p.wordNet())
	for _, e := range slices.Concat(own, derived) {
		for _, term := range e.translations() {
			p.add(respell(e.headword), term, 0)
		}
	}
	p.resolve(references)
	return err
}

// The labels of articles that are in English.
const (
	see         = "(bak.)"
	abbreviates = "(kıs.)"
)

// headwords reads "czar, tsar". It leaves out mere endings, as in "syllabic, -ical".
func headwords(line string) []string {
	var spellings []string
	for item := range items(withoutBrackets(line)) {
		word := normalise(english, item)
		if isTerm(word) && (len(spellings) == 0 || word[0] == spellings[0][0] || len(word) >= len(spellings[0])-1) {
			spellings = append(spellings, word)
		}
	}
	return spellings
}

// entry is an English word and the text that lists its senses.
type entry struct{ headword, senses string }

// splitArticle returns the headword's own entry, and then one for each derived word.
func splitArticle(headword, article string) []entry {
	var entries []entry
	current, start := headword, 0
	for at := 0; ; {
		gap := strings.Index(article[at:], "  ")
		if gap < 0 {
			break
		}
		gap += at
		if word, from := derivedWord(headword, article[at:gap]); word != "" {
			entries = append(entries, entry{current, article[start : at+from]})
			current, start = word, gap
		}
		at = gap + 2
	}
	return append(entries, entry{current, article[start:]})
}

// derivedWord returns the English word with which text ends, if it is related to the headword, and its offset.
func derivedWord(headword, text string) (word string, from int) {
	from = strings.LastIndexAny(text, ".!?;,"+remark) + 1
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(text[from:], "'", "")))
	switch {
	case len(words) == 0 || !isASCII(words[len(words)-1]):
		return "", 0
	case len(words) == 2 && words[0] == headword: // a compound: "good fellowship"
		return words[0] + " " + words[1], from
	case len(words) == 2 && len(words[0]) > 1 && strings.HasPrefix(headword, words[0]): // broken: "disap pointedly"
		word = words[0] + words[1]
	default: // after the last sense, or after one whose full stop was lost
		word, from = words[len(words)-1], max(from, strings.LastIndexByte(strings.TrimSpace(text), ' '))
	}
	// Endings change up to three letters of the headword: "delinquent", "delinquency".
	stem := headword[:min(len(headword), max(len(headword)-3, 3))]
	if word == headword || !strings.HasPrefix(word, stem) {
		return "", 0
	}
	return word, from
}

func isASCII(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII })
}

// definitionWords show that a short phrase explains the headword rather than translating it.
var definitionWords = []string{"veya", "ve", "ile", "kimse", "şey", "çeşit", "herhangi", "vb", "the", "of"}

// lightVerbs make a Turkish verb of a loanword: "test etmek".
var lightVerbs = []string{"etmek", "olmak", "yapmak"}

func (e entry) translations() []string {
	var terms []string
	for item := range items(firstSentence(strings.ReplaceAll(e.senses, remark, " "))) {
		words := strings.Fields(repairScan(item))
		if len(words) > 1 && slices.Contains(words, e.headword) && !slices.Contains(lightVerbs, words[1]) {
			break // an English example has begun without a full stop before it
		}
		if len(words) > 0 && !slices.ContainsFunc(words, isNotTermWord) {
			terms = append(terms, strings.Join(words, " "))
		}
	}
	return terms
}

// isNotTermWord is true of a name (often a Latin one), a stray letter, a word of a definition, or an English word.
func isNotTermWord(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first) || size == len(word) && word != "o" ||
		slices.Contains(definitionWords, word) || strings.ContainsAny(word, "qwx")
}

// firstSentence returns the senses before the first full stop that is not a misread comma, as in "kale. şato, hisar".
func firstSentence(text string) string {
	text = strings.TrimLeft(strings.ReplaceAll(text, ":", ";"), " .,")
	var sentence strings.Builder
	for {
		stop := strings.IndexAny(text, ".!?")
		if stop < 0 {
			return sentence.String() + text
		}
		sentence.WriteString(text[:stop] + ",")
		text = text[stop+1:]
		end := strings.IndexAny(text, ",;.")
		if end < 0 || len(strings.Fields(text[:end])) != 1 || isASCII(text[:end]) {
			return sentence.String()
		}
	}
}
