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
	for i, c := range sorted(clauses) {
		if got = append(got, c); c.Review != i {
			t.Fatalf("clause %d has the index %d", c.Review, i)
		}
	}
	if slices.SortStableFunc(clauses, func(a, b Clause) int { return compare(&a, &b) }); !slices.Equal(got, clauses) {
		t.Error("the orders differ")
	}
}
