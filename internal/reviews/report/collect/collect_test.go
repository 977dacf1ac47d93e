package collect

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/engine"
	"github.com/duygu-lexicon/duygu/internal/project"
	"github.com/duygu-lexicon/duygu/internal/reviews/report"
	"github.com/duygu-lexicon/duygu/internal/reviews/table"
)

var model = sync.OnceValues(func() (*engine.Model, error) {
	p, err := project.Open("")
	if err != nil {
		return nil, err
	}
	return p.Model("")
})

// scored reads files whose cells are between semicolons, and whose texts are in the column "text".
func scored(t *testing.T, keep []string, contents ...string) *Batch {
	t.Helper()
	var files []*table.File
	for i, content := range contents {
		file, err := table.Open(strings.NewReader(content), fmt.Sprintf("private/%d.csv", i), table.Options{Columns: []string{"text"}})
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	return scoreFiles(t, keep, files...)
}

func scoreFiles(t *testing.T, keep []string, files ...*table.File) *Batch {
	t.Helper()
	job := Job{Files: files, Keep: keep}
	var err error
	if job.Model, err = model(); err != nil {
		t.Fatal(err)
	}
	batch, err := job.Score(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return batch
}

func arrange(t *testing.T, options Options, contents ...string) report.Input {
	t.Helper()
	in, err := scored(t, options.By, contents...).Arrange(options)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func TestDatesAndStarsAreFoundOnlyWherePlain(t *testing.T) {
	for _, c := range []struct{ header, row, date, stars string }{
		{"Tarih;Yıldız", "14.03.2025;4", "Tarih", "Yıldız"},
		{"at;repliedAt;appVersion;score;thumbsUpCount", "2025-03-14 10:00:00;2025-03-15 10:00:00;3.12.10;4;2", "at", "score"},
		{"Sipariş Tarihi;Yorum Tarihi;Ortalama Puan;Verilen Puan", "01.03.2025;14.03.2025;4,5;4", "Yorum Tarihi", "Verilen Puan"},
		{"created_at;rating", "1741953600000;4.0", "created_at", "rating"},
		{"A;B", "14 Mart 2025;★★★★☆", "A", "B"},
		{"Giriş Tarihi;Çıkış Tarihi;Oda Puanı;Yemek Puanı", "01.03.2025;14.03.2025;4;5", "", ""},
		{"Sipariş No;Adet;Doğum Tarihi", "45730;4;14.03.1995", "", ""},
		{"Üyelik Tarihi;Saat;score", "14.03.2019;10.12.25;0", "", ""},
		{"user_created_at;created_at", "14.03.2019;14.03.2025", "created_at", ""},
		{"date;score", "dün;-0.75", "", ""},
	} {
		in := arrange(t, Options{}, "text;"+c.header+"\nOda çok güzeldi;"+c.row+"\n")
		if want := (report.Columns{Date: c.date, Stars: c.stars}); in.Columns.Date != want.Date || in.Columns.Stars != want.Stars {
			t.Errorf("%s: found %+v, want %+v", c.header, in.Columns, want)
		}
		if row := in.Rows[0]; (c.date != "") != (row.Date == 2025_03_14) || (c.stars != "") != (row.Stars == 4) {
			t.Errorf("%s: read %s and %d stars", c.header, row.Date, row.Stars)
		}
	}
}

func TestWhatIsCountedApart(t *testing.T) {
	in := arrange(t, Options{}, `user;date;text;Sıra
a;2025-03-14;Oda çok temizdi ve personel ilgiliydi;1
a;2025-03-14;Oda çok temizdi ve personel ilgiliydi;2
b;2025-03-14;Oda çok temizdi ve personel ilgiliydi
c;2025-04-20;Oda çok temizdi ve personel ilgiliydi
d;2025-03-14;çok güzel
e;2025-03-14;çok güzel
e;2025-03-14;çok güzel
f;;çok güzel
f;;çok güzel
g;2025-03-14;
h;2025-03-14;The room was dirty and nobody came to help us
`)
	var got []string
	for _, row := range in.Rows {
		got = append(got, row.Excluded.String())
	}
	if want := ",duplicate,,,,,duplicate,,,blank,foreign"; strings.Join(got, ",") != want {
		t.Errorf("got %q, want %q", strings.Join(got, ","), want)
	}
}

func TestGroupsSpanFilesAndSpellings(t *testing.T) {
	r := report.Count(arrange(t, Options{By: []string{"şehir"}},
		"text;Şehir\ngüzel;İzmir\nkötü; IZMIR\niyi;Ağrı\n", "SEHIR;text\nizmir;harika\n;berbat\nAĞRI;güzel\n"))
	var got []string
	for _, group := range r.Groups {
		got = append(got, fmt.Sprint(group.Name, group.Reviews))
	}
	if want := "[İzmir3 Ağrı2 1] [0.csv 1.csv]"; fmt.Sprint(got, r.Files) != want {
		t.Errorf("got %v %v, want %s", got, r.Files, want)
	}
}

// shop writes a year of reviews of four branches. In July, half of one branch's complain of delivery.
func shop(shuffled bool) string {
	usual := []string{"Ürün çok güzel", "Fiyatı uygun", "Kargo hızlıydı", "Paketleme özenliydi", "Fiyatı çok pahalı", "Malzemesi kalitesiz",
		"Herkese tavsiye ederim", "Rengi çok güzel", "Satıcı çok ilgiliydi", "Kargo çok geç geldi"}
	random := rand.New(rand.NewPCG(1, 2))
	var days, rest []string
	for i := range 3 * mostValues {
		month, branch, text := 1+random.IntN(12), "ABCD"[i%4], usual[random.IntN(len(usual))]
		if month == 7 && branch == 'C' && random.IntN(2) == 0 {
			text = "Teslimat berbattı"
		}
		days = append(days, fmt.Sprintf("%02d.%02d.2025 %02d:%02d", 1+random.IntN(28), month, random.IntN(24), random.IntN(60)))
		rest = append(rest, fmt.Sprintf(";%d;%c;%s\n", i, branch, text))
	}
	if shuffled {
		random.Shuffle(len(days), func(i, j int) { days[i], days[j] = days[j], days[i] })
	}
	var file strings.Builder
	file.WriteString("tarih;no;şube;text\n")
	for i := range days {
		file.WriteString(days[i] + rest[i])
	}
	return file.String()
}

func TestARisePlantedInTheTextIsFoundUnlessTheDatesAreShuffled(t *testing.T) {
	changes := report.Count(arrange(t, Options{By: []string{"şube"}}, shop(false))).Changes
	if len(changes) != 1 || fmt.Sprint(changes[0].Topic, changes[0].Group, changes[0].Period, changes[0].Rose) != "deliveryC{2025-07-01 2025-07-31} true" {
		t.Errorf("found %+v", changes)
	}
	if changes := report.Count(arrange(t, Options{By: []string{"şube"}}, shop(true))).Changes; len(changes) > 0 {
		t.Errorf("shuffled dates gave %+v", changes)
	}
}

func TestAColumnOfIDsIsKeptOnlyIfAskedFor(t *testing.T) {
	if offers := scored(t, nil, shop(false)).Offers(); fmt.Sprint(offers[0].By.Columns, offers[0].Date.Columns) != "[şube] [tarih]" {
		t.Errorf("offers %v", offers)
	}
	if groups := report.Count(arrange(t, Options{By: []string{"no"}}, shop(false))).Groups; len(groups) != 3*mostValues {
		t.Errorf("%d groups", len(groups))
	}
}
