package table

// Record is one row of a File. It stays valid.
type Record struct {
	Line int
	Text string
	// Object is the record as JSON Lines gave it, and Unlisted a key of it that is not among the columns.
	Object, Unlisted string

	cells []string // nil for a line of plain text
}

// Cell returns the cell in one of the file's columns, and "" for the column -1.
func (r *Record) Cell(column int) string {
	switch {
	case column < 0:
		return ""
	case r.cells == nil:
		return r.Text
	}
	return r.cells[column]
}

// Size is about how many bytes the record holds.
func (r *Record) Size() int {
	size := len(r.Text) + len(r.Object)
	for _, cell := range r.cells {
		size += len(cell) + 1
	}
	return size
}
