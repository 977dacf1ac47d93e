// Package parallel spreads work over the cores, with results that do not depend on their number.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Map returns f of each item, in order.
func Map[T, R any](items []T, f func(T) R) []R {
	results := make([]R, len(items))
	Each(len(items), func(i int) { results[i] = f(items[i]) })
	return results
}

// Each calls f with each number below count.
func Each(count int, f func(i int)) {
	// Batches keep the counter cold when there are many small items.
	batch := 1 + count/256
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), count) {
		workers.Go(func() {
			for end := int(next.Add(int64(batch))); end-batch < count; end = int(next.Add(int64(batch))) {
				for i := end - batch; i < min(end, count); i++ {
					f(i)
				}
			}
		})
	}
	workers.Wait()
}

// Do runs some tasks, which it starts in order.
func Do(tasks ...func()) { Each(len(tasks), func(i int) { tasks[i]() }) }

// Start runs f beside its caller. The function that it returns waits for the result.
func Start[R any](f func() R) (wait func() R) {
	wait = sync.OnceValue(f)
	go wait()
	return wait
}

// StartValues is Start for a function that may fail.
func StartValues[R any](f func() (R, error)) (wait func() (R, error)) {
	wait = sync.OnceValues(f)
	go wait() //nolint:errcheck // Whoever waits gets the error.
	return wait
}
