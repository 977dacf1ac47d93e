package wasmbuild

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
)

// readProgram reads what the linker wrote. On a full disk, that writes part of a file and reports success.
func readProgram(path string) ([]byte, error) {
	program, err := os.ReadFile(path)
	if err == nil && !isWhole(program) {
		return nil, fmt.Errorf("%s is cut short; is the disk full?", path)
	}
	return program, err
}

// isWhole reports whether a WebAssembly binary ends where a section does, and not before its data section.
func isWhole(program []byte) bool {
	const header, dataSection = "\x00asm\x01\x00\x00\x00", 11
	sections, ok := bytes.CutPrefix(program, []byte(header))
	hasData := false
	for ok && len(sections) > 0 {
		id, rest := sections[0], sections[1:]
		size, n := binary.Uvarint(rest)
		if n <= 0 || size > uint64(len(rest)-n) {
			return false
		}
		sections, hasData = rest[n:][size:], hasData || id == dataSection
	}
	return hasData
}
