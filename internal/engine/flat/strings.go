package flat

import "unsafe"

// Strings is a list of texts, joined end to end.
type Strings struct {
	joined []byte
	ends   []uint32
}

// Append adds a text.
func (s *Strings) Append(text string) {
	s.joined = append(s.joined, text...)
	s.ends = append(s.ends, uint32(len(s.joined)))
}

// Len counts the texts.
func (s *Strings) Len() int { return len(s.ends) }

// At returns a text without a copy, which is safe since none ever changes.
func (s *Strings) At(i int32) string {
	var start uint32
	if i > 0 {
		start = s.ends[i-1]
	}
	text := s.joined[start:s.ends[i]]
	return unsafe.String(unsafe.SliceData(text), len(text))
}

// Transfer writes or reads the list.
func (s *Strings) Transfer(snapshot *Snapshot) {
	Slice(snapshot, &s.joined)
	Slice(snapshot, &s.ends)
}

// Dictionary numbers different texts, in the order in which they were added. The empty text is 0.
type Dictionary struct {
	texts Strings
	// slots is an open-addressing hash table of the numbers, at most half full.
	slots []int32
}

// NewDictionary has room for so many texts, and no more.
func NewDictionary(room int) Dictionary {
	return Dictionary{Strings{ends: make([]uint32, 1, 1+room)}, make([]int32, 2*room+1)}
}

// Add returns the number of a text, which it adds if it is new.
func (d *Dictionary) Add(text string) int32 {
	slot := d.slotOf(text)
	if *slot == 0 && text != "" {
		*slot = int32(d.texts.Len())
		d.texts.Append(text)
	}
	return *slot
}

// ID returns the number of a text, or 0.
func (d *Dictionary) ID(text string) int32 { return *d.slotOf(text) }

// Text is the reverse of ID.
func (d *Dictionary) Text(id int32) string { return d.texts.At(id) }

func (d *Dictionary) slotOf(text string) *int32 {
	var hash uint64
	for i := range len(text) {
		hash = (hash + uint64(text[i])) * Spread
	}
	for at := int(hash >> 32 * uint64(len(d.slots)) >> 32); ; at = (at + 1) % len(d.slots) {
		if id := d.slots[at]; id == 0 || d.texts.At(id) == text {
			return &d.slots[at]
		}
	}
}

// Transfer writes or reads the dictionary.
func (d *Dictionary) Transfer(s *Snapshot) {
	d.texts.Transfer(s)
	Slice(s, &d.slots)
}
