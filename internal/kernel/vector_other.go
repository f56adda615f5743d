//go:build !amd64 && !arm64

package kernel

func vector() *Set { return nil }
