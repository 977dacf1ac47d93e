package report

// series counts, for each period of a timeline, the reviews that have some trait.
type series []Share

// window is the periods of a series from first to last, set against the others.
type window struct {
	first, last int
	rose        bool
	// lasting windows run to the end of the series.
	lasting bool
	p       float64
}

// longestSpike is the most periods that a passing rise is looked for in.
const longestSpike = 3

func (s series) sum(first, last int) (total Share) {
	for _, period := range s[first : last+1] {
		total.Count, total.Of = total.Count+period.Count, total.Of+period.Of
	}
	return total
}

func (s series) total() Share { return s.sum(0, len(s)-1) }

// pValue is the p-value of a window's share, in its own direction.
func (s series) pValue(w window) float64 {
	return pValueOf(w.rose, s.sum(w.first, w.last), s.total())
}

func pValueOf(rose bool, part, whole Share) float64 {
	if rose {
		return pValueAbove(part, whole)
	}
	return pValueBelow(part, whole)
}

// scan returns the window with the smallest p-value, and the number of tests that it took to find.
// It tries a rise and a fall from each period onwards, and a rise in each short run of periods.
func (s stratified) scan() (best window, tests int) {
	var filled []int
	for i, period := range s.pooled {
		if period.Of > 0 {
			filled = append(filled, i)
		}
	}
	best.p = 1
	bestStatistic := 0.0
	try := func(w window, part Share) {
		tests++
		var statistic float64
		w.p, statistic = s.test(w, part)
		// A spike at the start is the same table as a fall after it. Rounding must not choose between them.
		if w.p < best.p*(1-1e-6) || w.p == 0 && statistic > bestStatistic*(1+1e-9) {
			best, bestStatistic = w, statistic
		}
	}
	for length := 1; len(filled) > 2 && length <= min(longestSpike, max(1, len(filled)/4)); length++ {
		for i := range len(filled) - length + 1 {
			first, last := filled[i], filled[i+length-1]
			try(window{first: first, last: last, rose: true}, s.pooled.sum(first, last))
		}
	}
	var onwards Share
	for i := len(filled) - 1; i > 0; i-- {
		first, last := filled[i], filled[len(filled)-1]
		onwards.Count, onwards.Of = onwards.Count+s.pooled[first].Count, onwards.Of+s.pooled[first].Of
		for _, rose := range []bool{true, false} {
			try(window{first: first, last: last, rose: rose, lasting: first < last}, onwards)
		}
	}
	return best, tests
}
