package jsontext

import "strconv"

// Object has its members in order: each name is followed by its value.
type Object []any

// Raw is a value that is encoded already.
type Raw []byte

// List makes an array of items.
func List[T any](items []T, convert func(T) any) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}

// Strings makes an array of texts.
func Strings(texts []string) []any { return List(texts, func(text string) any { return text }) }

// AppendValue writes a value that is made of nil, bool, int, float64, string, []any, Object and Raw.
func AppendValue(out []byte, value any) []byte {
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
		return AppendString(out, value)
	case Raw:
		return append(out, value...)
	case []any:
		return AppendArray(out, value, AppendValue)
	case Object:
		out = append(out, '{')
		for i := 0; i < len(value); i += 2 {
			if i > 0 {
				out = append(out, ',')
			}
			out = AppendValue(append(AppendValue(out, value[i]), ':'), value[i+1])
		}
		return append(out, '}')
	}
	panic("jsontext: a value holds a type that has no JSON")
}
