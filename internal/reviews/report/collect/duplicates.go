package collect

import (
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

// markDuplicates marks each row that repeats the text and the other cells of an earlier one: a different name or number
// is a different customer. Many customers write "çok güzel", so a short text needs a date too.
func (b *Batch) markDuplicates() {
	type key struct {
		text, group string
		cells       uint64
	}
	seen := make(map[key]struct{}, len(b.rows))
	for i := range b.rows {
		r := &b.rows[i]
		if r.Excluded == report.Duplicate {
			r.Excluded = ""
		}
		if r.Excluded != "" || isShort(r.Text) && !r.Date.HasDay() {
			continue
		}
		k, before := key{strings.TrimSpace(r.Text), r.Group, b.cellHashes[i]}, len(seen)
		if seen[k] = struct{}{}; len(seen) == before {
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
