package table

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/duygu-lexicon/duygu/internal/eval"
	"github.com/duygu-lexicon/duygu/internal/table/delimited"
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
	if word := delimited.Fold(label); word != "" {
		return word
	}
	return strings.TrimSpace(label)
}

// assignClasses gives each example the class of its label.
func (l *Labelled) assignClasses(labels []string, mapping map[string]string) error {
	mapped := map[string]eval.Class{}
	for _, label := range slices.Sorted(maps.Keys(mapping)) {
		class, ok := classOfWord(mapping[label])
		if !ok {
			return fmt.Errorf("the label %q must mean positive, neutral or negative, not %q", label, mapping[label])
		}
		mapped[labelKey(label)] = class
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(labels)))
	var scale numberScale
	if len(mapping) == 0 {
		var err error
		if scale, err = findScale(distinct, l.LabelColumn); err != nil {
			return err
		}
		if scale.note != "" {
			l.Notes = append(l.Notes, scale.note)
		}
		if !slices.ContainsFunc(distinct, func(label string) bool { return labelKey(label) != "p" && labelKey(label) != "n" }) {
			mapped["n"] = eval.Negative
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

func classOf(label string, mapped map[string]eval.Class, scale numberScale) (eval.Class, bool) {
	if class, ok := mapped[labelKey(label)]; ok {
		return class, true
	}
	if stars, ok := statedStars(label); ok {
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

var starsInWords = regexp.MustCompile(`(?i)^([1-5](?:[.,]\d)?)\s*(?:/\s*5|stars?|y[ıiİ]ld[ıiİ]z|[★⭐*]\x{fe0f}?)$`)

// statedStars reads "4 yıldız", "4/5" and "★★★★☆".
func statedStars(label string) (float64, bool) {
	if match := starsInWords.FindStringSubmatch(label); match != nil {
		return delimited.Number(match[1])
	}
	stars := strings.Count(label, "★") + strings.Count(label, "⭐") + strings.Count(label, "*")
	return float64(stars), stars >= 1 && stars <= 5 && strings.Trim(label, "★⭐*☆\ufe0f ") == ""
}
