package delimited

import (
	"slices"
	"strings"
	"unicode"
)

// vocabulary is a list of folded words. One that ends in a hyphen is a stem, and takes any suffix.
type vocabulary []string

func (v vocabulary) has(word string) bool {
	return slices.ContainsFunc(v, func(entry string) bool {
		stem, isStem := strings.CutSuffix(entry, "-")
		return word == entry || isStem && strings.HasPrefix(word, stem)
	})
}

// The words of column names. In English and in Turkish the last word of a name says what the column
// holds: "comment_content" and "Ürün Yorumu" hold texts, "comment_author" and "Yorum Tarihi" do not.
var (
	textWords vocabulary = strings.Fields(`
		text texts review reviews reviewtext reviewbody comment comments commenttext body content message
		feedback sentence tweet tweets fulltext opinion
		metin metinler metni yorum- musteriyorumu gorus gorusu gorusler- gorusunuz dusunce- geribildirim
		degerlendirme- icerik icerigi mesaj- cumle sikayet-`)
	otherWords vocabulary = strings.Fields(`
		id no name username author user customer product hotel date time timestamp address email url link
		city country language version category type status rating stars score label sentiment explanation praised criticised
		ad adi soyad soyadi isim ismi yazar kullanici musteri misafir urun otel film marka sube magaza tarih tarihi zaman
		adres adresi eposta il sehir ulke dil kategori tur kanal durum durumu puan puani yildiz etiket duygu sinif`)
	// partWords, anywhere in a name, mark one part of a review that has several.
	partWords vocabulary = strings.Fields(`
		title headline subject pros cons liked disliked likes dislikes positive- negative- advantages disadvantages
		baslik baslig- konu arti artilar- eksi eksiler- olumlu olumsuz begen- sevdi- sevme- avantaj- dezavantaj-`)
	// replyWords, anywhere in a name, mark the seller's words and not the customer's.
	replyWords vocabulary = strings.Fields(`reply replies developer owner seller cevabi yaniti satici`)
	// vagueWords may name the reviews, or any other remarks.
	vagueWords vocabulary = strings.Fields(`description answer response note notes aciklama cevap yanit not notlar`)
)

// role is what a column's name says about it.
type role int

const (
	unknownRole role = iota
	vagueRole
	textRole
	partRole
	otherRole
)

func roleOf(name string) role {
	words := wordsOf(name)
	switch {
	case len(words) == 0:
		return unknownRole
	case otherWords.has(words[len(words)-1]) || slices.ContainsFunc(words, replyWords.has):
		return otherRole
	case slices.ContainsFunc(words, partWords.has):
		return partRole
	case textWords.has(words[len(words)-1]):
		return textRole
	case vagueWords.has(words[len(words)-1]):
		return vagueRole
	}
	return unknownRole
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
	words := wordsOf(cell)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool {
		return !textWords.has(word) && !otherWords.has(word) && !vagueWords.has(word)
	})
}

// wordsOf splits a name such as "review_text", "reviewText" or "Yorum 2" into folded words of letters.
func wordsOf(name string) []string {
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
		r = unicode.ToLower(r)
		if i := slices.Index(accented, r); i >= 0 {
			return rune(plain[i])
		}
		return r
	}, name)
}

var accented = []rune("çğıöşüâîû")

const plain = "cgiosuaiu"
