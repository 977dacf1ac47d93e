// Package reading turns a text into sentences of tokens, each with its offsets, lemma and suffixes.
// It knows nothing of sentiment.
//
// Its speed comes from three files, which fast_test.go holds to plain code: letter_bitmap.go, word_hash.go and cache.go.
package reading

import (
	"errors"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine/lookup"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/turkish"
)

// The analysers that a Vocabulary may name.
const (
	TurkishAnalyser = "turkish"
	SuffixAnalyser  = "suffixes"
)

// Vocabulary is the data that a Reader is made from.
type Vocabulary struct {
	// Tag is the BCP 47 tag, which decides casing.
	Tag      string
	Analyser string
	Stems    []morph.Stem
	// Suffixes drive SuffixAnalyser: strip From, append To.
	Suffixes []morph.Rewrite
	// Spellings send a variant of a stem (From) to its lemma (To).
	Spellings []morph.Rewrite
	// Names are ordinary words that have no lemma when capitalised like a name.
	Names []string
	// AfterVerbalNoun are the words that make a verbal noun of the word before: izlemem lazım.
	AfterVerbalNoun []string
}

// NewStem makes a stem of a lemma, with the class that its spelling suggests.
func (v Vocabulary) NewStem(lemma string, frequency uint8) morph.Stem {
	stem := morph.Stem{Lemma: lemma, Frequency: frequency}
	if !startsWithLetter(lemma) {
		stem.Class = morph.Particle
	} else if v.Analyser == TurkishAnalyser {
		stem.Lemma = turkish.Affirmative(lemma)
		stem.Class = turkish.Guess(stem.Lemma)
	}
	return stem
}

// Reader is immutable, apart from its cache of words, and serves any number of goroutines.
type Reader struct {
	vocabulary Vocabulary
	analyser   morph.Analyser
	// lemmas and texts have an entry for each distinct lemma; a noun and a verb that are spelt alike share one.
	lemmas  []lemma
	texts   []string
	ids     map[string]LemmaID
	lemmaOf []LemmaID // by the analyser's stem index
	// emoticonStarts has, for each ASCII byte, the bytes that follow it in an emoticon, and 0 if it is one alone.
	emoticonStarts [utf8.RuneSelf]string
	// signs has the ids of emoticons, emoji and numbers again, in a map small enough to be quick.
	signs map[string]LemmaID
	names map[string]bool
	// respelt has the pairs of lemmas that, in a text without accents, stand for another pair.
	respelt map[[2]LemmaID][2]LemmaID
	// adjectives has the common ones by their skeleton, for typos.
	adjectives           func() *lookup.Table[LemmaID]
	textCache, termCache wordCache
}

// LemmaID numbers the lemmas of one Reader.
type LemmaID = int32

const (
	// Unknown is the lemma of names, numbers, and words that have no reading.
	Unknown LemmaID = 0
	// unread is that of a word that has been scanned, but not yet looked up.
	unread LemmaID = -1

	// LemmaBits is the width that packed keys give a LemmaID.
	LemmaBits = 21
)

// lemma is small, since it is looked at for many words of a text.
type lemma struct {
	class morph.Class
	// frequency is that of its commonest stem.
	frequency       uint8
	takesVerbalNoun bool
	// startsRespelt is true if it starts a key of Reader.respelt.
	startsRespelt bool
	// mayBeName is true if some name is read as it.
	mayBeName bool
}

// New compiles a vocabulary.
func New(v Vocabulary) (*Reader, error) {
	if v.Analyser != TurkishAnalyser && v.Analyser != SuffixAnalyser {
		return nil, errors.New(`the analyser must be "turkish" or "suffixes", not "` + v.Analyser + `"`)
	}
	if len(v.Stems) >= 1<<LemmaBits {
		return nil, errors.New("a language may have at most " + strconv.Itoa(1<<LemmaBits-1) + " stems")
	}
	r := &Reader{
		vocabulary: v,
		lemmas:     make([]lemma, 1, len(v.Stems)+1),
		texts:      make([]string, 1, len(v.Stems)+1),
		ids:        make(map[string]LemmaID, len(v.Stems)),
		lemmaOf:    make([]LemmaID, len(v.Stems), len(v.Stems)+len(v.Spellings)),
		signs:      map[string]LemmaID{},
		textCache:  make(wordCache, textBuckets),
		termCache:  make(wordCache, termBuckets),
	}
	// Common lemmas get neighbouring ids, so that what is kept about them stays in the CPU cache.
	var byRarity [morph.MaxFrequency + 1][]int32
	for i, stem := range v.Stems {
		rarity := max(stem.Cost(), 0)
		byRarity[rarity] = append(byRarity[rarity], int32(i))
	}
	for _, i := range slices.Concat(byRarity[:]...) {
		r.lemmaOf[i] = r.addLemma(v.Stems[i])
	}
	stems := slices.Clip(v.Stems)
	for _, spelling := range v.Spellings {
		if id := r.ids[spelling.To]; id != Unknown {
			const rarer = 3
			stems = append(stems, v.NewStem(spelling.From, max(r.lemmas[id].frequency, rarer)-rarer))
			r.lemmaOf = append(r.lemmaOf, id)
		}
	}
	if v.Analyser == TurkishAnalyser {
		r.analyser = turkish.New(stems)
	} else {
		r.analyser = morph.NewSuffixList(stems, v.Suffixes, func(word string) string { return Lower(v.Tag, word) })
	}
	r.adjectives = r.adjectivesBySkeleton()
	r.indexNames()
	r.indexNeighbours()
	return r, nil
}

func (r *Reader) addLemma(stem morph.Stem) LemmaID {
	id := r.ids[stem.Lemma]
	if id == Unknown {
		id = LemmaID(len(r.lemmas))
		r.ids[stem.Lemma] = id
		r.lemmas, r.texts = append(r.lemmas, lemma{}), append(r.texts, stem.Lemma)
		if !startsWithLetter(stem.Lemma) {
			r.signs[stem.Lemma] = id
		}
		if isEmoticon(stem.Lemma) {
			r.emoticonStarts[stem.Lemma[0]] += (stem.Lemma + "\x00")[1:2]
		}
	}
	if entry := &r.lemmas[id]; stem.Frequency >= entry.frequency {
		entry.class, entry.frequency = stem.Class, stem.Frequency
	}
	return id
}

func isEmoticon(lemma string) bool {
	return lemma != "" && lemma[0] < utf8.RuneSelf && !isLatin(lemma[0]) && !isDigit(lemma[0])
}
