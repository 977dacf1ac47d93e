package source

import (
	"reflect"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

const keNet = `<SYNSETS>
<SYNSET><ID>T-1</ID><SYNONYM><LITERAL>kârlı<SENSE>2</SENSE><GROUP>1</GROUP></LITERAL><LITERAL>karlı<SENSE>2</SENSE></LITERAL><LITERAL>iyi iş çıkarmış olan<SENSE>1</SENSE></LITERAL></SYNONYM><POS>a</POS><SR>T-9<TYPE>HYPERNYM</TYPE></SR><SR>T-2<TYPE>ANTONYM</TYPE></SR><DEF>&quot;Kazanç&quot; getiren</DEF><EXAMPLE>Bir.|İki.</EXAMPLE></SYNSET>
<SYNSET><ID>T-2</ID><SYNONYM><LITERAL>karlı<SENSE>1</SENSE></LITERAL><LITERAL>Uludağ<SENSE>1</SENSE></LITERAL><LITERAL>(tarih)<SENSE>1</SENSE></LITERAL></SYNONYM><POS>b</POS><SR>T-8<TYPE>DOMAIN_TOPIC</TYPE></SR><SR>T-7<TYPE>ANTONYM</TYPE></SR><DEF>Karla örtülü</DEF></SYNSET>
</SYNSETS>`

func TestKeNet(t *testing.T) {
	r, in := input(config.KeNet, keNet)
	got, err := r.Thesaurus(in)
	must(t, err)
	want := []lexical.Meaning{
		{
			Part: lexical.Adjective, Words: []lexical.Member{{Term: "karlı", Number: 2}, {Term: "iyi iş çıkarmış olan", Number: 1}},
			Definition: `"Kazanç" getiren`, Examples: []string{"Bir.", "İki."}, Antonyms: []int{1},
		},
		{Part: lexical.Adverb, Words: []lexical.Member{{Term: "karlı", Number: 1}}, Definition: "Karla örtülü", Technical: true},
	}
	if !reflect.DeepEqual(got.Meanings, want) {
		t.Errorf("got %+v\nwant %+v", got.Meanings, want)
	}
	if first, second := got.Share("karlı", 1), got.Share("karlı", 0); first != 2*second || first+second != 1 {
		t.Errorf("the first sense has the share %v, and the second %v", first, second)
	}
}
