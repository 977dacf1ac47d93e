package bridge

import (
	"strconv"

	"github.com/duygu-lexicon/duygu/internal/support/jsontext"
)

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
		return jsontext.AppendString(out, value)
	case JSON:
		return append(out, value...)
	case []any:
		return jsontext.AppendArray(out, value, appendJSON)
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
