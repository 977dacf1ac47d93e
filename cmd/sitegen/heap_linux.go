package main

import (
	"runtime"
	"syscall"
)

// useHugePages asks for huge pages for the heap's first bytes, which saves most of the time that goes to
// page faults. Go has no setting for it, but allocates next from what was just freed.
func useHugePages(bytes int) {
	_ = syscall.Madvise(make([]byte, bytes), syscall.MADV_HUGEPAGE) // It is only a hint.
	runtime.GC()
}
