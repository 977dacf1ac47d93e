package pipeline

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/lexicon/corpus"
	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/project/release"
)

// termIndex has the terms by their text.
type termIndex map[string]*release.Term

// description is what the terms' pages show, of which only the Terms are released.
type description struct {
	Terms  []release.Term
	Extras *release.Extras
}

// describeTerms gathers what each term's page shows. Only the papers' English words and
// the counts of reviews draw on sources that may not be open, and no download has those.
func describeTerms(l lexicons, training []corpus.Training) description {
	in, general, papers := l.Inputs, l.General, l.Papers
	terms := newTermIndex(in, general, papers.models())
	ownLanguage := general.Shipped.Language
	terms.addEnglish(papers.Translation, general.Network)
	terms.addGlosses(&in.Open, in.Lists.Grammar.Tag)
	terms.addNotes(in.Lists.Glosses)
	terms.addMeanings(in.Lists.Meanings)
	terms.addParts(general.Shipped.Vocabulary.Language, in.Open.Thesaurus)
	terms.addForms(ownLanguage, in.Words.Forms())
	terms.addRareFrequencies(ownLanguage, general.Lexicon, in.Open.Thesaurus)
	terms.addUnattestedForms(ownLanguage)
	terms.addNeighbours(general.Terms, in.Lists.Meanings, &in.Open)
	quotes := terms.addUses(l.Language, append(papers.models(), general.Lexicon), training)

	var sorted []release.Term
	for _, text := range slices.Sorted(maps.Keys(terms)) {
		sorted = append(sorted, *terms[text])
	}
	return description{sorted, &release.Extras{Senses: sensesOf(sorted, in.Open.WordNet), Quotes: quotes}}
}

// newTermIndex has general's terms with their evidence, and the papers' other terms with the reason why general lacks them.
func newTermIndex(in generalInputs, general general, paperModels []engine.Lexicon) termIndex {
	terms := termIndex{}
	language := general.Shipped.Language
	silenced := silencer(in.Lists, in.Words.Language)
	for _, text := range termsOfModels(paperModels) {
		if terms[text] != nil {
			continue
		}
		term := &release.Term{Text: text, Unscored: general.Network.WhyUnscored(text)}
		readAs, isOther := general.ReadAs[text]
		if key, _ := language.Key(text); !isOther && !isPhrase(text) && key != "" && key != text {
			readAs, isOther = key, true
		}
		if reason := silenced(text); reason != "" && (term.Unscored != release.NoOpinion || reason == release.Identity) {
			term.Unscored = reason
		} else if isOther {
			term.Unscored, term.Base = release.OtherForm, readAs
		}
		terms[text] = term
	}
	for _, t := range general.Terms {
		terms[t.Text] = &release.Term{Text: t.Text, Confidence: t.Confidence, Evidence: t.Evidence, Base: t.Base}
	}
	for _, term := range terms {
		if terms[term.Base] == nil {
			term.Base = ""
		}
	}
	return terms
}

// addNotes gives the project's own glosses the last word. A term that holds a vulgar or offensive word is one too.
func (terms termIndex) addNotes(glosses []project.Gloss) {
	coarse, noted := map[string]release.Usage{}, map[string]bool{}
	for _, gloss := range glosses {
		if noted[gloss.Term] = true; gloss.Usage == release.Vulgar || gloss.Usage == release.Offensive {
			coarse[gloss.Term] = gloss.Usage
		}
		if term := terms[gloss.Term]; term != nil {
			term.Usage, term.Part = cmp.Or(gloss.Usage, term.Usage), gloss.Part
			if len(gloss.English) > 0 {
				term.Glosses, term.Usage = gloss.English, gloss.Usage
			}
		}
	}
	for text, term := range terms {
		for _, word := range append(strings.Fields(text), term.Base) {
			if !noted[text] {
				term.Usage = cmp.Or(coarse[word], term.Usage)
			}
		}
	}
}

func (terms termIndex) addMeanings(meanings []project.Meaning) {
	for _, meaning := range meanings {
		if term := terms[meaning.Term]; term != nil {
			term.Definition, term.Emotions = meaning.Definition, meaning.Emotions
		}
	}
}

var parts = map[lexical.Part]release.Part{
	lexical.Adjective: release.Adjective, lexical.Adverb: release.Adverb, lexical.Noun: release.Noun,
	lexical.Verb: release.Verb, lexical.Interjection: release.Interjection,
}

func (terms termIndex) addParts(language *engine.Language, thesaurus lexical.Thesaurus) {
	for text, term := range terms {
		term.Part = cmp.Or(term.Part, partOf(text, language, thesaurus))
	}
}

// partOf goes by a term's commonest sense, and else by how it inflects.
func partOf(term string, language *engine.Language, thesaurus lexical.Thesaurus) release.Part {
	lastWord := term[strings.LastIndexByte(term, ' ')+1:]
	senses := thesaurus.Senses[term]
	switch class := language.Class(lastWord); {
	case !unicode.IsLetter([]rune(term)[0]):
		return release.Emoji
	case class&morph.Verb != 0:
		return release.Verb
	case len(senses) > 0:
		return parts[thesaurus.Meanings[senses[0].Meaning].Part]
	case isPhrase(term):
		return release.Phrase
	case class&morph.Adjective != 0:
		return release.Adjective
	}
	return ""
}
