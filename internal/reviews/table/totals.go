package table

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

var (
	totalWords delimited.Vocabulary = strings.Fields(`toplam toplami total totals subtotal`)
	// summaryWords are all that a row of totals may say in the column of reviews.
	summaryWords = append(delimited.Vocabulary(strings.Fields(`genel ara grand ortalama average adet sayisi count yorum review reviews kayit rows puan`)), totalWords...)
)

// isTotals spots "Toplam, 120, 4.2" under a table, and "Moda Toplam" with a count under a group.
func isTotals(record *Record) bool {
	const longest = 32
	if len(record.Text) > longest || !slices.ContainsFunc(record.cells, mayBeTotal) || !summaryWords.HasAll(delimited.Words(record.Text)) {
		return false
	}
	_, counted := delimited.Number(record.Text)
	return slices.ContainsFunc(record.cells, func(cell string) bool {
		words := delimited.Words(cell)
		return totalWords.HasAny(words) && (counted || summaryWords.HasAll(words))
	})
}

// mayBeTotal saves splitting every short review into words.
func mayBeTotal(cell string) bool {
	return strings.Contains(cell, "opla") || strings.Contains(cell, "OPLA") || strings.Contains(cell, "otal") || strings.Contains(cell, "OTAL")
}
