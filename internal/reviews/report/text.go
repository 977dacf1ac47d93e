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

// longestPacked keeps a longer text in one piece, since finding a clause means going through the words before it.
const longestPacked = 4 << 10

// pack returns a Text that keeps no hold on the string.
func (s *Store) pack(text string) Text {
	out := binary.AppendUvarint(s.buffer[:0], uint64(len(text)))
	if len(text) > longestPacked {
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
	var out strings.Builder
	out.Grow(end - start)
	_, rest := cutVarint(t.packed)
	for at := 0; at < end; at++ {
		code, word := 0, ""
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
	n, size := binary.Uvarint([]byte(packed[:min(len(packed), binary.MaxVarintLen32)]))
	return int(n), packed[size:]
}
