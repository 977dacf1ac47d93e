// Package flat has the engine's tables. They are arrays with no pointers in them, so a Snapshot can store them as
// they lie in memory, and a program can use them where they were loaded, with nothing to parse or build.
package flat

import (
	"encoding/binary"
	"unsafe"
)

// Snapshot is a run of arrays that is being written or read. A type passes its fields to it in one Transfer method,
// which does both jobs, so that they cannot disagree.
//
// It is no format to keep: only the code that wrote it can read it, on a processor with the same byte order.
type Snapshot struct {
	data []byte
	// checkItem is nil in a snapshot that is being read.
	checkItem func(item any, size uintptr)
	failed    bool
}

// header stands before each array, and after padding to its own size, which aligns any item.
type header struct{ itemSize, length uint32 }

const headerSize = int(unsafe.Sizeof(header{}))

// Write returns the arrays that a function transfers. It panics if an item has a pointer, an int or padding.
func Write(transfer func(*Snapshot)) []byte {
	s := Snapshot{checkItem: func(item any, size uintptr) {
		if binary.Size(item) != int(size) {
			panic("flat: an item's bytes would depend on the machine")
		}
	}}
	transfer(&s)
	return s.data
}

// Read reverses Write, and reports whether the arrays were the expected ones. They stay in data, which must not change.
func Read(data []byte, transfer func(*Snapshot)) bool {
	s := Snapshot{data: data, failed: uintptr(unsafe.Pointer(unsafe.SliceData(data)))%uintptr(headerSize) != 0}
	transfer(&s)
	return !s.failed && len(s.data) == 0
}

// IsReading tells Read from Write.
func (s *Snapshot) IsReading() bool { return s.checkItem == nil }

// Slice transfers an array.
func Slice[T any](s *Snapshot, items *[]T) {
	var item T
	size := unsafe.Sizeof(item)
	if s.IsReading() {
		data := s.next(size)
		*items = unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(data))), len(data)/int(size))
		return
	}
	s.checkItem(item, size)
	s.data = binary.NativeEndian.AppendUint32(binary.NativeEndian.AppendUint32(s.data, uint32(size)), uint32(len(*items)))
	s.data = append(s.data, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(*items))), len(*items)*int(size))...)
	s.data = append(s.data, make([]byte, -len(s.data)&(headerSize-1))...)
}

// next returns the bytes of the next array, or nil after a failure.
func (s *Snapshot) next(itemSize uintptr) []byte {
	if s.failed = s.failed || len(s.data) < headerSize; s.failed {
		return nil
	}
	h, rest := (*header)(unsafe.Pointer(&s.data[0])), s.data[headerSize:]
	size := uint64(h.itemSize) * uint64(h.length)
	padded := size + -size&uint64(headerSize-1)
	if s.failed = uintptr(h.itemSize) != itemSize || padded > uint64(len(rest)); s.failed {
		return nil
	}
	if s.data = rest[padded:]; size == 0 {
		return nil
	}
	return rest[:size]
}

// Value transfers a copy of one item.
func Value[T any](s *Snapshot, value *T) {
	one := []T{*value}
	if Slice(s, &one); s.IsReading() && len(one) == 1 {
		*value = one[0]
	}
}

// String transfers a text.
func (s *Snapshot) String(text *string) {
	data := unsafe.Slice(unsafe.StringData(*text), len(*text))
	if Slice(s, &data); s.IsReading() {
		*text = unsafe.String(unsafe.SliceData(data), len(data))
	}
}
