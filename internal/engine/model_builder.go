package engine

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/flat"
	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
	"github.com/duygu-lexicon/duygu/internal/engine/morph"
	"github.com/duygu-lexicon/duygu/internal/engine/reading"
	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
)

// builder is a Model whose tables are still being filled.
type builder struct {
	*Model
	grammar Grammar
	// names has one for each phrase.
	names  []phraseName
	longer map[uint64]termID // by phraseKey
	// tokenised has the terms that are no lemma.
	tokenised map[string]writtenTerm

	phraseEntries, formEntries []entry
}

// phraseName is a spelling of a phrase, and how far that is from its dictionary form.
type phraseName struct {
	text     string
	distance int
}

// writtenTerm is a term, and the form that it is written in.
type writtenTerm struct {
	id   termID
	form Form
}

type entry = flat.Entry[int32]

// NewModel compiles a lexicon. Entries whose words the language cannot read never match; see NewLanguage.
func NewModel(l *Language, lexicon Lexicon) *Model {
	g := l.grammar()
	roomForPhrases := len(lexicon.Entries)/2 + len(g.Cues)
	m := builder{
		Model:   &Model{language: l, name: lexicon.Name, scale: DefaultScale, terms: make([]term, l.LemmaCount(), l.LemmaCount()+roomForPhrases)},
		grammar: g, names: make([]phraseName, 0, roomForPhrases),
		longer: make(map[uint64]termID, roomForPhrases), tokenised: make(map[string]writtenTerm, roomForPhrases),
	}
	for id := range m.terms {
		if l.ClassOf(termID(id))&morph.Name != 0 {
			m.terms[id].roles = syntax.Weightless
		}
	}
	for _, word := range slices.Concat(g.StopWords, g.NonTargets) {
		m.terms[l.ID(word)].roles |= syntax.NonTarget
	}
	for _, e := range lexicon.Entries {
		m.addEntry(e)
	}
	if lexicon.Plain {
		for _, word := range g.StopWords {
			t := &m.terms[l.ID(word)]
			t.weight, t.forms, t.opinions = 0, 0, 0
		}
	} else {
		m.addCues()
		m.addTargetScores()
	}
	m.terms[unknown] = term{}
	if !m.settings.on(negatedPositive) {
		m.ignored |= morph.Negated
	}
	if !m.settings.on(withoutPositive) {
		m.ignored |= morph.Without
	}
	m.phrases, m.formWeights = flat.NewTable(m.phraseEntries), flat.NewTable(m.formEntries)
	for _, name := range m.names {
		m.phraseTexts.Append(name.text)
	}
	m.reader = learnt.NewReader(lexicon.Learnt, func(text string) termID {
		if id := l.ID(text); id != unknown {
			return id
		}
		return m.tokenised[text].id
	})
	return m.Model
}

func (m *builder) addEntry(e Entry) {
	id, form := m.addTerm(e.Term)
	if id == unknown {
		return
	}
	if e.Form != 0 {
		form = e.Form % formCount
	}
	t := &m.terms[id]
	// The forms that have a weight of their own keep what it says of them.
	covered := formsLike(form)&^t.forms | 1<<form
	if form == 0 && t.forms.has(Not) {
		covered &^= formsLike(Not)
	}
	if t.opinions &^= covered; !e.Context && e.Weight != 0 {
		t.opinions |= covered
	}
	if t.forms |= 1 << form; e.Override {
		t.overridden |= formsLike(form)
	}
	if form != 0 {
		m.formEntries = append(m.formEntries, entry{Key: formKey(id, form), Value: int32(e.Weight)})
		return
	}
	t.weight, t.roles = int32(e.Weight), t.roles&^syntax.Weightless
	if e.Weight == 0 && int(id) < m.language.LemmaCount() {
		t.roles |= syntax.Weightless
	}
}

// ofContentWords are the roles of verbs, nouns and adjectives. A word with any other names nothing.
const ofContentWords = syntax.LightVerb | syntax.Witnesses | syntax.Expectation | syntax.GivesRating | syntax.PolarIntensifier | syntax.NamesQuality | syntax.Foreign

func (m *builder) addCues() {
	for _, c := range m.grammar.Cues {
		kind := c.kind()
		if kind.setting != 0 {
			m.settings.weight[kind.setting], m.settings.present = c.Weight, m.settings.present|1<<kind.setting
			continue
		}
		id, _ := m.addTerm(c.Words)
		m.terms[id].roles = m.terms[id].roles&^syntax.Weightless | kind.role
		if c.Weight != 0 {
			m.terms[id].cueWeight = int32(c.Weight)
		}
		if kind.role&ofContentWords == 0 {
			m.terms[id].roles |= syntax.NonTarget
		}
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
			m.names = append(m.names, phraseName{})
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
	if !strings.HasSuffix(text, m.language.Lemma(last.Lemma)) {
		distance += len(text)
	}
	if d := &m.names[int(id)-m.language.LemmaCount()]; d.text == "" || distance < d.distance {
		d.text, d.distance, m.terms[id].needs = text, distance, needs
	}
}
