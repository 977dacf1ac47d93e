package engine_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/engine/store"
)

// FuzzMarkup checks that a text scraped with its tags and entities has the verdict and the opinions of the plain one.
func FuzzMarkup(f *testing.F) {
	f.Add("Oda hiç güzel değildi, ama yemekler harika :) 8/10", uint64(0x5555))
	f.Add("zürqx wüxq kötüydü", uint64(0xffffffff))
	f.Add("dYeBeZle ", uint64(0x5555))
	f.Add("Taşıma kılıfı sağlam, künefesi de çok güzeldi", uint64(0xffffffffffff))
	model := shipped()
	read := func(text string) string {
		verdict, opinions := model.Opinions(text)
		all := fmt.Sprint(verdict)
		for _, o := range opinions {
			all += fmt.Sprintln(o.Label, o.Score, o.Topic, o.Target.Lemma, o.Term)
		}
		return all
	}
	f.Fuzz(func(t *testing.T, text string, escape uint64) {
		if strings.ContainsFunc(text, func(r rune) bool { return r > 'ş' || r == '&' || r == '<' || !unicode.IsPrint(r) }) {
			t.Skip()
		}
		marked := `<span class="review">`
		for i, r := range []rune(text) {
			if escape>>(i%64)&1 == 1 {
				marked += fmt.Sprintf("&#%d;", r)
			} else {
				marked += string(r)
			}
		}
		if got, want := read(marked+"</span>"), read(text); got != want {
			t.Errorf("%s: got %s, want %s", marked, got, want)
		}
	})
}

// FuzzModelFile checks that saving a model that was read changes nothing more.
func FuzzModelFile(f *testing.F) {
	f.Add([]byte("duygu-model\t2\nname\tshop\nplain\tfalse\nbase\ttuned\nterms\tfor research only\nscale\t0\t0\n" +
		"opinions\t2\ngüzel\t0.7\nizlemek\t-0.9\tnot command\ncontext\t1\nbegen…\t-0.2\npairs\t1\ngeç\tgelmek\t-0.4\n" +
		"labels\t2\nbiraz\t0\t0.3\n…dim\t0.1\t0\tnot\nend\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		lexicon, err := store.DecodeLexicon(data)
		if err != nil {
			return
		}
		saved := store.EncodeLexicon(lexicon)
		if again, err := store.DecodeLexicon(saved); err != nil || !bytes.Equal(store.EncodeLexicon(again), saved) {
			t.Errorf("%q came back as %q, %v", saved, store.EncodeLexicon(again), err)
		}
	})
}
