package config

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/duygu-lexicon/duygu/internal/support/diagnostic"
)

// positions knows the line of every key in a file, by paths such as "corpus.2.files.0".
type positions struct {
	file  string
	lines map[string]int
}

// Position finds a key, such as "corpus.2.files", of a document that is valid TOML.
func Position(file string, document []byte, key string) diagnostic.Position {
	return locate(file, document).of(key)
}

// locate finds the keys of a document that is valid TOML.
func locate(file string, document []byte) positions {
	p := positions{file: file, lines: map[string]int{}}
	var line, offset int
	note := func(path string, node *unstable.Node) {
		// Nodes come in order, and those without a range of their own are on the current line.
		if next := int(node.Raw.Offset); next > offset {
			line += bytes.Count(document[offset:next], []byte("\n"))
			offset = next
		}
		if _, seen := p.lines[path]; !seen {
			p.lines[path] = line + 1
		}
	}

	tables := map[string]int{} // how many of each [[table]] have been opened
	descend := func(path string, node *unstable.Node) string {
		for keys := node.Key(); keys.Next(); {
			if count := tables[path]; count > 0 && node.Kind != unstable.KeyValue {
				path = join(path, strconv.Itoa(count-1))
			}
			path = join(path, string(keys.Node().Data))
			note(path, keys.Node())
		}
		return path
	}
	var visit func(path string, node *unstable.Node)
	visit = func(path string, node *unstable.Node) {
		if node.Kind == unstable.KeyValue {
			visit(descend(path, node), node.Value())
			return
		}
		note(path, node)
		for i, children := 0, node.Children(); children.Next(); i++ {
			if node.Kind == unstable.Array {
				visit(join(path, strconv.Itoa(i)), children.Node())
			} else {
				visit(path, children.Node())
			}
		}
	}

	var parser unstable.Parser
	parser.Reset(document)
	for table := ""; parser.NextExpression(); {
		switch node := parser.Expression(); node.Kind {
		case unstable.Table:
			table = descend("", node)
		case unstable.ArrayTable:
			name := descend("", node)
			table = join(name, strconv.Itoa(tables[name]))
			tables[name]++
			note(table, node)
		default:
			visit(table, node)
		}
	}
	return p
}

// of finds a key by its path or, if it was left out, the table that lacks it.
func (p positions) of(path string) diagnostic.Position {
	for ; path != ""; path = parent(path) {
		if line, ok := p.lines[path]; ok {
			return diagnostic.Position{File: p.file, Line: line}
		}
	}
	return diagnostic.Position{File: p.file}
}

func join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

func parent(path string) string { return path[:max(strings.LastIndexByte(path, '.'), 0)] }
