package bridge

import "strconv"

// appendJSON stands in for encoding/json, which would add a third to the download.
func appendJSON(out []byte, value any) []byte {
	switch value := value.(type) {
	case nil:
		return append(out, "null"...)
	case bool:
		return strconv.AppendBool(out, value)
	case int:
		return strconv.AppendInt(out, int64(value), 10)
	case float64:
		return strconv.AppendFloat(out, value, 'f', -1, 64)
	case string:
		return appendString(out, value)
	case []any:
		out = append(out, '[')
		for i, item := range value {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendJSON(out, item)
		}
		return append(out, ']')
	case Object:
		out = append(out, '{')
		for i := 0; i < len(value); i += 2 {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendJSON(append(appendJSON(out, value[i]), ':'), value[i+1])
		}
		return append(out, '}')
	}
	panic("bridge: a result holds a type that has no JSON")
}

func appendString(out []byte, text string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	copied := 0
	for i := range len(text) {
		if b := text[i]; b < ' ' || b == '"' || b == '\\' {
			out = append(append(out, text[copied:i]...), '\\', 'u', '0', '0', hex[b>>4], hex[b&0xf])
			copied = i + 1
		}
	}
	return append(append(out, text[copied:]...), '"')
}
