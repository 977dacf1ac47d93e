package engine

import (
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/lookup"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
)

// builder is a Model whose tables are still being filled.
type builder struct {
	*Model
	longer map[uint64]termID // by phraseKey
	// tokenised has the terms that are no lemma, so that each is read once, however many pairs hold it.
	tokenised map[string]writtenTerm

	phraseEntries, pairEntries, prefixEntries, suffixEntries []entry
	formEntries                                              []formEntry
}

type formEntry struct {
	writtenTerm
	weight int32
}

// writtenTerm is a term, and the form that it is written in.
type writtenTerm struct {
	id   termID
	form Form
}

type entry = lookup.Entry[int32]

// NewModel compiles a lexicon. Entries whose words the language cannot read never match; see NewLanguage.
func NewModel(l *Language, lexicon Lexicon) *Model {
	roomForPhrases := len(lexicon.Entries)/4 + len(l.grammar.Cues)
	m := builder{Model: &Model{
		language: l, name: lexicon.Name, scale: lexicon.Scale.withDefaults(), plain: lexicon.Plain,
		terms:   make([]term, l.LemmaCount(), l.LemmaCount()+roomForPhrases),
		details: make([]termDetails, l.LemmaCount(), l.LemmaCount()+roomForPhrases),
	}}
	m.longer, m.tokenised = make(map[uint64]termID, roomForPhrases), make(map[string]writtenTerm, roomForPhrases)
	m.phraseEntries, m.pairEntries = make([]entry, 0, roomForPhrases), make([]entry, 0, len(lexicon.Entries))
	for id := range m.details {
		m.details[id].text = l.Lemma(termID(id))
	}
	for _, e := range lexicon.Entries {
		m.addEntry(e)
	}
	for _, e := range lexicon.Labels {
		m.addLabel(e)
	}
	if lexicon.Plain {
		for _, word := range l.grammar.StopWords {
			t := &m.terms[l.ID(word)]
			t.weight, t.forms, t.opinions = 0, 0, 0
		}
	} else {
		for _, cue := range l.grammar.Cues {
			m.addCue(cue)
		}
		m.addTargetScores(lexicon.TargetScores)
	}
	if !m.settings.has[negatedPositive] {
		m.ignored |= morph.Negated
	}
	if !m.settings.has[withoutPositive] {
		m.ignored |= morph.Without
	}
	for id := range m.terms {
		m.terms[id].inherit()
		m.terms[id].findInflecting()
	}
	m.placeFormWeights()
	m.phrases, m.pairs = lookup.New(m.phraseEntries), lookup.New(m.pairEntries)
	m.finder = l.finderWith(lexicon.Ranker)
	m.prefixes, m.suffixes = lookup.New(m.prefixEntries), lookup.New(m.suffixEntries)
	return m.Model
}

func (m *builder) addEntry(e Entry) {
	if prefix := e.prefix(); prefix != 0 {
		m.prefixEntries = append(m.prefixEntries, entry{Key: uint64(prefix), Value: int32(e.Weight)})
		return
	}
	id, form := m.addTerm(e.Term)
	if id == unknown {
		return
	}
	if e.Next != "" {
		if next, _ := m.addTerm(e.Next); next != unknown {
			m.pairEntries = append(m.pairEntries, entry{Key: pairKey(id, e.Form, next, e.NextForm), Value: int32(e.Weight)})
		}
		return
	}
	if e.Form != 0 {
		form = e.Form % formCount
	}
	t := &m.terms[id]
	t.forms.add(form)
	if t.opinions.remove(form); !e.Context && e.Weight != 0 {
		t.opinions.add(form)
	}
	if form == 0 {
		t.weight = int32(e.Weight)
	}
	m.formEntries = append(m.formEntries, formEntry{writtenTerm{id, form}, int32(e.Weight)})
}

