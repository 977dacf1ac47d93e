package learn

import (
	"cmp"
	"slices"

	"github.com/duygu-lexicon/duygu/internal/engine/learnt"
)

// numbering gives each key an index as it comes, and counts its uses.
type numbering struct {
	indexes map[learnt.Key]int32
	uses    []int32
}

func (n *numbering) count(key learnt.Key, uses int) int32 {
	index, known := n.indexes[key]
	if !known {
		if n.indexes == nil {
			n.indexes = map[learnt.Key]int32{}
		}
		index, n.uses = int32(len(n.uses)), append(n.uses, 0)
		n.indexes[key] = index
	}
	n.uses[index] += int32(uses)
	return index
}

// keepCommon returns the keys that have enough uses, the commonest first, and leaves the rows with only those, numbered anew.
func (n *numbering) keepCommon(enough int, rows [][]cell) []learnt.Key {
	var common []int32
	for index, uses := range n.uses {
		if int(uses) >= enough {
			common = append(common, int32(index))
		}
	}
	slices.SortFunc(common, func(a, b int32) int { return cmp.Or(cmp.Compare(n.uses[b], n.uses[a]), cmp.Compare(a, b)) })
	// Places count from 1, and a rare key has none.
	keys, places := make([]learnt.Key, len(common)), make([]int32, len(n.uses))
	for i, index := range common {
		places[index] = int32(i + 1)
	}
	for key, index := range n.indexes {
		if places[index] > 0 {
			keys[places[index]-1] = key
		}
	}
	for i, row := range rows {
		rows[i] = row[:0]
		for _, c := range row {
			if places[c.index] > 0 {
				rows[i] = append(rows[i], cell{places[c.index] - 1, c.value})
			}
		}
	}
	return keys
}
