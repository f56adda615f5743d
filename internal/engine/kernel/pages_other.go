//go:build !linux

package kernel

func onLargePages[T any](n int) []T { return make([]T, n) }
