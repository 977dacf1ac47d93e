package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type reportedChange struct{ From, To, Group string }

type reportedFinding struct {
	Name, Kind, Origin string
	Rows               []int
	NewSince           string `json:"new_since"`
	Groups             []struct{ Name string }
	Changes            []reportedChange
	Cost               struct{ Low float64 }
}

type reported struct {
	Findings []reportedFinding
	Changes  []reportedChange
}

// plantedShop is a year of reviews of four products. In September, some of one product's have a fault that no catalogue knows.
// It returns the file's dates, the rest of its rows, and the numbers of those with the fault.
func plantedShop() (days, rest []string, planted []int) {
	usual := []string{
		"5;Ürün çok güzel", "5;Fiyatı uygun", "5;Kargo hızlıydı", "4;Paketleme özenliydi", "5;Herkese tavsiye ederim", "4;Rengi çok güzel",
		"5;Satıcı çok ilgiliydi", "3;Fiyatı çok pahalı", "2;Malzemesi kalitesiz", "2;Kargo çok geç geldi", "2;Kutusu ezik geldi",
	}
	fault := []string{
		"Mandalı kırıldı", "İlk hafta mandalı kırıldı", "Yan mandalı hemen kırıldı", "Güzeldi ama mandalı kırıldı", "mandali kirildi", "Açarken mandal kırıldı",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 2400 {
		month, product, review := 1+random.IntN(12), "ABCD"[i%4], usual[random.IntN(len(usual))]
		if month == 9 && product == 'C' && random.IntN(3) == 0 {
			review, planted = "1;"+fault[random.IntN(len(fault))], append(planted, i+1)
		}
		days = append(days, fmt.Sprintf("%02d.%02d.2025", 1+random.IntN(28), month))
		rest = append(rest, fmt.Sprintf("%d;%c;%s", i, product, review))
	}
	return days, rest, planted
}

func reportOn(t *testing.T, days, rest []string) (r reported) {
	t.Helper()
	lines := []string{"Tarih;No;Ürün;Puan;Yorum"}
	for i := range days {
		lines = append(lines, days[i]+";"+rest[i])
	}
	input := filepath.Join(t.TempDir(), "in.csv")
	if err := os.WriteFile(input, []byte(strings.Join(lines, "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(output(t, "report.json", "report", input, "--by", "Ürün"), &r); err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAPlantedProblemIsFoundInItsProductAndMonth(t *testing.T) {
	days, rest, planted := plantedShop()
	found := reportOn(t, days, rest).Findings
	i := slices.IndexFunc(found, func(f reportedFinding) bool { return strings.Contains(strings.ToLower(f.Name), "mandal") })
	if i < 0 {
		t.Fatalf("no finding names the fault: %+v", found)
	}
	f := found[i]
	if got := fmt.Sprint(f.Kind, " ", f.Origin, " ", f.NewSince, f.Groups, f.Changes); got != "complaint discovered 2025-09-01[{C}] [{2025-09-01 2025-09-30 C}]" || f.Cost.Low <= 0 {
		t.Errorf("the finding is %s, at a cost of at least %g", got, f.Cost.Low)
	}
	if 10*len(f.Rows) < 8*len(planted) || slices.ContainsFunc(f.Rows, func(row int) bool { return !slices.Contains(planted, row) }) {
		t.Errorf("its rows are %v, and the planted ones %v", f.Rows, planted)
	}
}

func TestShuffledDatesGiveNoFindingATrend(t *testing.T) {
	slow(t)
	days, rest, _ := plantedShop()
	random := rand.New(rand.NewPCG(3, 4))
	for range 5 {
		random.Shuffle(len(days), func(i, j int) { days[i], days[j] = days[j], days[i] })
		r := reportOn(t, days, rest)
		if len(r.Findings) < 5 || len(r.Changes) > 0 || slices.ContainsFunc(r.Findings, func(f reportedFinding) bool { return len(f.Changes) > 0 || f.NewSince != "" }) {
			t.Errorf("got %+v", r)
		}
	}
}
