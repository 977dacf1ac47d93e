package pipeline

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/fuse"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/translate"
	"github.com/duygu-lexicon/duygu/internal/lexicon/method/vocabulary"
	"github.com/duygu-lexicon/duygu/internal/project/release"
	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

// general is the fused lexicon, and what made it.
type general struct {
	Lexicon engine.Lexicon
	// Terms are those that have a score.
	Terms   []fuse.Term
	Network *fuse.Network
	// ReadAs has the terms that were left out because the engine reads them as another.
	ReadAs map[string]string
	// Shipped is the vocabulary that it was fitted to.
	Shipped shipped
}

// generalInputs is all that general is made from: the project's lists and the open inputs, and no review.
type generalInputs struct {
	Lists lists
	// Open has the dictionaries' words as lemmas, and AsRead as they were written.
	Open   Inputs
	AsRead *Inputs
	Words  *vocabulary.Vocabulary
	// Unified has the English words' SentiWordNet scores, and Translated the terms that the paper's methods give them.
	Unified    []translate.Scored
	Translated []string
}

func prepareGeneral(lists lists, open *Inputs) generalInputs {
	unified := parallel.Start(func() []translate.Scored { return translate.Unify(open.WordNet) })
	return newGeneralInputs(lists, open, countStems(lists, open, examplesOf(open.Thesaurus)), unified())
}

func newGeneralInputs(lists lists, open *Inputs, words *vocabulary.Vocabulary, unified []translate.Scored) generalInputs {
	in := generalInputs{Lists: lists, Open: *open.inDictionaryForm(words), AsRead: open, Words: words, Unified: unified}
	in.Translated = translatedTerms(&in.Open, unified)
	return in
}

func linkTerms(in generalInputs) *fuse.Network {
	lists, open, words := in.Lists, in.Open, in.Words
	return fuse.NewNetwork(fuse.Sources{
		Curated: lists.Curated, Scaled: fuse.Scale(lists.Curated, lists.Judgements), Connotations: lists.Connotations,
		Dictionaries: open.Dictionaries, Senses: open.Senses, Graphs: open.Graphs, Thesaurus: open.Thesaurus,
		Derivations: lists.Derivations, Words: commonWords(words), Language: words.Language,
		Silenced: silencer(lists, words.Language),
	})
}

// fuseGeneral scores the network that linkTerms made of the inputs.
func fuseGeneral(in generalInputs, network *fuse.Network) (general, error) {
	lists, words := in.Lists, in.Words
	fused := network.Fuse(fuse.English{WordNet: in.Open.WordNet, Unified: scoresOf(in.Unified), Lists: in.Open.English})
	if lists.CuratedOnly {
		fused = slices.DeleteFunc(fused, func(t fuse.Term) bool { return !t.Curated })
	}
	scored := slices.Clone(in.Translated)
	for _, term := range fused {
		scored = append(scored, term.Text)
	}
	shipped, err := shipStems(lists.Grammar, words, scored)
	if err != nil {
		return general{}, err
	}
	terms, readAs := fuse.Reconcile(shipped.Language, fused)
	lexicon := generalLexicon(lists, shipped.Language, terms)
	return general{lexicon, slices.DeleteFunc(terms, func(t fuse.Term) bool { return t.Score == 0 }), network, readAs, shipped}, nil
}

func (g general) confidences() map[string]engine.Weight {
	confidences := make(map[string]engine.Weight, len(g.Terms))
	for _, t := range g.Terms {
		confidences[t.Text] = t.Confidence
	}
	return confidences
}

func commonWords(words *vocabulary.Vocabulary) (lemmas []string) {
	for _, stem := range words.Stems() {
		if stem.Class&morph.Name == 0 {
			lemmas = append(lemmas, stem.Lemma)
		}
	}
	return lemmas
}

// silencer says why a term must weigh nothing, if it must. A phrase is silenced with a
// word of identity in it, or a rule's word that it would hide from its rule, as çok iyi would.
func silencer(lists lists, language *engine.Language) func(term string) release.Reason {
	alone, anywhere := map[string]release.Reason{}, map[string]release.Reason{}
	for _, word := range lists.Grammar.StopWords {
		alone[word] = release.FunctionWord
	}
	for _, cue := range lists.Grammar.Cues {
		if alone[cue.Words] = release.FunctionWord; cue.StandsApart() {
			anywhere[cue.Words] = release.FunctionWord
		}
	}
	for _, word := range lists.Identity {
		alone[word], anywhere[word] = release.Identity, release.Identity
	}
	return func(term string) release.Reason {
		switch {
		case alone[term] != "":
			return alone[term]
		case strings.ContainsAny(term, "()[]|,;/"):
			return release.NoHeadword
		case language.Class(term)&morph.Name != 0:
			return release.Name
		}
		for word := range strings.FieldsSeq(term) {
			if anywhere[word] != "" {
				return anywhere[word]
			}
		}
		return ""
	}
}

func isPhrase(term string) bool { return strings.Contains(term, " ") }

// generalLexicon has a 0 for the curated phrases that mask their words, such as korku filmi,
// and for the words of identity, which keeps the reviews' prejudices out of what is learnt from it.
func generalLexicon(lists lists, language *engine.Language, terms []fuse.Term) engine.Lexicon {
	lexicon := engine.Lexicon{Name: release.General}
	var masks []engine.Entry
	for _, t := range terms {
		if t.Score != 0 {
			lexicon.Entries = append(lexicon.Entries, t.Entry())
		} else if isPhrase(t.Text) {
			masks = append(masks, engine.Entry{Feature: engine.Feature{Term: t.Text}})
		}
	}
	unmasked := engine.NewModel(language, lexicon)
	masks = slices.DeleteFunc(masks, func(e engine.Entry) bool { return len(unmasked.Explain(e.Term).Matches) == 0 })
	lexicon.Entries = append(lexicon.Entries, masks...)

	zeros := make([]engine.Entry, len(lists.Identity))
	for i, word := range lists.Identity {
		zeros[i].Term = word
	}
	lexicon = lexicon.Overriding(language, zeros)
	slices.SortStableFunc(lexicon.Entries, func(a, b engine.Entry) int { return a.Compare(b.Feature) })
	return lexicon
}
