package engine

// table is a hash table from non-zero keys to int32. Scoring looks one up for
// most pairs of words, where the built-in map would take a third of its time.
type table struct {
	slots []slot
	used  int
}

type slot struct {
	key   uint64
	value int32
}

func newTable(capacity int) table {
	size := 16
	for size < 2*capacity {
		size *= 2
	}
	return table{slots: make([]slot, size)}
}

func (t *table) find(key uint64) *slot {
	mask := uint64(len(t.slots) - 1)
	for i := key * goldenRatio >> 32; ; i++ {
		if s := &t.slots[i&mask]; s.key == key || s.key == 0 {
			return s
		}
	}
}

func (t *table) get(key uint64) (int32, bool) {
	s := t.find(key)
	return s.value, s.key != 0
}

func (t *table) put(key uint64, value int32) {
	if 2*t.used >= len(t.slots) {
		old := t.slots
		*t = newTable(len(old))
		for _, s := range old {
			if s.key != 0 {
				t.put(s.key, s.value)
			}
		}
	}
	s := t.find(key)
	if s.key == 0 {
		t.used++
	}
	*s = slot{key, value}
}

// goldenRatio spreads a key's bits over the high ones when multiplied in.
const goldenRatio = 0x9e3779b97f4a7c15
