package largepage

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// Make is make, with a request for large pages.
func Make[T any](n int) []T {
	const largePage = 2 << 20
	memory := make([]T, n)
	if size := n * int(unsafe.Sizeof(memory[0])); size >= largePage {
		bytes := unsafe.Slice((*byte)(unsafe.Pointer(&memory[0])), size)
		// Both are only hints. The second is for memory that Go has used before.
		_, _ = unix.Madvise(bytes, unix.MADV_HUGEPAGE), unix.Madvise(bytes, unix.MADV_COLLAPSE)
	}
	return memory
}
