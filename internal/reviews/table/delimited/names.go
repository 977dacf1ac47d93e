package delimited

import (
	"slices"
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/support/plain"
)

// Vocabulary is a list of folded words. One that ends in a hyphen is a stem, and takes any suffix.
type Vocabulary []string

// Has reports whether a folded word is in the list.
func (v Vocabulary) Has(word string) bool {
	return slices.ContainsFunc(v, func(entry string) bool {
		stem, isStem := strings.CutSuffix(entry, "-")
		return word == entry || isStem && strings.HasPrefix(word, stem)
	})
}

// HasAny reports whether any of some folded words is in the list.
func (v Vocabulary) HasAny(words []string) bool { return slices.ContainsFunc(words, v.Has) }

// HasAll reports whether all of them are.
func (v Vocabulary) HasAll(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !v.Has(word) })
}

// The words of column names. In English and in Turkish the last word of a name says what the column
// holds: "comment_content" and "Ürün Yorumu" hold texts, "comment_author" and "Yorum Tarihi" do not.
var (
	textWords Vocabulary = strings.Fields(`
		text texts review reviews reviewtext reviewbody comment comments commenttext body content message
		feedback sentence tweet tweets fulltext opinion
		metin metinler metni yorum- musteriyorumu gorus gorusu gorusler- gorusunuz dusunce- geri geribildirim- bildirim bildirimi bildirimler- bildiriminiz
		degerlendirme- icerik icerigi mesaj- cumle sikayet-`)
	otherWords Vocabulary = strings.Fields(`
		id no name username author user customer product hotel date time timestamp address email url link
		city country language version category type status rating stars score label sentiment explanation praised criticised
		ad adi soyad soyadi isim ismi yazar kullanici musteri misafir urun otel film marka sube magaza tarih tarihi zaman
		adres adresi eposta il sehir ulke dil kategori tur kanal durum durumu puan puani yildiz etiket duygu sinif
		list tags hashtags keywords entities variant device etiketler varyant cihaz`)
	// partWords, anywhere in a name, mark one part of a review that has several. So do the words of a Side.
	partWords Vocabulary = strings.Fields(`title headline subject baslik baslig- konu begen-`)
	// vagueWords may name the reviews, or any other remarks. Beside the reviews, asideWords mostly name the staff's.
	vagueWords Vocabulary = strings.Fields(`description aciklama`)
	asideWords Vocabulary = strings.Fields(`answer response note notes cevap yanit not notlar cozum aksiyon islem action`)

	// A column holds the staff's words if its name has one of replyWords, or says who speaks: "Temsilci Yorumu", "Otel Yanıtı".
	replyWords Vocabulary = strings.Fields(`reply replies developer owner internal dahili resolution`)
	staffWords Vocabulary = strings.Fields(`
		agent staff employee manager management admin moderator operator support seller host
		temsilci- personel- calisan- yetkili- yonetici- yonetim mudur- destek hizmetleri satici- ekip ic cagri`)
	commentWords  Vocabulary = strings.Fields(`comment comments message yorum- gorus- mesaj-`)
	businessWords Vocabulary = strings.Fields(`hotel property business company store our otel- tesis- isletme- firma- sirket- magaza- restoran- sube- verilen yoruma`)
	remarkWords   Vocabulary = strings.Fields(`answer response note notes cevap- cevab- yanit- not notu notlar- aciklama-`)
	// copyWords mark a translation of another column.
	copyWords Vocabulary = strings.Fields(`translated translation ceviri- cevrilmis`)
	// askingWords speak to the customer, as "Personel hakkında yorumunuz" does.
	askingWords Vocabulary = strings.Fields(`you your about hakkinda- ilgili`)
)

// role is what a column's name says about it.
type role int

const (
	unknownRole role = iota
	vagueRole
	asideRole
	textRole
	partRole
	staffRole
	otherRole
)

func roleOf(name string) role {
	words := Words(name)
	if len(words) == 0 {
		return unknownRole
	}
	last, sided := words[len(words)-1], likeWords.HasAny(words) || dislikeWords.HasAny(words)
	switch {
	case copyWords.HasAny(words) || otherWords.Has(last) && !sided && !isQuestion(name):
		return otherRole
	case IsStaffName(name):
		return staffRole
	case sided || partWords.HasAny(words):
		return partRole
	case asideWords.Has(last) || len(words) == 2 && asideWords.Has(words[0]) && textWords.Has(last): // Yanıt Metni
		return asideRole
	case textWords.Has(last):
		return textRole
	case vagueWords.Has(last):
		return vagueRole
	}
	return unknownRole
}

// IsStaffName reports whether a name is that of the staff's replies or notes.
func IsStaffName(name string) bool {
	words := Words(name)
	remarks := remarkWords.HasAny(words)
	return !isQuestion(name) && (replyWords.HasAny(words) || slices.Contains([]string{"yorumyaniti", "yorumcevabi"}, Fold(name)) ||
		staffWords.HasAny(words) && (remarks || commentWords.HasAny(words)) || remarks && businessWords.HasAny(words[:len(words)-1]) && !textWords.Has(words[len(words)-1]))
}

// isQuestion reports whether a name is put to the customer, as in a survey.
func isQuestion(name string) bool {
	words := Words(name)
	return strings.Contains(name, "?") || len(words) > 1 && askingWords.HasAny(words) || slices.ContainsFunc(words, func(word string) bool {
		return len(word) > len("yalniz") && (strings.HasSuffix(word, "iniz") || strings.HasSuffix(word, "unuz"))
	})
}

// IsTextName reports whether a name says that it is that of reviews.
func IsTextName(name string) bool { return roleOf(name) == textRole }

// IsColumnName reports whether a cell is made only of the words that name columns. "Ürün Yorumu"
// is, and "Berbat bir ürün" is not. Nor is "Beğenmedim", so partWords do not count.
func IsColumnName(cell string) bool {
	const longest = 60
	if len(cell) > longest || strings.ContainsAny(cell, string(tableSeparators)) {
		return false
	}
	words := Words(cell)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool {
		return !textWords.Has(word) && !otherWords.Has(word) && !vagueWords.Has(word) && !asideWords.Has(word)
	})
}

// Words splits a name such as "review_text", "reviewText" or "Yorum 2" into folded words of letters.
func Words(name string) []string {
	var spaced []rune
	previous := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced = append(spaced, ' ')
		}
		if !unicode.IsMark(r) {
			spaced, previous = append(spaced, r), r
		}
	}
	words := strings.FieldsFunc(string(spaced), func(r rune) bool { return !unicode.IsLetter(r) })
	for i, word := range words {
		words[i] = Fold(word)
	}
	return words
}

// Fold reduces a name or a label to lower-case letters and digits without Turkish accents,
// so that "Görüş", "GORUS" and "görüş:" are one.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return plain.Letter(unicode.ToLower(r))
	}, name)
}
