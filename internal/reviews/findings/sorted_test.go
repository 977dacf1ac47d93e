package findings

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSortingInRunsIsAStableSort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	clauses := make(List, 3000)
	for i := range clauses {
		clauses[i] = Clause{Review: i, Kind: []Kind{Complaint, Praise}[random.IntN(2)], Topic: "ab"[random.IntN(2):]}
		for range random.IntN(7) {
			clauses[i].Text += []string{"a", "ç", "\x00"}[random.IntN(3)]
		}
	}
	var got List
	places := make([]place, len(clauses))
	for i, c := range sorted(clauses, places) {
		if got = append(got, c); places[i] != (place{uint32(c.Review), uint32(c.Review)}) {
			t.Fatalf("clause %d has the place %v", c.Review, places[i])
		}
	}
	if slices.SortStableFunc(clauses, func(a, b Clause) int { return compare(&a, &b) }); !slices.Equal(got, clauses) {
		t.Error("the orders differ")
	}
}
