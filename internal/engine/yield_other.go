//go:build !js

package engine

import "runtime"

// yield follows each slice. With every core searching, it lets a request that has just come in be served.
func yield() { runtime.Gosched() }
