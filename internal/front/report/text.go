package report

import (
	"fmt"
	"strings"
	"unicode"
)

// printable keeps a program's text on one line, and from commanding a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return ' '
		}
		return r
	}, text)
}

// indented makes a printable block of a text of many lines.
func indented(text string) string {
	var block strings.Builder
	for line := range strings.Lines(text) {
		block.WriteString(strings.TrimRight("      "+printable(line), " ") + "\n")
	}
	return block.String()
}

// counted writes "1 game" and "2 games".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
