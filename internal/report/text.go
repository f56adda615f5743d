package report

import (
	"strings"
	"unicode"
)

// printable keeps a program's text on one line, and from commanding a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
