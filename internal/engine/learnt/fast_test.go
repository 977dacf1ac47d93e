package learnt

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine/syntax"
	"github.com/duygu-lexicon/duygu/internal/engine/topics"
)

func termNamed(id int32) string {
	if id == 0 {
		return ""
	}
	return "t" + strconv.Itoa(int(id))
}

func idNamed(term string) int32 {
	id, _ := strconv.Atoi(term[1:])
	return int32(id)
}

// plainTable is a Table beside the same weights in a map.
type plainTable struct {
	Table
	rows map[Key][]int32
}

// randomTable gives about half of some keys a row. A key that is repeated may get several.
func randomTable(random *rand.Rand, columns []string, keys []Key) plainTable {
	t := plainTable{Table{Columns: columns}, map[Key][]int32{}}
	for _, key := range keys {
		if random.IntN(2) == 0 {
			continue
		}
		if t.rows[key] == nil {
			t.rows[key] = make([]int32, len(columns))
		}
		row := make([]int16, len(columns))
		for i := range row {
			row[i] = int16(random.IntN(2) * (random.IntN(201) - 100))
			t.rows[key][i] += int32(row[i])
		}
		t.Add(key.Feature(termNamed), row...)
	}
	return t
}

func (t plainTable) sum(keys []Key) []int32 {
	sums := make([]int32, len(t.Columns))
	for _, key := range keys {
		for i, weight := range t.rows[key] {
			sums[i] += weight
		}
	}
	return sums
}

// randomPassage has a sentence for each clause.
func randomPassage(random *rand.Rand, clauses int) *Passage {
	p := &Passage{Judgements: make([]Judgement, clauses)}
	classes := []syntax.Class{syntax.Function, syntax.FiniteVerb, syntax.Adjective, syntax.Noun}
	for range clauses {
		first := len(p.Words)
		for range 1 + random.IntN(8) {
			p.Words = append(p.Words, syntax.Word{Term: random.Int32N(300), Length: 1, Class: classes[random.IntN(len(classes))], IsNegated: random.IntN(9) == 0})
		}
		p.Clauses = append(p.Clauses, syntax.Clause{Range: syntax.Range{First: first, Last: len(p.Words) - 1}, Predicate: len(p.Words) - 1})
	}
	return p
}

func TestAPerfectHashAgreesWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range []int{0, 1, 2, 3, 7, 100, 100_000} {
		keys := make([]Key, size)
		for i := range keys {
			keys[i] = wordPair.ofTwo(number(random.IntN(500)), number(random.IntN(500)))
		}
		plain := randomTable(random, []string{"yes"}, keys)
		w := compile(idNamed, plain.Table)
		for i := range keys {
			if got, want := w.sum(keys[i:i+1]), lanes(plain.sum(keys[i : i+1])[0]); got != want {
				t.Fatalf("among %d keys, %x has %d, want %d", size, keys[i], got, want)
			}
		}
	}
}

func TestJudgingSumsTheFeaturesThatTrainingSees(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	p := randomPassage(random, 200)
	wordsOf := func(n int) []Key { return p.AppendWordFeatures(nil, &p.Clauses[n], p.Clauses[n].Range) }
	var ofWords, ofClauses []Key
	for n := range p.Clauses {
		ofWords, ofClauses = append(ofWords, wordsOf(n)...), p.AppendClauseFeatures(ofClauses, n)
	}
	leans, kinds := randomTable(random, LeanColumns, ofWords), randomTable(random, KindNames, slices.Concat(ofWords, ofClauses))
	NewReader(Tables{Leans: leans.Table, Kinds: kinds.Table}, idNamed).Judge(p)
	for n, got := range p.Judgements {
		lean, odds := leans.sum(wordsOf(n))[0], kinds.sum(p.AppendClauseFeatures(wordsOf(n), n))
		if got.Lean != lean || !slices.Equal(got.Odds[1:], odds) {
			t.Fatalf("clause %d has %d and %v, want %d and %v", n, got.Lean, got.Odds[1:], lean, odds)
		}
	}
}

func TestTopicsSumTheFeaturesThatTrainingSees(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for count := 1; count <= MostTopics; count++ {
		p := randomPassage(random, 1)
		p.Judgements[0].Odds[Praise] = 1
		features := func(skip []syntax.Range) []Key { return p.AppendTopicFeatures(nil, 0, Praise, 0, skip) }
		review := p.AppendReviewFeatures(nil)
		plain := randomTable(random, slices.Repeat([]string{topics.Other}, count), slices.Concat(review, features(nil), features(nil)))
		r := NewReader(Tables{Topics: plain.Table}, idNamed)
		for _, skip := range [][]syntax.Range{nil, {{First: 1, Last: 2}}} {
			want := plain.sum(features(skip))
			for i, sum := range plain.sum(review) {
				want[i] += sum * ReviewShare(len(review)) / Unit
			}
			got := r.TopicSums(new([MostTopics]int32), p, 0, 0, skip)
			if !slices.Equal(got, want) || Likeliest(got) != slices.Index(want, slices.Max(want)) {
				t.Fatalf("%d topics: got %v, the likeliest at %d, want %v", count, got, Likeliest(got), want)
			}
		}
	}
}

func TestADamagedRowIsFound(t *testing.T) {
	for weights, want := range map[string]int{"": -1, "-32768,32767": -1, ",5,": -1, "32768": 1, "99999999999999999999": 1, "1,2,3": 1, "x": 1, "1-": 1, "-": 1, "--1": 1, "1.5": 1} {
		if got := TableOf([]string{"a", "b"}, []byte("always\nword\tiyi\t\t"+weights+"\n")).FirstDamaged(); got != want {
			t.Errorf("%q: got row %d, want %d", weights, got, want)
		}
	}
}
