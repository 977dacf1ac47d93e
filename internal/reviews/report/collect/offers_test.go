package collect

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

func TestProductsAreOfferedHoweverManyAndPeopleAndCountsNever(t *testing.T) {
	var file strings.Builder
	file.WriteString("Ürün Adı;p;userName;Ad Soyad;Görüntülenme;n;Müşteri Tipi;Temsilci Notu;text\n")
	for i := range 3 * mostValues {
		fmt.Fprintf(&file, "Kupa %d;A%d;u%d;Ali %c;%d;%[5]d;Tip %[4]c;arandı %[4]c;güzel\n", i%5000, i/2, i%50, 'A'+i%3, 100+i%40)
	}
	if got := scored(t, nil, file.String()).Offers()[0].By.Columns; fmt.Sprint(got) != "[Ürün Adı p Müşteri Tipi]" {
		t.Errorf("offers %q", got)
	}
}

func TestEmptyLinesAreCountedAndNotKept(t *testing.T) {
	file, err := table.Open(strings.NewReader("güzel\n"+strings.Repeat("\n", 1000)+"kötü\n"), "a.txt", table.Options{})
	if err != nil {
		t.Fatal(err)
	}
	in, err := scoreFiles(t, nil, file).Arrange(Options{})
	if err != nil || len(in.Rows) != 2 || in.EmptyLines != 1000 || in.Rows[1].EmptyBefore != 1000 {
		t.Errorf("kept %d rows, and counted %d empty lines", len(in.Rows), in.EmptyLines)
	}
}
