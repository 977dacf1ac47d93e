package collect

import (
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
)

// Offers are the columns that could serve each purpose, in the files that share a header.
type Offers struct {
	// Files has their places among all the files, and Names their names.
	Files           []int
	Names           []string
	By, Date, Stars Offer
}

// Offer is the names of the columns that could serve one purpose.
type Offer struct {
	Columns []string
	// Best is taken unasked if it is one. Of several, the user has to choose.
	Best []string
}

// Offers has an entry for each different header.
func (b *Batch) Offers() []Offers {
	var all []Offers
	for _, s := range b.sources {
		i := slices.IndexFunc(all, func(o Offers) bool { return slices.Equal(b.sources[o.Files[0]].file.Columns, s.file.Columns) })
		if i < 0 {
			i, all = len(all), append(all, Offers{})
		}
		o := &all[i]
		o.Files, o.Names = append(o.Files, s.index), append(o.Names, s.name)
		o.By.add(s, func(c *column) fit { return fitForGroups(c, len(b.sources) > 1) })
		o.Date.add(s, fitForDates)
		o.Stars.add(s, fitForStars)
	}
	for i := range all {
		if by := &all[i].By; len(b.sources) > 1 {
			by.Columns = appendNew(by.Columns, ByFile)
		}
	}
	return all
}

func (o *Offer) add(s *source, fitOf func(*column) fit) {
	for _, c := range s.columns {
		if fitOf(c) > unfit {
			o.Columns = appendNew(o.Columns, c.name)
		}
	}
	for _, c := range s.fittest(fitOf) {
		o.Best = appendNew(o.Best, c.name)
	}
}

func appendNew(names []string, name string) []string {
	if slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}

// The words of columns' names that tell what a column is good for.
var (
	groupWords delimited.Vocabulary = strings.Fields(`
		product item sku asin model brand branch store shop hotel restaurant category location seller app
		urun- marka- sube- magaza- otel- tesis- restoran- kategori- bayi- satici-`)
	kindWords   delimited.Vocabulary = strings.Fields(`type segment group country city region tip tipi tur turu segmenti grup grubu ulke- sehir sehri il bolge-`)
	personWords delimited.Vocabulary = strings.Fields(`
		user- author- reviewer- customer guest nick- email mail phone surname firstname lastname
		kullanici- yazar- yorumcu- musteri- misafir- uye- rumuz eposta posta telefon- soyad- adiniz isminiz`)
	nameWords  delimited.Vocabulary = strings.Fields(`name full first last display profile ad adi isim ismi`)
	countWords delimited.Vocabulary = strings.Fields(`count counts views view likes helpful thumbs votes sayi sayisi goruntulen- okunma begeni faydali`)
)

func (c *column) namesGroups() bool {
	words := delimited.Words(c.name)
	return groupWords.HasAny(words) && !personWords.HasAny(words) && !countWords.HasAny(words) && !delimited.IsStaffName(c.name)
}

func (c *column) namesPeople() bool {
	words := delimited.Words(c.name)
	return len(words) > 0 && (personWords.HasAny(words) || nameWords.HasAll(words)) && !kindWords.HasAny(words)
}

// fitForGroups takes a column that is named for products or branches however many they are, and one of them is enough
// beside other files. Any other needs a few reviews to a value, and may not hold people, numbers or remarks.
func fitForGroups(c *column, besideOthers bool) fit {
	different := len(c.values) - 1
	isNumberOrRemark := func(cell string) bool {
		_, isNumber := delimited.Number(cell)
		return isNumber || strings.Count(cell, " ") > 2 && strings.ContainsAny(cell[len(cell)-1:], ".!?")
	}
	switch {
	case fitForDates(c) > possible || fitForStars(c) > possible:
	case c.namesGroups() && (different > 1 || different == 1 && besideOthers):
		return possible
	case different < 2 || 2*different > c.filled() || c.namesPeople() || delimited.IsStaffName(c.name):
	case !countWords.HasAny(delimited.Words(c.name)) && c.shareOf(isNumberOrRemark) <= mostly, c.nameIs("yil year"):
		return possible
	}
	return unfit
}
