package collect

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/reviews/findings"
)

func TestListsAsPeopleWriteThem(t *testing.T) {
	const lid = `"Kapak" ["kapak kırıldı" "kapağı çatlak"] [] false`
	for content, want := range map[string]string{
		"name,examples\nKapak,kapak kırıldı | kapağı çatlak\n":                                     lid,
		"Bulgularım\n\nAd;Örnekler;Not\r\nKapak;kapak kırıldı;a\r\n;;\r\nKapak;kapağı çatlak;\r\n": lid,
		"Examples\tNAME\n\"kapak kırıldı\nkapağı çatlak\"\tKapak\n":                                lid,
		"name,replaces,hide\nGeç,late-delivery|Slow dispatch,no\n":                                 `"Geç" [] ["late-delivery" "Slow dispatch"] false`,
		"name,hide\nToo dear,yes\n":                     `"Too dear" [] [] true`,
		"Kapak,kapak kırıldı\nKoku,plastik kokuyor\n":   "starts with the header",
		"name,examples\nKapak,\n":                       `line 2: "Kapak" needs examples`,
		"name,examples\nKoku,kokuyor\n,kapak kırıldı\n": "line 3: the finding has no name",
	} {
		list, err := ReadOwnList([]byte(content), "list.csv", "")
		got := fmt.Sprint(err)
		if len(list) == 1 {
			got = fmt.Sprintf("%q %q %q %t", list[0].Name, list[0].Examples, list[0].Merges, list[0].Hidden)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", content, got, want)
		}
	}
}

func TestASavedListReadsBackAndHoldsNoFormula(t *testing.T) {
	list := []findings.Own{
		{Name: `=A1, "kapak"`, Examples: []string{"kapak kırıldı; çatladı", "kapağı yok"}},
		{Name: "Geç", Merges: []string{"late-delivery", "slow-dispatch"}},
		{Name: "Pahalı", Merges: []string{"overpriced"}, Hidden: true},
	}
	var saved bytes.Buffer
	if err := WriteOwnList(&saved, list); err != nil || !strings.Contains(saved.String(), "'=A1") {
		t.Fatalf("%v: %s", err, &saved)
	}
	if again, err := ReadOwnList(saved.Bytes(), "findings.csv", ""); err != nil || !reflect.DeepEqual(again, list) {
		t.Errorf("got %v, %v", again, err)
	}
}

// FuzzOwnList checks that any list is refused with its file's name, or else gains no finding by being saved.
func FuzzOwnList(f *testing.F) {
	f.Add("Ad;Örnekler;yerine;gizle\n=Kapak;kırık | çatlak;;\nGeç;;late-delivery;evet\n")
	f.Fuzz(func(t *testing.T, content string) {
		list, err := ReadOwnList([]byte(content), "list.csv", "")
		if err != nil {
			if !strings.HasPrefix(err.Error(), "list.csv") {
				t.Error(err)
			}
			return
		}
		var saved bytes.Buffer
		if err := WriteOwnList(&saved, list); err != nil {
			t.Fatal(err)
		}
		if again, err := ReadOwnList(saved.Bytes(), "list.csv", ""); err == nil && len(again) > len(list) {
			t.Errorf("%v came back as %v", list, again)
		}
	})
}
