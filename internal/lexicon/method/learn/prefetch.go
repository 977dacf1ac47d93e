package learn

import "runtime"

// prefetch loads the rows from order[next] on into the CPU cache, a batch at a time. In shuffled order each row is
// a trip to memory, and in this loop those trips overlap. It only reads, so it changes no result.
func prefetch(order []int, next int, cellsOf func(row int) []cell) {
	const batch, cellsPerLine = 32, 8
	if next%batch != 0 {
		return
	}
	var rows [batch][]cell
	for k, row := range order[next:min(next+batch, len(order))] {
		rows[k] = cellsOf(row)
	}
	var sum int32
	for _, cells := range &rows {
		for at := 0; at < len(cells); at += cellsPerLine {
			sum += cells[at].index + cells[min(at+cellsPerLine, len(cells))-1].index
		}
	}
	runtime.KeepAlive(sum)
}
