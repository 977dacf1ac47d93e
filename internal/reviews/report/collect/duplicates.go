package collect

import (
	"hash/maphash"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// distinctiveWords is the length from which two customers are unlikely to write the same text.
const distinctiveWords = 5

// rowWords name a row's place in one export.
var rowWords delimited.Vocabulary = strings.Fields(`sira satir row index unnamed`)

// isIncidental reports whether a column says nothing of who wrote a review: a row's number, a count of votes, a reply.
func isIncidental(name string) bool {
	words := delimited.Words(name)
	return len(words) == 0 || rowWords.HasAny(words) || countWords.HasAny(words) || delimited.IsStaffName(name)
}

// fingerprint has the sum of the hashes of a row's text and cells, so that the order of the columns makes no difference.
type fingerprint struct {
	hash    uint64
	isShort bool
}

var textSeed, cellSeed, groupSeed = maphash.MakeSeed(), maphash.MakeSeed(), maphash.MakeSeed()

func fingerprintOf(text string) fingerprint {
	return fingerprint{maphash.String(textSeed, strings.TrimSpace(text)), isShort(text)}
}

func (f *fingerprint) addCell(cell string) { f.hash += maphash.String(cellSeed, cell) }

// markDuplicates marks each row that repeats the text and the other cells of an earlier one: a different name or number
// is a different customer. Many customers write "çok güzel", so a short text needs a date too.
func (b *Batch) markDuplicates() {
	seen := make(map[uint64]struct{}, len(b.rows))
	for i, r := range b.rows {
		if r.Excluded == report.Duplicate {
			r.Excluded = report.Counted
		}
		if r.Excluded != report.Counted || b.prints[i].isShort && !r.Date.HasDay() {
			continue
		}
		before := len(seen)
		if seen[b.prints[i].hash+maphash.String(groupSeed, r.Group)] = struct{}{}; len(seen) == before {
			r.Excluded = report.Duplicate
		}
	}
}

func isShort(text string) bool {
	words := 0
	for range strings.FieldsSeq(text) {
		if words++; words == distinctiveWords {
			return false
		}
	}
	return true
}
