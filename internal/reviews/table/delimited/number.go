package delimited

import (
	"strconv"
	"strings"
)

// Number reads a finite decimal number, with a point or a comma.
func Number(cell string) (x float64, ok bool) {
	cell = strings.Replace(strings.TrimSpace(cell), "−", "-", 1)
	// ParseFloat alone would take "NaN", "Inf", "0x1p2" and "1_0" too.
	if cell == "" || strings.Trim(cell, "0123456789+-.,eE") != "" {
		return 0, false
	}
	x, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return x, err == nil
}

func isNumber(cell string) bool {
	_, ok := Number(cell)
	return ok
}
