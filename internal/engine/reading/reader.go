// Package reading turns a text into sentences of tokens, each with its offsets, lemma and suffixes.
// It knows nothing of sentiment.
//
// Its speed comes from three files, which fast_test.go holds to plain code: letter_bitmap.go, word_hash.go and cache.go.
package reading

import (
	"errors"
	"slices"
	"strconv"
	"sync"
	"unicode/utf8"

	"github.com/duygu-lexicon/duygu/internal/engine/flat"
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
	return newStem(lemma, frequency, v.Analyser == TurkishAnalyser)
}

func newStem(lemma string, frequency uint8, isTurkish bool) morph.Stem {
	stem := morph.Stem{Lemma: lemma, Frequency: frequency}
	if !startsWithLetter(lemma) {
		stem.Class = morph.Particle
	} else if isTurkish {
		stem.Lemma = turkish.Affirmative(lemma)
		stem.Class = turkish.Guess(stem.Lemma)
	}
	return stem
}

// Reader is immutable, apart from its cache of words, and serves any number of goroutines.
type Reader struct {
	tag      string
	analyser morph.Analyser
	// lemmas and texts have an entry for each distinct lemma; a noun and a verb that are spelt alike share one.
	lemmas []lemma
	texts  flat.Dictionary
	// lemmaOf is indexed by the analyser's stems: the vocabulary's, which number stemCount, and then its spellings.
	lemmaOf   []LemmaID
	stemCount int32
	// emoticonStarts has, for each ASCII byte, the bytes that follow it in an emoticon, and 0 if it is one alone.
	emoticonStarts flat.Strings
	names          flat.Dictionary
	// respellings has, by respellingKey, the lemmas that a pair stands for in a text without accents.
	respellings flat.Table[LemmaID]
	// adjectives has the common ones by their skeleton, for typos.
	adjectives           func() *flat.Table[LemmaID]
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
	// startsRespelt is true if some respelling starts with it.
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
	r := newReader()
	r.tag, r.stemCount = v.Tag, int32(len(v.Stems))
	r.lemmas, r.texts = make([]lemma, 1, len(v.Stems)+1), flat.NewDictionary(len(v.Stems))
	r.lemmaOf = make([]LemmaID, len(v.Stems), len(v.Stems)+len(v.Spellings))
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
		if id := r.ID(spelling.To); id != Unknown {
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
	r.indexEmoticons()
	r.indexNames(v.Names)
	r.indexNeighbours(v)
	return r, nil
}

func newReader() *Reader {
	r := &Reader{textCache: make(wordCache, textBuckets), termCache: make(wordCache, termBuckets)}
	r.adjectives = sync.OnceValue(r.adjectivesBySkeleton)
	return r
}

func (r *Reader) isTurkish() bool {
	_, is := r.analyser.(*turkish.Analyser)
	return is
}

// Transfer writes a reader that has the Turkish analyser, or reads one.
func Transfer(s *flat.Snapshot, r *Reader) *Reader {
	if s.IsReading() {
		r = newReader()
		r.analyser = new(turkish.Analyser)
	}
	s.String(&r.tag)
	r.analyser.(*turkish.Analyser).Transfer(s)
	flat.Slice(s, &r.lemmas)
	r.texts.Transfer(s)
	flat.Slice(s, &r.lemmaOf)
	flat.Value(s, &r.stemCount)
	r.emoticonStarts.Transfer(s)
	r.names.Transfer(s)
	r.respellings.Transfer(s)
	return r
}

func (r *Reader) addLemma(stem morph.Stem) LemmaID {
	id := r.texts.Add(stem.Lemma)
	if int(id) == len(r.lemmas) {
		r.lemmas = append(r.lemmas, lemma{})
	}
	if entry := &r.lemmas[id]; stem.Frequency >= entry.frequency {
		entry.class, entry.frequency = stem.Class, stem.Frequency
	}
	return id
}

func (r *Reader) indexEmoticons() {
	var seconds [utf8.RuneSelf]string
	for id := range r.lemmas {
		if lemma := r.Lemma(LemmaID(id)); isEmoticon(lemma) {
			seconds[lemma[0]] += (lemma + "\x00")[1:2]
		}
	}
	for _, bytes := range seconds {
		r.emoticonStarts.Append(bytes)
	}
}

func isEmoticon(lemma string) bool {
	return lemma != "" && lemma[0] < utf8.RuneSelf && !isLatin(lemma[0]) && !isDigit(lemma[0])
}
