package score

import (
	"slices"
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// leastScore is that of a thing that an answer only names.
const leastScore = engine.One / 2

// onSide turns what the engine found in an answer into opinions of the given side, and adds one for each thing
// that it only names. A clause that says "nothing" has none, and "her şey güzeldi" keeps its own side.
func onSide(language *engine.Language, text string, found []engine.Opinion, side table.Side) (opinions []engine.Opinion) {
	give := func(o engine.Opinion) {
		o.Label, o.Score = engine.Positive, max(o.Score.Abs(), leastScore)
		if side == delimited.Disliked {
			o.Label, o.Score = engine.Negative, -o.Score
		}
		opinions = append(opinions, o)
	}
	var unplaced []engine.Span
	for _, clause := range clausesOf(text) {
		said, own := text[clause.Start:clause.End], 0
		for own < len(found) && found[own].TermSpan.Start < clause.End {
			own++
		}
		words, inClause := delimited.Words(said), found[:own]
		if found = found[own:]; saysNothing(words) || side == delimited.Disliked && saysAllIsWell(words) {
			continue
		}
		judges := !wishWords.HasAny(words) && !allWords.HasAll(words) // a bare "her şey" only names
		for _, o := range inClause {
			if o.Topic == engine.OverallTopic && o.Label.Sign() == -int(side) && judges || o.Label == engine.Request && side == delimited.Liked {
				opinions = append(opinions, o)
			} else {
				give(o)
			}
		}
		topic := language.TopicOf(said)
		isListed := func(o engine.Opinion) bool { return o.Topic == topic }
		switch {
		case len(inClause) > 0 && (len(words) > 1 || topic == engine.OtherTopic || slices.ContainsFunc(inClause, isListed)):
		case len(found) > 0 && found[0].Start <= clause.Start && slices.ContainsFunc(found[:min(len(found), 8)], isListed): // oda ve banyo kirliydi
		case topic == engine.OtherTopic:
			unplaced = append(unplaced, clause)
		default:
			give(engine.Opinion{Span: clause, TermSpan: clause, Topic: topic})
		}
	}
	if len(unplaced) > 0 && !slices.ContainsFunc(opinions, func(o engine.Opinion) bool { return o.Label.Sign() == int(side) }) {
		give(engine.Opinion{Span: unplaced[0], TermSpan: unplaced[0], Topic: engine.OtherTopic})
	}
	slices.SortStableFunc(opinions, func(a, b engine.Opinion) int { return a.Start - b.Start })
	return opinions
}

var (
	conjunctions = strings.Fields(`ve ama fakat ancak`)
	// wishWords turn praise of the whole into a wish: "daha iyi olabilirdi".
	wishWords delimited.Vocabulary = strings.Fields(`daha keske olabilir- olmali- olsa-`)
	allWords  delimited.Vocabulary = strings.Fields(`her sey hersey hepsi gayet bence`)
	wellWords delimited.Vocabulary = strings.Fields(`yolunda- yerinde- tamam- yeterli- ok okey-`)
	// An answer says "nothing" if it has one of denials, and no other words than fillers.
	denials delimited.Vocabulary = strings.Fields(`
		yok yoktu yoktur hic hicbir- hicbisey- hayir olmadi bulamadi- bulunmuyor bulunmamaktadir yasamadi- gormedi- gelmiyor none nothing na n`)
	fillers = append(delimited.Vocabulary(strings.Fields(`
		bir bi sey- birsey- bisey- herhangi pek simdilik bence aklima soyleyecek diyecek yorum- a yan yani yon yonu taraf- nokta durum
		begen- sevme- hosuma gitmeyen olumlu olumsuz- kotu sorun- problem- sikinti- sikayet- eksik- eksi eksisi arti artisi kusur-`)), denials...)
)

func saysNothing(words []string) bool {
	return len(words) == 0 || denials.HasAny(words) && fillers.HasAll(words) && !slices.ContainsFunc(words, isRefusal)
}

// saysAllIsWell knows the contentment that has no word of praise: "her şey yolundaydı".
func saysAllIsWell(words []string) bool {
	return len(words) > 1 && wellWords.Has(words[len(words)-1]) && allWords.HasAll(words[:len(words)-1])
}

// isRefusal tells "hiç beğenmedim" from "beğenmediğim bir şey yok".
func isRefusal(word string) bool {
	return word == "begenmedim" || word == "begenmedik" || word == "sevmedim"
}

// clausesOf splits an answer at punctuation and conjunctions.
func clausesOf(text string) (clauses []engine.Span) {
	at, open := 0, false
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(stops, r) }) {
		start := at + strings.Index(text[at:], word)
		open = open && !strings.ContainsAny(text[at:start], stops)
		switch at = start + len(word); {
		case slices.Contains(conjunctions, strings.ToLower(word)):
			open = false
		case open:
			clauses[len(clauses)-1].End = at
		default:
			clauses, open = append(clauses, engine.Span{Start: start, End: at}), true
		}
	}
	return clauses
}

const stops = ".,;!?\n"
