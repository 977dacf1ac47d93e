package pipeline

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/fuse"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/translate"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

const (
	maxEnglish = 6
	maxGlosses = 4
)

// addEnglish lists the words that the paper's methods translated as a term, and then the others that voted on it.
func (terms termIndex) addEnglish(translation translation, network *fuse.Network) {
	englishOf := network.Glossary()
	for text, term := range terms {
		behind := translation.Behind[text]
		term.English = behind[:min(len(behind), 2*maxEnglish)]
		for _, word := range englishOf(text) {
			if len(term.English) < maxEnglish && !slices.ContainsFunc(term.English, func(t release.Translation) bool { return t.Word == word }) {
				score := engine.WeightOf(translation.English[word])
				term.English = append(term.English, release.Translation{Word: word, Score: score, Dictionaries: translation.Dictionaries.Voters(word, text)})
			}
		}
	}
}

// addGlosses takes a term's English from the dictionaries that explain it, and then from those that translate into it.
func (terms termIndex) addGlosses(open *Inputs, language string) {
	dictionaries := translate.Dictionaries(open.Dictionaries)
	backwards := dictionaries.Reversed(open.WordNet, func(term string) bool { return terms[term] != nil })
	for text, term := range terms {
		var explained []lexical.Gloss
		for _, d := range dictionaries {
			explained = append(explained, d.Glosses[text]...)
		}
		for _, gloss := range explained {
			// A slur or an obscenity is no gloss of a word that has an ordinary sense.
			if usageOf(gloss.Label) == usageOf(explained[0].Label) || usageOf(gloss.Label) == "" {
				term.Glosses = appendNew(term.Glosses, gloss.English, maxGlosses)
			}
		}
		if len(explained) > 0 {
			term.Usage, term.Spellings = usageOf(explained[0].Label), spellingsOf(text, language, explained)
		}
		// One dictionary's word is too often wrong for a text that is no headword: çöken for "west".
		isHeadword := term.Unscored != release.NoHeadword && term.Unscored != release.OtherForm
		for _, back := range backwards[text] {
			if back.Dictionaries > 1 || isHeadword && len(explained) == 0 && len(term.Glosses) < 2 {
				term.Glosses = appendNew(term.Glosses, back.English, maxGlosses)
			}
		}
	}
}

// usageOf reads a dictionary's label on a sense.
func usageOf(label string) release.Usage {
	switch {
	case strings.Contains(label, "slur"), strings.Contains(label, "offensive") && !strings.Contains(label, "slang"):
		return release.Offensive
	case strings.Contains(label, "vulgar"):
		return release.Vulgar
	case strings.Contains(label, "slang"):
		return release.Slang
	}
	return ""
}

// spellingsOf returns nothing for a term that is always written as the engine stores it.
func spellingsOf(term, language string, glosses []lexical.Gloss) (spellings []release.Spelling) {
	for _, gloss := range glosses {
		// A capital marks a name or a noun, and no other spelling.
		if strings.ToLower(gloss.Spelling) != gloss.Spelling || engine.Lower(language, gloss.Spelling) != term {
			continue
		}
		at := slices.IndexFunc(spellings, func(s release.Spelling) bool { return s.Text == gloss.Spelling })
		if at < 0 {
			at, spellings = len(spellings), append(spellings, release.Spelling{Text: gloss.Spelling})
		}
		spellings[at].Glosses = appendNew(spellings[at].Glosses, gloss.English, maxGlosses)
	}
	slices.SortFunc(spellings, func(a, b release.Spelling) int { return cmp.Compare(a.Text, b.Text) })
	// Spellings that share their first sense are one word.
	if len(spellings) == 2 && slices.Contains(spellings[1].Glosses, spellings[0].Glosses[0]) {
		spellings = spellings[1:]
	}
	if len(spellings) == 1 && spellings[0].Text == term {
		return nil
	}
	return spellings
}

// appendNew adds an item to a list that lacks it and is shorter than most.
func appendNew(list []string, item string, most int) []string {
	if len(list) >= most || slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// sensesOf looks up the English words behind the terms.
func sensesOf(terms []release.Term, wordNet lexical.WordNet) map[string][]release.Sense {
	senses := map[string][]release.Sense{}
	for _, term := range terms {
		for _, english := range term.English {
			if senses[english.Word] != nil {
				continue
			}
			for _, s := range wordNet.Senses[english.Word] {
				senses[english.Word] = append(senses[english.Word], release.Sense{
					PartOfSpeech: string(s.Part), Number: s.Number, Positive: s.Positive, Negative: s.Negative, Gloss: s.Gloss,
				})
			}
		}
	}
	return senses
}
