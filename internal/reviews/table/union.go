package table

import "strings"

// Union is the columns of several files that are written as one table.
type Union struct {
	Files []*File
	// Columns has every file's columns, each name once, in the order in which they were met.
	Columns   []string
	positions map[*File][]int
}

// Unite lines up the files' columns by name.
func Unite(files []*File) *Union {
	type key struct {
		name   string
		repeat int // for a file that uses a name more than once
	}
	u := &Union{Files: files, positions: map[*File][]int{}}
	var keys []key
	columnOf := make([]map[key]int, len(files))
	met := map[key]bool{}
	for i, file := range files {
		columnOf[i] = map[key]int{}
		repeats := map[string]int{}
		for column, name := range file.Columns {
			lower := strings.ToLower(name)
			k := key{lower, repeats[lower]}
			repeats[lower]++
			columnOf[i][k] = column
			if !met[k] {
				met[k], keys, u.Columns = true, append(keys, k), append(u.Columns, name)
			}
		}
	}
	for i, file := range files {
		for _, k := range keys {
			column, ok := columnOf[i][k]
			if !ok {
				column = -1
			}
			u.positions[file] = append(u.positions[file], column)
		}
	}
	return u
}

// Positions returns, for each of the union's columns, its index in one of the files, or -1.
func (u *Union) Positions(file *File) []int { return u.positions[file] }
