package engine

import (
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// Model is a Lexicon made ready to weigh text.
type Model struct {
	language *Language
	name     string
	scale    Scale
	settings settings
	// ignored are the marks whose rules are off.
	ignored morph.Marks
	// terms has the lemmas under their own ids, then the phrases and their beginnings.
	terms   []term
	details []termDetails
	phrases table // (term so far, its last word's marks, next lemma) → term
	forms   table // (term, form) → weight
	pairs   table // (term, negated, next term, negated) → weight
}

type termID = lemmaID

// term holds what scoring needs of every word, and is small so that the common ones stay in cache.
type term struct {
	weight int32
	roles  role
	// forms has a bit for each Form with a weight of its own; opinions, for each that is not context.
	forms, opinions uint16
}

type termDetails struct {
	text string
	// form is the one that text is written in, as in "beş para etmez".
	form Form
	// needs is the case that a phrase's last word must have, as in "boş yere".
	needs morph.Marks
	// distance is how far text is from the phrase's dictionary form.
	distance int
	// cueWeight goes with its role in a rule, and hedge with that role.
	cueWeight, hedge Weight
}

// NewModel compiles a lexicon. Entries whose words the language cannot read never match; see NewLanguage.
func NewModel(l *Language, lexicon Lexicon) *Model {
	const roomForPhrases = 8 << 10
	m := &Model{
		language: l, name: lexicon.Name, scale: lexicon.Scale.withDefaults(),
		terms:   make([]term, len(l.lemmas), len(l.lemmas)+roomForPhrases),
		details: make([]termDetails, len(l.lemmas), len(l.lemmas)+roomForPhrases),
		phrases: newTable(0), forms: newTable(0), pairs: newTable(0),
	}
	for id, lemma := range l.lemmas {
		m.details[id].text = lemma.text
	}
	for _, e := range lexicon.Entries {
		m.addEntry(e)
	}
	if lexicon.Plain {
		for _, word := range l.grammar.StopWords {
			t := &m.terms[l.ids[word]]
			t.weight, t.forms, t.opinions = 0, 0, 0
		}
	} else {
		for _, cue := range l.grammar.Cues {
			m.addCue(cue)
		}
	}
	if !m.settings.has[negatedPositive] {
		m.ignored |= morph.Negated
	}
	if !m.settings.has[withoutPositive] {
		m.ignored |= morph.Without
	}
	for id := range m.terms {
		m.terms[id].inherit()
	}
	return m
}

// Name returns the lexicon's name.
func (m *Model) Name() string { return m.name }

func (m *Model) addEntry(e Entry) {
	id, form := m.addTerm(e.Term)
	if id == unknown {
		return
	}
	if e.Next != "" {
		if next, _ := m.addTerm(e.Next); next != unknown {
			m.pairs.put(pairKey(id, e.Form, next, e.NextForm), int32(e.Weight))
		}
		return
	}
	if e.Form != 0 {
		form = e.Form % formCount
	}
	t := &m.terms[id]
	t.forms |= 1 << form
	if t.opinions &^= 1 << form; !e.Context && e.Weight != 0 {
		t.opinions |= 1 << form
	}
	if form == 0 {
		t.weight = int32(e.Weight)
	} else {
		m.forms.put(formKey(id, form), int32(e.Weight))
	}
}

// addTerm returns the term for a word or phrase, or unknown, and the form that it is written in.
func (m *Model) addTerm(text string) (termID, Form) {
	if id := m.language.ids[text]; id != unknown {
		return id, 0
	}
	words := m.language.wordsOfTerm(text)
	if len(words) == 0 {
		return unknown, 0
	}
	id, last := words[0].lemma, words[len(words)-1].marks
	form := formOf(last)
	for i, word := range words[1:] {
		key := phraseKey(id, words[i].marks, word.lemma)
		longer, ok := m.phrases.get(key)
		if !ok {
			longer = termID(len(m.terms))
			m.terms = append(m.terms, term{})
			m.details = append(m.details, termDetails{})
			m.phrases.put(key, longer)
		}
		id = longer
	}
	if len(words) > 1 {
		m.namePhrase(id, text, words[len(words)-1])
	}
	return id, form
}

// namePhrase lets the least inflected of a phrase's spellings name it.
func (m *Model) namePhrase(id termID, text string, last token) {
	form, needs := formOf(last.marks), last.marks&morph.Oblique
	distance := int(needs/morph.Dative)<<16 | int(form)<<12
	if !strings.HasSuffix(text, m.details[last.lemma].text) {
		distance += len(text)
	}
	if d := &m.details[id]; d.text == "" || distance < d.distance {
		d.text, d.form, d.needs, d.distance = text, form, needs, distance
	}
}

// phraseMarks are those that a word inside a phrase must share with the lexicon's: göze batmak is not göz batmak.
const phraseMarks = morph.Oblique | morph.Negated | morph.Without

func phraseKey(soFar termID, marks morph.Marks, next lemmaID) uint64 {
	return uint64(soFar)<<42 | uint64(next)<<20 | uint64(marks&phraseMarks)
}

func formKey(id termID, form Form) uint64 { return uint64(id)<<8 | uint64(form) }

func pairKey(first termID, firstForm Form, next termID, nextForm Form) uint64 {
	return formKey(first, firstForm&Not)<<32 | formKey(next, nextForm&Not)
}

// own returns the nearest form that has a weight of its own: the form itself, else that form in any mood.
func (t *term) own(form Form) (Form, bool) {
	if t.forms>>form&1 == 0 && form&^Not != Lacking {
		form &= Not
	}
	return form, t.forms>>form&1 != 0
}

// inherit makes each form that has no weight of its own an opinion if the one that stands in for it is.
func (t *term) inherit() {
	if t.forms == 1 {
		t.opinions = -t.opinions // all the bits, or none
		return
	}
	for form := Form(1); t.forms != 0 && form < formCount; form++ {
		own, ok := t.own(form)
		if !ok {
			own = 0
		}
		t.opinions |= t.opinions >> own & 1 << form
	}
}

func (t *term) isOpinion(form Form) bool { return t.opinions>>(form%formCount)&1 != 0 }

func (m *Model) weightOf(id termID, form Form) Weight {
	if form == 0 {
		return Weight(m.terms[id].weight)
	}
	weight, _ := m.forms.get(formKey(id, form))
	return Weight(weight)
}
