package source

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
)

// remark stands where tidyArticle removed something in brackets.
const remark = "\x00"

// looseLabels lost their brackets in the scan. Their full stops would end an entry early.
var looseLabels = strings.NewReplacer(
	"(k.) dili", remark, " k.dili.", remark, " k.dili", remark, " k. dili", remark,
	" ing.", remark, " İng.", remark, " ing,", remark, " b.h.", remark, " asağ.", remark, " aşağ.", remark,
	" argo ", remark, " slang ", remark, " colloq.", remark, " vb.", " vb",
)

// tidyArticle removes labels and remarks, whose brackets the scan often lost one of.
func tidyArticle(article string) string {
	article = looseLabels.Replace(article)
	tidy := make([]byte, 0, len(article))
	for i := 0; i < len(article); i++ {
		switch article[i] {
		case '(':
			length := strings.IndexAny(article[i+1:], "()")
			if length < 0 || article[i+1+length] == '(' {
				continue
			}
			inside := article[i+1 : i+1+length]
			i += length + 1
			before, _ := utf8.DecodeLastRune(tidy)
			after, _ := utf8.DecodeRuneInString(article[i+1:])
			// Part of a word that looks like a label was taken for one: "etme(den.)", "(kıs.)a".
			switch letters, isLabel := strings.CutSuffix(inside, "."); {
			case isLabel && unicode.IsLower(after):
				tidy = append(tidy, letters...)
			case isLabel && unicode.IsLetter(before):
				tidy = append(tidy, inside...)
			default:
				tidy = append(tidy, remark...)
			}
		case ')': // the rest of a remark: "(çoğ.) -knives) çakı"
			for len(tidy) > 0 && !strings.ContainsRune(";."+remark, rune(tidy[len(tidy)-1])) {
				tidy = tidy[:len(tidy)-1]
			}
			tidy = append(tidy, remark...)
		default:
			tidy = append(tidy, article[i])
		}
	}
	return string(tidy)
}

// repairScan joins words that were hyphenated at the end of a line, and tells apart the upright
// letters that the scanner confused: "öIçü", "peka1â", "sağllk".
func repairScan(item string) string {
	letters := []rune(strings.ReplaceAll(strings.TrimSpace(item), "- ", ""))
	at := func(i int) rune {
		if i < 0 || i >= len(letters) {
			return ' '
		}
		return letters[i]
	}
	isVowel := func(r rune) bool { return strings.ContainsRune("aeıioöuüâîû", r) }
	for i, letter := range slices.Backward(letters) {
		before, after := at(i-1), at(i+1)
		switch {
		case letter != 'l' && letter != 'I' && letter != '1':
		case unicode.IsLower(before) && !isVowel(before) && !isVowel(after):
			letters[i] = 'ı'
		case unicode.IsLower(before) || isVowel(after):
			letters[i] = 'l'
		}
	}
	return string(letters)
}

// newSpeller returns a function that mends a scanned headword, such as "obstjnate" or "selfdistrust",
// if exactly one of WordNet's terms looks like it.
func newSpeller(wordNet lexical.WordNet) func(headword string) string {
	lookalikes := make(map[string]string, len(wordNet.Senses))
	for term := range wordNet.Senses {
		key := ocrKey(term)
		if _, ambiguous := lookalikes[key]; ambiguous {
			term = ""
		}
		lookalikes[key] = term
	}
	return func(headword string) string {
		// A short word looks like too many others.
		const shortest = 6
		if len(headword) < shortest || wordNet.Senses[headword] != nil {
			return headword
		}
		return cmp.Or(lookalikes[ocrKey(headword)], headword)
	}
}

// ocrKey is the same for English terms that differ only in letters which OCR confuses.
func ocrKey(term string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case ' ', '-', '\'':
			return -1
		case 'j', 'l':
			return 'i'
		case 'c':
			return 'e'
		}
		return r
	}, term)
}
