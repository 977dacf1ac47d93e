package findings

import (
	"maps"
	"slices"
)

// Compact is Encode for a download, and gzips to about two thirds. The features come without their weights, and a last
// line has three columns: each feature's number of weights, the steps between their classes, and their tenths.
// A number is one character, counted from the space; a negative tenth is odd.
func (c Catalogue) Compact() []byte {
	bare := c
	bare.Weights = make(map[Feature][]Weight, len(c.Weights))
	var counts, steps, tenths []rune
	for _, feature := range c.features() {
		weights := slices.SortedFunc(slices.Values(c.Weights[feature]), func(a, b Weight) int { return int(a.Class - b.Class) })
		bare.Weights[feature], counts = nil, append(counts, ' '+rune(len(weights)))
		last := int16(0)
		for _, w := range weights {
			t := rune(w.Tenths)
			steps, tenths, last = append(steps, ' '+rune(w.Class-last)), append(tenths, ' '+max(2*t, -2*t-1)), w.Class
		}
	}
	return append(bare.Encode(), "\t"+string(counts)+"\t"+string(steps)+"\t"+string(tenths)+"\n"...)
}

func (c Catalogue) features() []Feature {
	return slices.SortedFunc(maps.Keys(c.Weights), func(a, b Feature) int { return slices.Compare(a[:], b[:]) })
}

// decodeColumns gives the features their weights.
func (c Catalogue) decodeColumns(features []Feature, counts, steps, tenths []rune) error {
	if len(counts) != len(features) || len(steps) != len(tenths) {
		return errMalformed
	}
	at, all := 0, make([]Weight, len(steps))
	for i, feature := range features {
		first, class := at, 0
		for range counts[i] - ' ' {
			if at == len(all) || steps[at] < ' ' {
				return errMalformed
			}
			if class += int(steps[at] - ' '); class >= FirstIssue+len(c.Issues) {
				return errMalformed
			}
			t := tenths[at] - ' '
			all[at] = Weight{int16(class), int16(t>>1 ^ -(t & 1))}
			at++
		}
		c.Weights[feature] = all[first:at:at]
	}
	return nil
}
