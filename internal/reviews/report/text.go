package report

import (
	"encoding/binary"
	"strings"
)

// Text is a review's text, packed into about a third of its size, since a report holds every one.
//
// The bytes are varints: the text's length, and then a code for each word between spaces. An even code
// is twice the word's number in the store. An odd one is twice its length plus one, and the word follows.
type Text struct {
	store  *Store
	packed string
}

// A store numbers the first words that it meets, among which are the common ones.
const mostWords, longestWord = 1 << 17, 40

// A text stays in one piece, which is quicker to read, if it is among a store's first bytes. So does a long one,
// since finding a clause means going through the words before it.
const firstPacked, longestPacked = 8 << 20, 4 << 10

// pack returns a Text that keeps no hold on the string.
func (s *Store) pack(text string) Text {
	out := binary.AppendUvarint(s.buffer[:0], uint64(len(text)))
	if s.size += len(text); s.size < firstPacked || len(text) > longestPacked {
		return Text{s, string(binary.AppendUvarint(out, uint64(2*len(text)+1))) + text}
	}
	for word := range strings.SplitSeq(text, " ") {
		number, known := s.words.numbers[word]
		if !known && len(s.words.all) < mostWords && len(word) <= longestWord {
			number, known = s.words.add(strings.Clone(word)), true
		}
		if known {
			out = binary.AppendUvarint(out, uint64(2*number))
		} else {
			out = append(binary.AppendUvarint(out, uint64(2*len(word)+1)), word...)
		}
	}
	s.buffer = out
	return Text{s, string(out)}
}

// Len is the length of the text in bytes.
func (t Text) Len() int {
	length, _ := cutVarint(t.packed)
	return length
}

func (t Text) String() string { return t.Slice(0, t.Len()) }

// Slice returns the bytes of the text from start up to end.
func (t Text) Slice(start, end int) string {
	length, rest := cutVarint(t.packed)
	if code, whole := cutVarint(rest); code == 2*length+1 {
		return whole[start:end]
	}
	var out strings.Builder
	out.Grow(end - start)
	for at := 0; at < end; at++ {
		var code int
		var word string
		if code, rest = cutVarint(rest); code%2 == 0 {
			word = t.store.words.all[code/2]
		} else {
			word, rest = rest[:code/2], rest[code/2:]
		}
		if at+len(word) > start {
			out.WriteString(word[max(start-at, 0):min(end-at, len(word))])
		}
		if at += len(word); start <= at && at < end {
			out.WriteByte(' ')
		}
	}
	return out.String()
}

func cutVarint(packed string) (value int, rest string) {
	for i := range len(packed) {
		if value |= int(packed[i]&0x7f) << (7 * i); packed[i] < 0x80 {
			return value, packed[i+1:]
		}
	}
	return 0, ""
}
