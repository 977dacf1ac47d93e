package source

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/duygu-lexicon/duygu/internal/lexicon/lexical"
	"github.com/duygu-lexicon/duygu/internal/project/config"
)

const balkaNet = `<SYNSETS>
<SYNSET><ID>ENG20-00000011-a</ID><SYNONYM><LITERAL>iyi<SENSE>1</SENSE></LITERAL><LITERAL>Âlâ<SENSE>2</SENSE></LITERAL></SYNONYM>` +
	`<ILR>TUR-1<TYPE>near_antonym</TYPE></ILR><ILR>ENG20-00000013-b<TYPE>also_see</TYPE></ILR></SYNSET>
<SYNSET><ID>TUR-1</ID><SYNONYM><LITERAL>kötü<SENSE>1</SENSE></LITERAL><LITERAL>3.<SENSE>1</SENSE></LITERAL></SYNONYM></SYNSET>
<SYNSET><ID>ENG20-00000013-b</ID><SYNONYM><LITERAL>iyice<SENSE>1</SENSE></LITERAL></SYNONYM></SYNSET>
</SYNSETS>`

const wiktionary = `# A comment :: no entry
bright {adj} (giving light (of lamps)) :: parlak, IŞIKLI [rare, dated], (çok) aydınlık {p}
bright {adj} (clever) :: zeki; parlak, aklı her işe eren
brilliant {adj} (shining) SEE: bright ::
Nice {prop} (a city) :: Nis
thanks {interj} :: sağ ol!
`

var starDictEntries = []string{
	"ala", "<i>adj</i><br><ol><li>(archaic) good</li></ol>",
	"hoş", "<i>adj</i><br><ol><li>nice (to look at), good</li></ol>",
	"iyi", "<i>adj</i><br><ol><li>good</li><li>in a state of health, as of people</li></ol><br><i>noun</i><br><ol><li>the good</li></ol>",
	"iyiler", "<i>noun</i><br><ol><li>plural of iyi</li></ol>",
	"sevmek", "<i>verb</i><br><ol><li>To love; to like.</li></ol>",
	"Nis", "<i>name</i><br><ol><li>Nice</li></ol>",
}

func TestDictionaryFormats(t *testing.T) {
	index, articles := starDictParts(starDictEntries...)
	for _, c := range []struct {
		format      string
		files, want []string
	}{
		{
			config.Table,
			[]string{"My dictionary\r\n\r\nTranslation;English\r\nİYİ,  güzel;Good\r\niyi;good\r\n\"eli açık; gönlü her zaman bol\";generous\r\n"},
			[]string{"generous: eli açık, gönlü her zaman bol", "good: iyi, güzel"},
		},
		{config.Table, []string{"Türkçe\tİngilizce\niyi\tgood\n"}, []string{"good: iyi"}},
		{config.AFINN, []string{"bad\t-3\nmeh\t-1\n", "Kötü\t-3\nMeh\t-1"}, []string{"bad: kötü"}},
		{config.MUSE, []string{"iyi @ good\ngood @ good\ngüzel @ good\n"}, []string{"good: iyi, güzel"}},
		{
			config.Wiktionary, []string{wiktionary},
			[]string{"bright: parlak, ışıklı, aydınlık, zeki", "brilliant: parlak, ışıklı, aydınlık, zeki", "thanks: sağ ol"},
		},
		{
			config.StarDict, []string{starDict(t, index, gzipped(t, articles))},
			[]string{"good: iyi, hoş, ala", "like: sevmek", "love: sevmek", "nice: hoş"},
		},
		{
			config.OMW, []string{"# Title\ttur\n00000002-s\ttur:lemma\tnazik\n00000001-a\ttur:lemma\tiyi\n00000001-a\ttur:def\tolumlu\n"},
			[]string{"good: iyi, nazik", "kind: nazik"},
		},
		{config.OMW, []string{"00000005-v\ttur:lemma\tizlemek\n"}, []string{"watch: izlemek"}},
		{
			config.BalkaNet, []string{balkaNet, "i1\t00000011-s\t1\ni2\t00000013-r\t1\n", "i1\t00000001-s\ni2\t00000003-r\n"},
			[]string{"good: iyi, ala", "well: iyice"},
		},
	} {
		got, _, err := readDictionary(input(c.format, c.files...))
		if err != nil || !slices.Equal(listed(got), c.want) {
			t.Errorf("%s: got %q, %v; want %q", c.format, listed(got), err, c.want)
		}
	}
}

