package wasmbuild

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"slices"
)

const header, dataSection = "\x00asm\x01\x00\x00\x00", 11

// readProgram reads what the linker wrote. On a full disk, that writes part of a file and reports success.
func readProgram(path string) ([]byte, error) {
	program, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	before, data, after, ok := cutData(program)
	if !ok {
		return nil, fmt.Errorf("%s is cut short; is the disk full?", path)
	}
	data = joinSegments(data)
	return slices.Concat(before, binary.AppendUvarint([]byte{dataSection}, uint64(len(data))), data, after), nil
}

// cutData cuts a WebAssembly binary around its data section. It is not ok unless it has one, and ends where a section does.
func cutData(program []byte) (before, data, after []byte, ok bool) {
	sections, ok := bytes.CutPrefix(program, []byte(header))
	for ok && len(sections) > 0 {
		id, rest := sections[0], sections[1:]
		size, n := binary.Uvarint(rest)
		if n <= 0 || size > uint64(len(rest)-n) {
			return nil, nil, nil, false
		}
		if id == dataSection {
			before, data, after = program[:len(program)-len(sections)], rest[n:][:size], rest[n:][size:]
		}
		sections = rest[n:][size:]
	}
	return before, data, after, data != nil
}

// joinSegments rewrites a data section as one segment from address 0. The linker splits it at every run of zeros,
// into tens of thousands of segments, and gzip packs those zeros far better than it does the segments' addresses.
func joinSegments(section []byte) []byte {
	// A segment opens with memory 0 and i32.const, then has its address, end, its length and its bytes.
	const opening, end = "\x00\x41", 0x0b
	number := func() int {
		value, n := binary.Uvarint(section) // An address is signed, but never negative.
		section = section[n:]
		return int(value)
	}
	var memory []byte
	for range number() {
		section = section[len(opening):]
		address := number()
		section = section[1:]
		length := number()
		memory = append(memory, make([]byte, max(address+length-len(memory), 0))...)
		section = section[copy(memory[address:], section[:length]):]
	}
	return append(binary.AppendUvarint([]byte{1, opening[0], opening[1], 0, end}, uint64(len(memory))), memory...)
}
