//go:build !linux

package kernel

func onLargePages[T int16 | float32](n int) []T { return make([]T, n) }
