package engine

import (
	"strings"

	"github.com/duygu-lexicon/duygu/internal/engine/morph"
)

// settle decides the few readings that depend on the word before or after.
func (s *scanner) settle() {
	tokens := s.tokens
	for i := range tokens {
		t := &tokens[i]
		if s.plain && s.lemmas[t.lemma].startsRespelt {
			s.respell(t, s.following(tokens, i))
		}
		if t.marks.Has(morph.OrVerbalNoun) && s.lemmas[s.following(tokens, i).lemma].takesVerbalNoun {
			t.marks = t.marks&^(morph.Negated|morph.Finite) | morph.VerbalNoun
		}
		// A name's capital is no accident if it is not the sentence's first, or comes before another, as in Mert Bey.
		if t.marks.Has(listedName) && (!t.marks.Has(startsSentence) || s.following(tokens, i).marks.Has(capitalised)) {
			t.lemma, t.marks = unknown, t.marks&scannerMarks
		}
	}
}

// following returns the next token of the clause, or an empty one.
func (s *scanner) following(tokens []token, i int) *token {
	if i+1 == len(tokens) || tokens[i+1].marks.Has(startsClause) {
		return &s.nothing
	}
	return &tokens[i+1]
}

func (s *scanner) respell(first, next *token) {
	if to, ok := s.respelt[[2]lemmaID{first.lemma, next.lemma}]; ok {
		first.lemma, next.lemma = to[0], to[1]
	}
}

// learnNeighbours prepares what settle needs.
func (l *Language) learnNeighbours() {
	l.names, l.mayBeName = make(map[string]bool, len(l.grammar.Names)), make([]bool, len(l.lemmas))
	for _, name := range l.grammar.Names {
		l.names[name] = true
		for _, plain := range [...]bool{false, true} {
			if r := l.analyser.Likeliest(name, plain); r.Cost != morph.Impossible {
				l.mayBeName[l.lemmaOf[r.Stem]] = true
			}
		}
	}
	for _, cue := range l.grammar.Cues {
		if id := l.ids[cue.Words]; id != unknown && cue.kind().role == afterVerbalNoun {
			l.lemmas[id].takesVerbalNoun = true
		}
	}

	// Without its accents sik is more often sık, "frequent", than şık, "elegant".
	// A spelling of two words, such as "sik bir" for "şık bir", lets the neighbour decide.
	respelt := map[[2]lemmaID][2]lemmaID{}
	for _, spelling := range l.grammar.Spellings {
		if !strings.Contains(spelling.From, " ") {
			continue
		}
		from, to := l.Read(spelling.From).tokens, l.readTerm(spelling.To)
		if len(from) == 2 && len(to) == 2 && from[0].lemma != unknown && from[1].lemma != unknown {
			respelt[[2]lemmaID{from[0].lemma, from[1].lemma}] = [2]lemmaID{to[0].lemma, to[1].lemma}
			l.lemmas[from[0].lemma].startsRespelt = true
		}
	}
	l.respelt = respelt
}
