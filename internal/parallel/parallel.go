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
	// Batches keep the counter cold when there are many small items.
	batch := 1 + len(items)/256
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() {
			for end := int(next.Add(int64(batch))); end-batch < len(items); end = int(next.Add(int64(batch))) {
				for i := end - batch; i < min(end, len(items)); i++ {
					results[i] = f(items[i])
				}
			}
		})
	}
	workers.Wait()
	return results
}

// Do runs some tasks, which it starts in order.
func Do(tasks ...func()) {
	Map(tasks, func(task func()) struct{} {
		task()
		return struct{}{}
	})
}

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
