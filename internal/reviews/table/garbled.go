package table

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ErrGarbled is the cause of an error about texts that were spoilt before they got here.
var ErrGarbled = errors.New("garbled by an earlier wrong decoding")

const garbledCure = "export the reviews again, and open that file as UTF-8 wherever it passes through"

// What the second byte of a letter in UTF-8 looks like when it is read as Windows-1252, Windows-1254 or Latin-1.
var garbledLetters = []struct{ first, seconds string }{
	{"Ã", "§¼¶¢®»¤©¨±‡œ–Ÿ\u0087\u009c\u0096"}, // ç ü ö â î û ä é è ñ Ç Ü Ö ß
	{"Ä", "±°Ÿž\u009f\u009e"},                 // ı İ ğ Ğ
	{"Å", "Ÿž\u009f\u009e"},                   // ş Ş
}

// isGarbled spots "gÃ¼zel", and "g\ufffdzel", whose letter is lost. The engine would miss such words.
func isGarbled(text string) bool {
	for _, letter := range garbledLetters {
		// Its last byte is rare, and a byte is found much faster than a letter.
		if strings.IndexByte(text, letter.first[1]) < 0 {
			continue
		}
		for _, after, found := strings.Cut(text, letter.first); found; _, after, found = strings.Cut(after, letter.first) {
			if second, _ := utf8.DecodeRuneInString(after); strings.ContainsRune(letter.seconds, second) {
				return true
			}
		}
	}
	_, after, _ := strings.Cut(text, "\ufffd")
	next, _ := utf8.DecodeRuneInString(after)
	return unicode.IsLetter(next)
}

// refuseGarbled refuses a file that is garbled as a whole. A few such texts, as in most scraped files, get a note.
func refuseGarbled(sample []string) error {
	garbled, sound, example := 0, 0, ""
	for _, text := range sample {
		if isGarbled(text) {
			garbled, example = garbled+1, text
		} else if utf8.RuneCountInString(text) < len(text) {
			sound++
		}
	}
	if garbled <= sound {
		return nil
	}
	return fmt.Errorf("the text was %w, as in %.60q; %s", ErrGarbled, example, garbledCure)
}

func (f *File) noteGarbled() {
	if f.firstGarbled > 0 {
		cause := fmt.Errorf("a text was %w (%d in all), so its score may be wrong; %s", ErrGarbled, f.Garbled, garbledCure)
		f.Notes, f.firstGarbled = append(f.Notes, f.at(f.firstGarbled, cause).Error()), 0
	}
}
