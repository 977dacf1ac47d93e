package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

// BenchmarkKinds reads the same rows from each kind of file, and copies the workbook with two new columns.
func BenchmarkKinds(b *testing.B) {
	var csv, objects strings.Builder
	csv.WriteString("no;ürün;yorum;puan\n")
	for i := range 20_000 {
		text := fmt.Sprint("Ürün çok güzel ama kargo ", i*7919%1000, " gün geç geldi ve kutu ezilmişti, yine de tavsiye ederim")
		fmt.Fprintf(&csv, "%d;Kazak %d;%s;%d\n", i, i%300, text, i%5+1)
		fmt.Fprintf(&objects, `{"no":%d,"ürün":"Kazak %d","yorum":%+q,"puan":%d}`+"\n", i, i%300, text, i%5+1)
	}
	book := must(scored("a.csv", csv.String(), false))
	for _, file := range [][2]string{{"a.csv", csv.String()}, {"a.jsonl", objects.String()}, {"a.xlsx", book}} {
		b.Run(file[0], func(b *testing.B) {
			for b.Loop() {
				must(texts(file[0], file[1], table.Options{}))
			}
		})
	}
	b.Run("a.xlsx copied", func(b *testing.B) {
		for b.Loop() {
			must(scored("a.xlsx", book, false))
		}
	})
}