func TestPooledInputsAreOneVote(t *testing.T) {
	r, words := input(config.Wiktionary, "good {adj} :: güzel, iyi", "00000001-a\ttur:lemma\tiyi\n00000001-a\ttur:lemma\thoş")
	senses := words
	words.Files, senses.Files, senses.Format = words.Files[:1], words.Files[1:], config.OMW
	dictionary, links, err := readDictionary(r, words, senses)
	must(t, err)
	want := []lexical.Equivalent{{Term: "güzel", Part: 'a'}, {Term: "iyi", Part: 'a'}, {Term: "hoş", Part: 'a'}}
	if !slices.Equal(dictionary.Entries["good"], want) {
		t.Errorf("got %v, want %v", dictionary.Entries["good"], want)
	}
	if want := map[string][]string{"00000001-a": {"iyi", "hoş"}}; !reflect.DeepEqual(links.Words, want) {
		t.Errorf("links %v, want %v", links.Words, want)
	}
}

// Each row is made up, with one of the faults that the scanned book has.
var freeDictCases = []struct{ why, headwords, articles, want string }{
	{"labels", "rude ", " (k.) dili kaba, (argo) hödük; ing. terbiyesiz (kimse). ", "rude: kaba, hödük, terbiyesiz"},
	{"examples", "rude", "kaba, sert. rude words ağır sözler, küfür.", "rude: kaba, sert"},
	{"an example with no full stop", "rude", "kaba, sert be rude kabalaşmak, çıkışmak.", "rude: kaba"},
	{"a loanword", "test", "test etmek, denemek.", "test: test etmek, denemek"},
	{"definitions", "boor", "kaba kimse, hödük, kaba veya görgüsüz, yol yordam bilmeyen adam", "boor: hödük"},
	{"Latin names", "mint", "nane, (bot.) Mentha piperita.", "mint: nane"},
	{"derived words", "decent", "nezih.decently  nezihçe. de'cency  edep, terbiye.", "decency: edep, terbiye|decent: nezih|decently: nezihçe"},
	{"a lost full stop", "rude", "kaba, sert rudely  (k.dili.) kabaca", "rude: kaba, sert|rudely: kabaca"},
	{"a broken word", "gentle", "nazik. gent leness  nezaket.", "gentle: nazik|gentleness: nezaket"},
	{"a compound", "bad", "kötü. bad luck  şanssızlık.", "bad: kötü|bad luck: şanssızlık"},
	{"a gap between parts of speech", "calm", "  sakin;  sükunet;  yatıştırmak.", "calm: sakin, sükunet, yatıştırmak"},
	{"a full stop for a comma", "fort", "kale. şato, hisar.", "fort: kale, şato, hisar"},
	{"lost brackets", "leaf", "(çoğ.) -ves) yaprak; (sayfa, varak", "leaf: yaprak, sayfa, varak"},
	{"false labels", "soon", "çok geçme(den.) soonest  en (kıs.)a sürede", "soon: çok geçmeden|soonest: en kısa sürede"},
	{"misread letters", "fit", "sağllklı, öIçülü, peka1â, elve- rişli", "fit: sağlıklı, ölçülü, pekala, elverişli"},
	{"misread headwords", "obstjnate\nselfwilled", "inatçı\ndik başlı", "obstinate: inatçı|self-willed: dik başlı"},
	{"several spellings", "comic, comical, -al", "gülünç", "comic: gülünç|comical: gülünç"},
	{"homographs", "fair\nfair", "fuar.\nadil, dürüst.", "fair: adil, dürüst, fuar"},
	{"cross references", "grey\ngray\ngr", "(bak.) gray .\ngri\n(kıs.) grain", "gray: gri|grey: gri"},
}

func TestFreeDict(t *testing.T) {
	for _, c := range freeDictCases {
		got, _, err := readDictionary(input(config.FreeDict, "\ufeff"+c.headwords+"\r\n", "\ufeff"+c.articles+"\r\n\r\n"))
		if lines := strings.Join(listed(got), "|"); err != nil || lines != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.why, lines, err, c.want)
		}
	}
}
