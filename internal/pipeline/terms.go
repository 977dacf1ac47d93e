package pipeline

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/corpus"
	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/lexical"
	"github.com/duygu-lexicon/duygu/internal/method/fuse"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/release"
)

// maxNeighbours keeps the release from being a copy of a thesaurus.
const maxNeighbours = 8

// termIndex has the terms by their text.
type termIndex map[string]*release.Term

// description is what the terms' pages show, of which only the Terms are released.
type description struct {
	Terms  []release.Term
	Extras *release.Extras
}

// describeTerms gathers what each term's page shows. Only the papers' English words and
// the counts of reviews draw on sources that may not be open, and no download has those.
func describeTerms(in generalInputs, general general, papers papers, language *engine.Language, training []corpus.Training) description {
	terms := newTermIndex(in, general, papers.models())
	ownLanguage := general.Shipped.Language
	terms.addEnglish(papers.Translation, general.Network)
	terms.addGlosses(&in.Open, in.Lists.Grammar.Tag)
	terms.addNotes(in.Lists.Glosses)
	terms.addParts(general.Shipped.Vocabulary.Language, in.Open.Thesaurus)
	terms.addNeighbours(general.Terms, &in.Open)
	terms.addForms(ownLanguage, in.Words.Forms())
	terms.addPhraseFrequencies(ownLanguage, general.Lexicon, examplesOf(in.Open.Thesaurus))
	quotes := terms.addUses(language, append(papers.models(), general.Lexicon), training)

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

// addNeighbours keeps the links that agree with the scores, since a word's other senses make many false ones.
func (terms termIndex) addNeighbours(general []fuse.Term, open *Inputs) {
	scores := map[string]engine.Weight{}
	for _, t := range general {
		scores[t.Text] = t.Score
	}
	link := func(from, to string, antonym bool) {
		if product := scores[from] * scores[to]; product == 0 || (product < 0) != antonym || from == to {
			return
		}
		if term := terms[from]; antonym {
			term.Antonyms = appendNew(term.Antonyms, to, maxNeighbours)
		} else {
			term.Synonyms = appendNew(term.Synonyms, to, maxNeighbours)
		}
	}
	meanings := open.Thesaurus.Meanings
	for _, t := range general {
		for _, sense := range open.Thesaurus.Senses[t.Text] {
			for _, at := range append([]int{sense.Meaning}, meanings[sense.Meaning].Antonyms...) {
				for _, word := range meanings[at].Words {
					link(t.Text, word.Term, at != sense.Meaning)
				}
			}
		}
	}
	for _, graph := range slices.Backward(open.Graphs) {
		for _, e := range graph.Edges {
			link(e.From, e.To, e.Antonym)
			link(e.To, e.From, e.Antonym)
		}
	}
	// Words of one base and opposite signs are opposites: lezzetli and lezzetsiz.
	derived := map[string][]string{}
	for _, t := range general {
		if t.Base == "" || isPhrase(t.Text) {
			continue
		}
		for _, sibling := range derived[t.Base] {
			link(t.Text, sibling, true)
			link(sibling, t.Text, true)
		}
		derived[t.Base] = append(derived[t.Base], t.Text)
	}
	// And words that are glossed alike are near each other, where a thesaurus lacks them.
	alike := map[string][]string{}
	for _, t := range general {
		if glosses := terms[t.Text].Glosses; len(glosses) > 0 {
			alike[glosses[0]] = append(alike[glosses[0]], t.Text)
		}
	}
	for _, group := range alike {
		for _, from := range group {
			for _, to := range group[:min(len(group), maxNeighbours+1)] {
				link(from, to, false)
			}
		}
	}
}