// placeFormWeights follows the order of the terms, which keeps the common words' weights together.
func (m *builder) placeFormWeights() {
	count := 0
	for id := range m.terms {
		m.terms[id].firstForm = uint32(count)
		count += m.terms[id].forms.countBelow(formCount)
	}
	m.formWeights = make([]int32, count)
	for _, e := range m.formEntries {
		if t := &m.terms[e.id]; t.forms.has(e.form) { // A stop word may have lost its forms.
			m.formWeights[t.placeOf(e.form)] = e.weight
		}
	}
}

// addLabel adds to the weights that the term has, since a user's corrections follow those of their base.
func (m *builder) addLabel(e LabelEntry) {
	add := func(sum *int16, weight Weight) {
		*sum = int16(min(max(Weight(*sum)+weight, -MaxLabelWeight), MaxLabelWeight))
	}
	m.hasSubjectivity = m.hasSubjectivity || e.Subjectivity != 0
	if suffix := e.suffix(); suffix != 0 {
		m.suffixEntries = append(m.suffixEntries, entry{Key: uint64(suffix), Value: int32(e.Subjectivity)})
	} else if id, _ := m.addTerm(e.Term); id != unknown {
		weights := &m.terms[id].label[e.Form&Not]
		add(&weights.subjectivity, e.Subjectivity)
		add(&weights.hedge, e.Hedge)
	}
}

// addTerm returns the term for a word or phrase, or unknown, and the form that it is written in.
func (m *builder) addTerm(text string) (termID, Form) {
	if id := m.language.ID(text); id != unknown {
		return id, 0
	}
	term, ok := m.tokenised[text]
	if !ok {
		term.id, term.form = m.addWords(text)
		m.tokenised[text] = term
	}
	return term.id, term.form
}

// addWords is addTerm for a phrase or an inflected word.
func (m *builder) addWords(text string) (termID, Form) {
	words := m.language.TermTokens(text)
	if len(words) == 0 || len(m.terms)+len(words) > 1<<termBits {
		return unknown, 0
	}
	id, last := words[0].Lemma, words[len(words)-1].Marks
	form := formOf(last)
	for i, word := range words[1:] {
		key := phraseKey(id, words[i].Marks, word.Lemma)
		longer, ok := m.longer[key]
		if !ok {
			longer, m.terms[id].goesOn = termID(len(m.terms)), true
			m.terms = append(m.terms, term{})
			m.details = append(m.details, termDetails{})
			m.longer[key], m.phraseEntries = longer, append(m.phraseEntries, entry{Key: key, Value: longer})
		}
		id = longer
	}
	if len(words) > 1 {
		m.namePhrase(id, text, words[len(words)-1])
	}
	return id, form
}

// namePhrase lets the least inflected of a phrase's spellings name it.
func (m *builder) namePhrase(id termID, text string, last reading.Token) {
	form, needs := formOf(last.Marks), endingOf(last.Marks)
	if !last.Marks.Has(morph.Possessive | morph.Accusative) {
		needs &^= suffixed
	}
	distance := int(needs)<<16 | int(form)<<12
	if !strings.HasSuffix(text, m.details[last.Lemma].text) {
		distance += len(text)
	}
	if d := &m.details[id]; d.text == "" || distance < d.distance {
		d.text, d.form, d.distance, m.terms[id].needs = text, form, distance, needs
	}
}

// inherit makes each form that has no weight of its own an opinion if the one that stands in for it is.
func (t *term) inherit() {
	if t.forms == baseForm {
		if t.opinions.has(0) {
			t.opinions = allForms
		}
		return
	}
	for form := Form(1); t.forms != 0 && form < formCount; form++ {
		own, ok := t.own(form)
		if !ok {
			own = 0
		}
		if t.opinions.has(own) {
			t.opinions.add(form)
		}
	}
}

// findInflecting notes the forms for which scorer.inflected has work to do.
func (t *term) findInflecting() {
	if t.inflects = t.forms&^baseForm | negatedForms | 1<<PrivativeForm; t.roles&negatesBack != 0 {
		t.inflects = allForms
	}
}
