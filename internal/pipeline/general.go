package pipeline

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/method/fuse"
	"github.com/duygu-lexicon/duygu/internal/release"
)

func (r *run) gatherEvidence() error {
	sources := fuse.Sources{
		Curated: r.curated, WordNet: r.in.WordNet, English: r.in.English, Dictionaries: r.in.Dictionaries,
		Senses: r.in.Senses, Graphs: r.in.Graphs, Derivations: r.derivations, Silent: r.silentTerms(),
	}
	if r.translation != nil {
		sources.Unified = r.translation.English
	}
	if r.growth != nil {
		sources.Beam = r.growth.Lexicon.Entries
	}
	for _, stem := range r.vocabulary.Stems() {
		if stem.Class&morph.Name == 0 {
			sources.Words = append(sources.Words, stem.Lemma)
		}
	}
	r.network = fuse.NewNetwork(sources)
	return nil
}

// silentTerms returns a test for names, words of identity, function words and scraps of
// dictionary notation, and for the phrases that hold a word of identity or would hide a rule's word from it, as çok iyi would.
func (r *run) silentTerms() func(term string) bool {
	alone, anywhere := map[string]bool{}, map[string]bool{}
	for _, word := range r.grammar.StopWords {
		alone[word] = true
	}
	for _, word := range r.identity {
		anywhere[word] = true
	}
	for _, cue := range r.grammar.Cues {
		alone[cue.Words] = true
		anywhere[cue.Words] = anywhere[cue.Words] || cue.StandsApart()
	}
	language := r.vocabulary.Language
	return func(term string) bool {
		return strings.ContainsAny(term, "()[]|,;/") || alone[term] || anywhere[term] || language.Class(term)&morph.Name != 0 ||
			isPhrase(term) && slices.ContainsFunc(strings.Fields(term), func(word string) bool { return anywhere[word] })
	}
}

func isPhrase(term string) bool { return strings.Contains(term, " ") }

func (r *run) fuseGeneral() error {
	r.fused = r.fuse("")
	r.general = r.generalLexicon(r.fused)
	return nil
}

func (r *run) fuse(leftOut string) []fuse.Term {
	return fuse.Reconcile(r.language, r.network.Fuse(r.unlabelled(), leftOut))
}

// unlabelled is the train halves without their labels, or nil.
func (r *run) unlabelled() *fuse.Reviews {
	if len(r.corpora) == 0 {
		return nil
	}
	reviews := &fuse.Reviews{Language: r.language}
	for _, c := range r.corpora {
		var texts []engine.Text
		for review := range c.train {
			texts = append(texts, review.read)
		}
		reviews.Domains = append(reviews.Domains, texts)
	}
	return reviews
}

// generalLexicon has a 0 for the curated phrases that mask their words, such as korku filmi,
// and for the words of identity, which keeps the reviews' prejudices out of what is learnt from it.
func (r *run) generalLexicon(terms []fuse.Term) engine.Lexicon {
	lexicon := engine.Lexicon{Name: release.General, Entries: fuse.Entries(terms), Scale: engine.DefaultScale}
	for _, e := range r.curated {
		if e.Weight == 0 && isPhrase(e.Term) {
			lexicon.Entries = append(lexicon.Entries, e)
		}
	}
	zeros := make([]engine.Entry, len(r.identity))
	for i, word := range r.identity {
		zeros[i].Term = word
	}
	lexicon = lexicon.Overriding(r.language, zeros)
	slices.SortStableFunc(lexicon.Entries, func(a, b engine.Entry) int { return a.Compare(b.Feature) })
	return lexicon
}
