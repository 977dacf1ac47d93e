package flat_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine/flat"
)

type tables struct {
	name   string
	count  int32
	none   []uint16
	words  flat.Dictionary
	scores flat.Table[int32]
}

func (t *tables) transfer(s *flat.Snapshot) {
	s.String(&t.name)
	flat.Value(s, &t.count)
	flat.Slice(s, &t.none)
	t.words.Transfer(s)
	t.scores.Transfer(s)
}

func someTables() []byte {
	t := tables{name: "küçük", count: 3, words: flat.NewDictionary(2), scores: flat.NewTable([]flat.Entry[int32]{{Key: 7, Value: -5}})}
	t.words.Add("iyi")
	t.words.Add("kötü")
	return flat.Write(t.transfer)
}

func TestASnapshotKeepsEverything(t *testing.T) {
	var got tables
	if !flat.Read(someTables(), got.transfer) {
		t.Fatal("it was refused")
	}
	if got.name != "küçük" || got.count != 3 || len(got.none) != 0 || got.words.ID("kötü") != 2 || got.words.Text(1) != "iyi" || got.scores.Get(7) != -5 {
		t.Errorf("it came back as %+v", got)
	}
}

func TestASnapshotOfOtherArraysIsRefused(t *testing.T) {
	data := someTables()
	for n := range data {
		if flat.Read(data[:n], new(tables).transfer) {
			t.Fatalf("%d of %d bytes were accepted", n, len(data))
		}
	}
	if flat.Read(slices.Concat(data, data), new(tables).transfer) {
		t.Error("more arrays were accepted")
	}
	if flat.Read(flat.Write(func(s *flat.Snapshot) { flat.Value(s, new(int32)) }), func(s *flat.Snapshot) { flat.Value(s, new(int16)) }) {
		t.Error("items of another size were accepted")
	}
}

func TestItemsWithPointersOrPaddingAreNotWritten(t *testing.T) {
	for name, transfer := range map[string]func(*flat.Snapshot){
		"a string": func(s *flat.Snapshot) { flat.Value(s, new(string)) },
		"an int":   func(s *flat.Snapshot) { flat.Value(s, new(int)) },
		"padding":  func(s *flat.Snapshot) { flat.Value(s, new(flat.Entry[int16])) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("it was written")
				}
			}()
			flat.Write(transfer)
		})
	}
}

func TestADictionaryAgreesWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, room := range []int{0, 1, 2, 3000} {
		d, ids := flat.NewDictionary(room), map[string]int32{"": 0}
		for range room {
			text := strconv.Itoa(random.IntN(2 * room))[1:]
			if _, seen := ids[text]; !seen {
				ids[text] = int32(len(ids))
			}
			if got := d.Add(text); got != ids[text] || d.Text(got) != text {
				t.Fatalf("%q is added as %d, want %d", text, got, ids[text])
			}
		}
		for n := range 2*room + 10 {
			if text := strconv.Itoa(n); d.ID(text) != ids[text] {
				t.Fatalf("%q is %d, want %d", text, d.ID(text), ids[text])
			}
		}
	}
}
