//go:build !linux

package largepage

// Make is make: only Linux is asked for large pages.
func Make[T any](n int) []T { return make([]T, n) }
