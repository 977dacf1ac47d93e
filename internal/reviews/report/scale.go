package report

import (
	"errors"
	"strconv"
	"strings"
)

// highestRating is the top of the widest scale.
const highestRating = 100

// Scale is the worst rating and the best. The zero Scale is none.
type Scale struct {
	Low  int
	High int
}

// ParseScale reads "1-5" or "0-10", and "10" as 1-10. The empty text is no scale.
func ParseScale(text string) (Scale, error) {
	if text == "" {
		return Scale{}, nil
	}
	from, to, isRange := strings.Cut(strings.NewReplacer("–", "-", "..", "-", " ", "").Replace(text), "-")
	if !isRange {
		from, to = "1", from
	}
	low, lowErr := strconv.Atoi(from)
	high, highErr := strconv.Atoi(to)
	if lowErr != nil || highErr != nil || low >= high || high > highestRating {
		return Scale{}, errors.New("a scale is the worst rating and the best, up to 100, such as 1-5 or 0-10")
	}
	return Scale{low, high}, nil
}

func (s Scale) String() string { return strconv.Itoa(s.Low) + "-" + strconv.Itoa(s.High) }
