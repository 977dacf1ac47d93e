package diagnostic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Unknown says that name is no valid kind of thing, and offers the nearest name that is.
func Unknown(kind, name string, valid []string) error {
	if len(valid) == 0 {
		return fmt.Errorf("unknown %s %q; there is none", kind, name)
	}
	distance := func(candidate string) int {
		// Letters that were left off count half, so that "sha" is nearer to "sha256" than to "url".
		leftOff := max(len(candidate)-len(name), 0)
		return 2*levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate)) - leftOff
	}
	nearest := slices.MinFunc(valid, func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })
	const fewEnoughToList = 12
	if len(valid) == 1 || len(valid) > fewEnoughToList {
		return fmt.Errorf("unknown %s %q; did you mean %q?", kind, name, nearest)
	}
	return fmt.Errorf("unknown %s %q; did you mean %q? (choices: %s)", kind, name, nearest, strings.Join(valid, ", "))
}
