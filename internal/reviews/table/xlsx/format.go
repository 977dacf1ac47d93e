package xlsx

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// numberFormat is as much of a cell's format as can be shown without losing any of its value.
type numberFormat struct {
	kind formatKind
	// digits and decimals are how many the number is padded to with zeros, as in 00123 and 3.10.
	digits, decimals int
}

type formatKind uint8

const (
	general formatKind = iota
	number
	percent
	date
	clock
)

// builtInFormat returns the code of a format that workbooks know by its number alone.
func builtInFormat(id int) string {
	switch {
	case id == 0:
		return "General"
	case id == 2 || id == 4:
		return "0.00"
	case id == 9 || id == 10:
		return "0%"
	case id >= 18 && id <= 21, id >= 45 && id <= 47:
		return "h:mm:ss"
	case id >= 14 && id <= 22, id >= 27 && id <= 36, id >= 50 && id <= 58:
		return "yyyy-mm-dd"
	}
	return "0"
}

func (b *Book) readStyles(part string) error {
	if b.parts[part] == nil {
		return nil
	}
	custom, inCellStyles := map[int]numberFormat{}, false
	return b.each(part, func(s *scanner) {
		switch {
		case s.starts("cellXfs") || s.ends("cellXfs"):
			inCellStyles = !s.ends("cellXfs")
		case s.starts("numFmt"):
			id, _ := strconv.Atoi(s.attr("numFmtId"))
			custom[id] = parseFormat(s.textAttr("formatCode"))
		case s.starts("xf") && inCellStyles:
			id, _ := strconv.Atoi(s.attr("numFmtId")) // Without one, it is General.
			format, ok := custom[id]
			if !ok {
				format = parseFormat(builtInFormat(id))
			}
			b.formats = append(b.formats, format)
		}
	})
}

// formatOf returns the format of a cell's style.
func (b *Book) formatOf(style string) numberFormat {
	if style != "" {
		if i, err := strconv.Atoi(style); err == nil && i >= 0 && i < len(b.formats) {
			return b.formats[i]
		}
	}
	return numberFormat{}
}

func parseFormat(code string) numberFormat {
	switch code = withoutLiterals(strings.ToLower(code)); {
	case strings.Contains(code, "general"):
		return numberFormat{}
	case strings.ContainsAny(code, "yd") || strings.Contains(code, "mmm"):
		return numberFormat{kind: date}
	case strings.ContainsAny(code, "hms"):
		return numberFormat{kind: clock}
	case strings.Contains(code, "%"):
		return numberFormat{kind: percent}
	case strings.Contains(code, "e"):
		return numberFormat{kind: number}
	}
	whole, fraction, _ := strings.Cut(code, ".")
	return numberFormat{number, strings.Count(whole, "0"), strings.Count(fraction, "0")}
}

// withoutLiterals returns a format's part for positive numbers, less "text", \x, _x, *x and [Red].
func withoutLiterals(code string) string {
	var kept []byte
	for code != "" && code[0] != ';' {
		switch first := code[0]; first {
		case '"':
			_, code, _ = strings.Cut(code[1:], `"`)
		case '[':
			_, code, _ = strings.Cut(code[1:], "]")
		case '\\', '_', '*':
			code = code[min(2, len(code)):]
		default:
			kept, code = append(kept, first), code[1:]
		}
	}
	return string(kept)
}

// show writes a stored number with a decimal point and all its digits, and a date as in ISO 8601.
func (f numberFormat) show(stored string, epoch epoch) string {
	if f.kind == general && !strings.ContainsAny(stored, ".eE") {
		return stored
	}
	x, err := strconv.ParseFloat(stored, 64)
	const lastDay = 2958465 // 9999-12-31
	switch {
	case err != nil:
		return stored
	case (f.kind == date || f.kind == clock) && x >= 0 && x <= lastDay:
		return epoch.show(x, f.kind)
	case f.kind == percent:
		return strconv.FormatFloat(x*100, 'g', 15, 64) + "%"
	case strings.ContainsAny(stored, ".eE"):
		stored = strconv.FormatFloat(x, 'f', -1, 64) // Excel stores 4.1 as 4.0999999999999996.
	}
	unsigned := strings.TrimPrefix(stored, "-")
	whole, fraction, _ := strings.Cut(unsigned, ".")
	whole = stored[:len(stored)-len(unsigned)] + zeros(f.digits-len(whole)) + whole
	if fraction += zeros(f.decimals - len(fraction)); fraction == "" {
		return whole
	}
	return whole + "." + fraction
}

func zeros(n int) string { return strings.Repeat("0", max(n, 0)) }

// epoch is the day from which a workbook counts its dates, in days after 1899-12-30.
type epoch int64

const (
	epoch1904 epoch = 1462
	unixEpoch epoch = 25569
)

func (e epoch) show(days float64, kind formatKind) string {
	const day, year = 24 * 60 * 60, 365
	seconds := int64(math.Round(days * day))
	if kind == clock && days < year { // a time of day or a duration; a larger number holds a date too
		return fmt.Sprintf("%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	moment := time.Unix(seconds+int64(e-unixEpoch)*day, 0).UTC()
	if seconds%day == 0 {
		return moment.Format(time.DateOnly)
	}
	return moment.Format(time.DateTime)
}
