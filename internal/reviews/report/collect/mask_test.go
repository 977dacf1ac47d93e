package collect

import (
	"regexp"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/reviews/report"
)

func TestWhatIsMasked(t *testing.T) {
	private := regexp.MustCompile(`«.*?»`)
	for _, marked := range []string{
		"beni «0500 000 00 00» ya da «+90 (500) 000-00-00» numarasından, olmazsa «05000000000»dan arayın",
		"«0500.000.00.00», «(0212) 000 00 00» veya «555 00 00»",
		"«ayşe.örnek+1@example.org» adresine yazın, @magaza",
		"IBAN: «TR33 0006 1005 1978 6457 8413 26», «tr330006100519786457841326», kimlik no «10000000146».",
		"«4111 1111 1111 1111» ve «4111-1111-1111-1111» kartımdan 14.03.2025 «05000000000» 15.03.2025, «10000000146». 3 gün",
		"1.299 TL verdim, 14.03.2025 10.30'da kırık geldi; 14.03.2025-16.03.2025, 2025-03-14 10:30, 1.250.000 TL 1.300.000 TL",
	} {
		plain := strings.NewReplacer("«", "", "»", "").Replace
		want := private.ReplaceAllStringFunc(marked, func(s string) string { return strings.Repeat("*", len(plain(s))) })
		if got, count := mask(plain(marked)); got != want || count != strings.Count(marked, "«") {
			t.Errorf("%s: got %d in %s", marked, count, got)
		}
	}
}

func TestMaskedGroupsStayApart(t *testing.T) {
	var rows []*report.Review
	for _, group := range []string{"a@example.org", "b@example.org", "8690000000012", "a@example.org"} {
		rows = append(rows, &report.Review{Origin: &report.Origin{Group: group}})
	}
	rows = append(rows, rows[0])
	count := maskGroups(rows)
	if a, b := rows[0].Group, rows[1].Group; count != 2 || a == b || a != rows[3].Group || strings.Contains(a+b, "@") || rows[2].Group != "8690000000012" {
		t.Errorf("%d in %v", count, rows)
	}
}

// FuzzShortcut checks that a text which is spared the patterns has nothing that they would find.
func FuzzShortcut(f *testing.F) {
	f.Add("555 00 00")
	f.Add(strings.Repeat("5\u2003\u2003\u2003", 10))
	f.Fuzz(func(t *testing.T, text string) {
		if !hasLongNumber(text) && !strings.Contains(text, "@") && private.MatchString(text) {
			t.Errorf("%q is not masked", text)
		}
	})
}
