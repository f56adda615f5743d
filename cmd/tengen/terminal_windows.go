package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes reports whether f's reader may be sent escape sequences. A Windows
// console prints them as text until it is told otherwise, and an old one always does.
func enableEscapes(f *os.File) bool {
	console := windows.Handle(f.Fd())
	var mode uint32
	if windows.GetConsoleMode(console, &mode) != nil {
		return true // no console: a pipe, as under Git Bash, or a file
	}
	return windows.SetConsoleMode(console, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
