package learnt

// lanes are up to four weights in one number, sixteen bits apart, so that one addition sums them all.
type lanes int64

const laneBits, laneCount = 16, 4

// lanesOf packs the first four of some weights.
func lanesOf(weights []int16) (l lanes) {
	for lane, weight := range weights[:min(len(weights), laneCount)] {
		l += lanes(weight) << (laneBits * lane)
	}
	return l
}

// addTo takes the lanes apart. A negative one has borrowed from the next.
func (l lanes) addTo(sums *[laneCount]int32) {
	const half = 0x0000_8000_8000_8000
	l += half
	sums[0] += int32(uint16(l)) - 1<<15
	sums[1] += int32(uint16(l>>laneBits)) - 1<<15
	sums[2] += int32(uint16(l>>(2*laneBits))) - 1<<15
	sums[3] += int32(l >> (3 * laneBits))
}

// compile puts the columns of some tables side by side in the lanes. Each table starts one lane after the one before.
func compile(idOf func(term string) int32, tables ...Table) weights {
	count := 0
	for _, t := range tables {
		count += t.Len()
	}
	rows := make([]slot, 0, count)
	for lane, t := range tables {
		t.eachKey(idOf, func(key Key, row []int16) { rows = append(rows, slot{key, lanesOf(row) << (laneBits * lane)}) })
	}
	return newWeights(rows, func(a, b lanes) lanes { return a + b })
}

// wideWeights is for a table with more columns than there are lanes.
type wideWeights struct {
	// starts has the place of each key's row. The first row is all zeros, for the keys that it lacks.
	starts weights
	rows   []lanes
	width  int64
}

// wideSums has the lanes of all a wide table's columns.
type wideSums [MostTopics / laneCount]lanes

func compileWide(idOf func(term string) int32, t Table) wideWeights {
	w := wideWeights{width: int64((len(t.Columns) + laneCount - 1) / laneCount)}
	w.rows = make([]lanes, w.width, int(w.width)*(1+t.Len()))
	starts := make([]slot, 0, t.Len())
	t.eachKey(idOf, func(key Key, row []int16) {
		starts = append(starts, slot{key, lanes(len(w.rows))})
		for ; len(row) > 0; row = row[min(len(row), laneCount):] {
			w.rows = append(w.rows, lanesOf(row))
		}
	})
	w.starts = newWeights(starts, func(earlier, later lanes) lanes {
		for i := range lanes(w.width) {
			w.rows[earlier+i] += w.rows[later+i]
		}
		return earlier
	})
	return w
}

// addTo adds the rows of some keys.
func (w *wideWeights) addTo(sums *wideSums, keys []Key) {
	var space [64]lanes
	starts := space[:0]
	for _, key := range keys {
		starts = append(starts, w.starts.slotOf(key).valueFor(key))
	}
	// The rows' first and last lanes come first, in a loop so short that the CPU fetches all the rows at once.
	var first, last lanes
	for _, start := range starts {
		first, last = first+w.rows[start], last+w.rows[int64(start)+w.width-1]
	}
	sums[0] += first
	if w.width == 1 {
		return
	}
	sums[w.width-1] += last
	middle := sums[1 : w.width-1]
	for _, start := range starts {
		for i, value := range w.rows[start+1:][:len(middle)] {
			middle[i] += value
		}
	}
}

// addTo takes the lanes apart.
func (s *wideSums) addTo(sums *[MostTopics]int32, columns int) {
	for i := 0; i < columns; i += laneCount {
		s[i/laneCount].addTo((*[laneCount]int32)(sums[i:]))
	}
}
