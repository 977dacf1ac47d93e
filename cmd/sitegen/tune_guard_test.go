package main

import (
	"testing"

	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

func TestWhichTunedModelsAreSaved(t *testing.T) {
	// Of 800 positive texts and 200 negative ones, so many are found.
	found := func(positive, negative int) eval.Confusion {
		return eval.Confusion{{positive, 0, 800 - positive}, {}, {200 - negative, 0, negative}}
	}
	for _, c := range []struct {
		name          string
		before, after eval.Confusion
		saved         bool
	}{
		{"better at both", found(700, 150), found(710, 152), true},
		{"the rare class is found, at some cost in accuracy", found(790, 80), found(690, 170), true},
		{"accuracy falls, for a gain that may be luck", found(780, 120), found(660, 152), false},
		{"accuracy rises as the rare class is lost", found(700, 170), found(795, 100), false},
		{"the labels do not describe the text", found(790, 5), found(520, 82), false},
	} {
		if err := checkImproved("tuned", c.before, c.after); (err == nil) != c.saved {
			t.Errorf("%s: got %v", c.name, err)
		}
	}
}
