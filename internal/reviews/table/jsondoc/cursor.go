package jsondoc

// Cursor gives one value at each call, and "" after the last. A slice of small values would take
// many times the room of their source.
type Cursor func() string

// elements gives the values of a valid array.
func elements(array string) Cursor { return valuesIn(array[1:]) }

// valuesIn gives the valid values that follow each other in a text.
func valuesIn(text string) Cursor {
	return func() (value string) {
		value, text = cutValue(text)
		return value
	}
}

// numbered gives what item makes of each number below n.
func numbered(n int, item func(i int) string) Cursor {
	i := -1
	return func() string {
		if i++; i >= n {
			return ""
		}
		return item(i)
	}
}

// All yields the values that are left.
func (next Cursor) All(yield func(string) bool) {
	for value := next(); value != "" && yield(value); {
		value = next()
	}
}

func (next Cursor) count() (n int) {
	for range next.All {
		n++
	}
	return n
}

func (next Cursor) mapped(change func(string) string) Cursor {
	return func() string {
		if value := next(); value != "" {
			return change(value)
		}
		return ""
	}
}

// flattened gives the elements of each array in turn.
func (next Cursor) flattened() Cursor {
	inner := valuesIn("")
	return func() string {
		for {
			if value := inner(); value != "" {
				return value
			}
			array := next()
			if array == "" {
				return ""
			}
			inner = elements(array)
		}
	}
}
