//go:build !js

package table

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/duygu-lexicon/duygu/internal/reviews/table/delimited"
	"github.com/duygu-lexicon/duygu/internal/support/eval"
)

// ErrLabels is the cause of an error that a mapping of the labels would cure.
var ErrLabels = errors.New("say what the labels mean")

// classWords are folded. N is not among them: only beside P alone is it surely negative, not neutral.
var classWords = [...][]string{
	eval.Positive: strings.Fields("positive pos p good olumlu pozitif poz iyi"),
	eval.Neutral:  strings.Fields("neutral neu mixed notr tarafsiz kararsiz karisik"),
	eval.Negative: strings.Fields("negative neg bad olumsuz negatif kotu"),
}

func classOfWord(label string) (eval.Class, bool) {
	word := delimited.Fold(label)
	class := slices.IndexFunc(classWords[:], func(words []string) bool { return slices.Contains(words, word) })
	return eval.Class(class), class >= 0
}

// labelKey is the same for "Olumlu" and "OLUMLU", and for "1" and "1,0".
func labelKey(label string) string {
	if x, ok := delimited.Number(label); ok {
		return fmt.Sprint(x)
	}
	if word := delimited.Fold(label); strings.ContainsFunc(word, unicode.IsLetter) {
		return word
	}
	return strings.TrimSpace(label)
}

// assignClasses gives each example the class of its label.
func (l *Labelled) assignClasses(labels []string, mapping map[string]string) error {
	mapped, err := parseMapping(mapping)
	if err != nil {
		return err
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(labels)))
	var scale numberScale
	if len(mapping) == 0 {
		if scale, err = findScale(distinct, l.LabelColumn); err != nil {
			return err
		}
		if scale.note != "" {
			l.Notes = append(l.Notes, scale.note)
		}
		if !slices.ContainsFunc(distinct, func(label string) bool { return labelKey(label) != "p" && labelKey(label) != "n" }) {
			mapped.classes["n"] = eval.Negative
		}
	}
	classes := map[string]eval.Class{}
	for i, label := range labels {
		class, ok := classes[label]
		if !ok {
			if class, ok = classOf(label, mapped, scale); !ok {
				return &delimited.Error{Line: l.Examples[i].Line, Err: fmt.Errorf("unknown label %q; %w", label, ErrLabels)}
			}
			classes[label] = class
		}
		l.Examples[i].Class = class
	}
	return nil
}

func classOf(label string, mapped labelMapping, scale numberScale) (eval.Class, bool) {
	if class, ok := mapped.classOf(label); ok {
		return class, true
	}
	if stars, ok := Stars(label); ok {
		return starScale.classOf(stars), true
	}
	if x, ok := delimited.Number(label); ok {
		return scale.classOf(x), scale != numberScale{}
	}
	return classOfWord(label)
}

// numberScale is a way to read numbers as classes.
type numberScale struct {
	negativeTo, positiveFrom float64
	note                     string
}

var (
	starScale   = numberScale{2, 4, "read the labels as stars: 1 and 2 are negative, 3 is neutral, 4 and 5 are positive"}
	signScale   = numberScale{-1, 1, "read -1 as negative, 0 as neutral and 1 as positive"}
	binaryScale = numberScale{0, 1, "read 0 as negative and 1 as positive"}
)

func (s numberScale) classOf(x float64) eval.Class {
	switch {
	case x <= s.negativeTo:
		return eval.Negative
	case x >= s.positiveFrom:
		return eval.Positive
	}
	return eval.Neutral
}

// findScale returns the one scale that the numbers among the labels can be on.
func findScale(labels []string, column string) (numberScale, error) {
	var numbers []float64
	for _, label := range labels {
		if x, ok := delimited.Number(label); ok {
			numbers = append(numbers, x)
		}
	}
	slices.Sort(numbers)
	numbers = slices.Compact(numbers)
	column = delimited.Fold(column)
	saysStars := strings.Contains(column, "star") || strings.Contains(column, "yildiz")
	switch {
	case len(numbers) == 0:
		return numberScale{}, nil
	case numbers[0] >= 1 && slices.Max(numbers) <= 5 && (saysStars || slices.Max(numbers) > 4):
		return starScale, nil
	case slices.Equal(numbers, []float64{-1, 0, 1}), slices.Equal(numbers, []float64{-1, 1}):
		return signScale, nil
	case slices.Equal(numbers, []float64{0, 1}):
		return binaryScale, nil
	}
	return numberScale{}, fmt.Errorf("the labels %s can be read in more than one way; %w", firstFew(numbers), ErrLabels)
}

// labelRange gives a class to the numbers from low to high.
type labelRange struct {
	low, high float64
	class     eval.Class
}

// labelMapping is what the user has said of the labels.
type labelMapping struct {
	classes map[string]eval.Class // by labelKey
	ranges  []labelRange
}

func parseMapping(meanings map[string]string) (labelMapping, error) {
	m := labelMapping{classes: map[string]eval.Class{}}
	for _, label := range slices.Sorted(maps.Keys(meanings)) {
		class, ok := classOfWord(meanings[label])
		if !ok {
			return m, fmt.Errorf("the label %q must mean positive, neutral or negative, not %q", label, meanings[label])
		}
		m.classes[labelKey(label)] = class
		low, high, ok := parseRange(label)
		if !ok {
			continue
		}
		if slices.ContainsFunc(m.ranges, func(r labelRange) bool { return r.low <= high && low <= r.high && r.class != class }) {
			return m, fmt.Errorf("the range %s overlaps another; give each label one meaning, as in 1-4=negative,5-6=neutral,7-10=positive", label)
		}
		m.ranges = append(m.ranges, labelRange{low, high, class})
	}
	return m, nil
}

// parseRange reads "7-10", and "-1--0.5" too.
func parseRange(text string) (low, high float64, ok bool) {
	text = strings.NewReplacer("–", "-", "..", "-").Replace(text)
	for i := 1; i < len(text); i++ {
		from, isFrom := delimited.Number(text[:i])
		to, isTo := delimited.Number(text[i+1:])
		if text[i] == '-' && isFrom && isTo {
			return min(from, to), max(from, to), true
		}
	}
	return 0, 0, false
}

func (m labelMapping) classOf(label string) (eval.Class, bool) {
	if class, ok := m.classes[labelKey(label)]; ok {
		return class, true
	}
	x, numeric := delimited.Number(label)
	if !numeric {
		x, numeric = Stars(label)
	}
	for _, r := range m.ranges {
		if numeric && r.low <= x && x <= r.high {
			return r.class, true
		}
	}
	return 0, false
}
