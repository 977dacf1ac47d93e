package flat_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine/flat"
)

func TestTableAgreesWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []int{0, 1, 2, 40, 3000} {
		var entries []flat.Entry[int]
		lastFirst := map[uint64][]int{}
		for i := range size {
			key := 1 + random.Uint64N(uint64(2*size))
			entries = append(entries, flat.Entry[int]{Key: key, Value: i + 1})
			lastFirst[key] = slices.Insert(lastFirst[key], 0, i+1)
		}
		table := flat.NewTable(entries)
		for key := uint64(1); key < uint64(4*size+10); key++ {
			want := lastFirst[key]
			var all []int
			for value := range table.All(key) {
				all = append(all, *value)
			}
			if !slices.Equal(all, want) || table.Get(key) != append(want, 0)[0] {
				t.Fatalf("%d entries, key %d: All %v, Get %d; want %v", size, key, all, table.Get(key), want)
			}
		}
	}
}
