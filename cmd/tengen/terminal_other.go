//go:build !windows

package main

import "os"

// enableEscapes reports whether f's reader may be sent escape sequences.
func enableEscapes(*os.File) bool { return true }
