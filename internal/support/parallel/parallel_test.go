package parallel_test

import (
	"slices"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/support/parallel"
)

func TestMapKeepsOrderAtAnySize(t *testing.T) {
	for _, size := range []int{0, 1, 255, 256, 1001} {
		items, want := make([]int, size), make([]int, size)
		for i := range items {
			items[i], want[i] = i, -i-1
		}
		if got := parallel.Map(items, func(i int) int { return -i - 1 }); !slices.Equal(got, want) {
			t.Errorf("%d items: got %v", size, got)
		}
	}
}

func TestStartRunsOnceAndBeforeItIsWaitedFor(t *testing.T) {
	started, runs := make(chan bool), 0
	wait := parallel.Start(func() int {
		runs++
		close(started)
		return runs
	})
	<-started
	if first, second := wait(), wait(); first != 1 || second != 1 {
		t.Errorf("got %d and then %d", first, second)
	}
}
