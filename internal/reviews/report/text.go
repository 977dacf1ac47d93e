package report

import (
	"encoding/binary"
	"strings"
)

// Text is a review's text, packed into about a third of its size, since a report holds every one.
//
// The bytes are varints: the text's length, and then a code for each word between spaces. An even code
// is twice the word's number in the vocabulary. An odd one is twice its length plus one, and the word follows.
type Text struct {
	vocabulary *Vocabulary
	packed     string
}

// Vocabulary numbers the first words that it meets, among which are the common ones. Its zero value is ready to use.
type Vocabulary struct {
	words   []string
	numbers map[string]int
	buffer  []byte
}

// These bound a vocabulary's own memory.
const mostWords, longestWord = 1 << 17, 40

// Pack returns a Text that keeps no hold on the string.
func (v *Vocabulary) Pack(text string) Text {
	if v.numbers == nil {
		v.numbers = map[string]int{}
	}
	out := binary.AppendUvarint(v.buffer[:0], uint64(len(text)))
	for word := range strings.SplitSeq(text, " ") {
		number, known := v.numbers[word]
		if !known && len(v.words) < mostWords && len(word) <= longestWord {
			number, known, v.words = len(v.words), true, append(v.words, strings.Clone(word))
			v.numbers[v.words[number]] = number
		}
		if known {
			out = binary.AppendUvarint(out, uint64(2*number))
		} else {
			out = append(binary.AppendUvarint(out, uint64(2*len(word)+1)), word...)
		}
	}
	v.buffer = out
	return Text{v, string(out)}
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
			word = t.vocabulary.words[code/2]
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
