package xlsx

import (
	"fmt"
	"math"
	"strconv"
	"unicode/utf16"
)

// Percent is a share that a new workbook shows as a percentage: 0.25 is 25.0%.
type Percent float64

// Column is a column to be written. Its width is in characters; 0 fits the name.
type Column struct {
	Name  string
	Width int
}

func (c Column) appendWidth(out []byte, prefix string, column int) []byte {
	width := c.Width
	if width == 0 {
		width = min(max(len([]rune(c.Name))+4, 12), 40)
	}
	return fmt.Appendf(out, `<%scol min="%d" max="%[2]d" width="%d" customWidth="1"/>`, prefix, column+1, width)
}

// What does not fit into a workbook.
var (
	ErrLongCell = fmt.Errorf("a workbook's cell holds at most %d characters", maxCellChars)
	ErrFull     = fmt.Errorf("a sheet holds at most %d rows and %d columns", maxRows, maxColumns)
)

// place is where a cell is written, and with which namespace prefix and style.
type place struct {
	prefix, style string
	column, line  int
}

// appendCell writes a string, which is never a formula, or a number. It writes nothing for nil or "".
func appendCell(out []byte, at place, value any) ([]byte, error) {
	var x float64
	switch value := value.(type) {
	case nil:
		return out, nil
	case string:
		return appendText(out, at, value)
	case int:
		x = float64(value)
	case float64:
		x = value
	case Percent:
		x = float64(value)
	default:
		return nil, fmt.Errorf("a cell cannot hold a %T", value)
	}
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return out, nil
	}
	out = at.appendTag(append(at.appendStart(out), '>'), "<", "v>")
	out = strconv.AppendFloat(out, x, 'f', -1, 64)
	return at.appendTag(at.appendTag(out, "</", "v>"), "</", "c>"), nil
}

func appendText(out []byte, at place, text string) ([]byte, error) {
	if text == "" {
		return out, nil
	}
	if len(text) > maxCellChars && len(utf16.Encode([]rune(text))) > maxCellChars {
		return nil, ErrLongCell
	}
	out = at.appendTag(append(at.appendStart(out), ` t="inlineStr">`...), "<", "is>")
	if text[0] <= ' ' || text[len(text)-1] <= ' ' {
		out = at.appendTag(out, "<", `t xml:space="preserve">`)
	} else {
		out = at.appendTag(out, "<", "t>")
	}
	out = at.appendTag(appendEscaped(out, text), "</", "t>")
	return at.appendTag(at.appendTag(out, "</", "is>"), "</", "c>"), nil
}

// appendStart writes a cell's start tag, all but its closing bracket.
func (at place) appendStart(out []byte) []byte {
	out = append(appendRef(at.appendTag(out, "<", `c r="`), at.column, at.line), '"')
	if at.style != "" {
		out = appendAttribute(out, attribute{"s", at.style})
	}
	return out
}

func (at place) appendTag(out []byte, bracket, rest string) []byte {
	return append(append(append(out, bracket...), at.prefix...), rest...)
}
