package gtp

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"tengen/board"
	"tengen/internal/protocol"
)

// arguments hands out a command's words as values. It remembers the first that
// did not fit, so that a command reads them all and then checks once, with done.
type arguments struct {
	words []string
	board *board.Board
	usage string
	err   error
}

func (a *arguments) more() bool { return len(a.words) > 0 && a.err == nil }

// done returns an error if a word was wrong, missing or left over.
func (a *arguments) done() error {
	if a.more() {
		a.reject(a.words[0], "wanted")
	}
	return a.err
}

func (a *arguments) reject(word, expected string) {
	switch {
	case a.err != nil:
	case word == "":
		a.err = fmt.Errorf("syntax error: an argument is missing (%s)", a.usage)
	default:
		a.err = fmt.Errorf("syntax error: %.40q is not %s (%s)", word, expected, a.usage)
	}
}

func (a *arguments) word() string {
	if len(a.words) == 0 {
		a.reject("", "")
		return ""
	}
	word := a.words[0]
	a.words = a.words[1:]
	return word
}

// rest returns the remaining words as one, for a file name or JSON.
func (a *arguments) rest() string {
	text := strings.Join(a.words, " ")
	a.words = nil
	return text
}

func (a *arguments) color() board.Color {
	word := a.word()
	color, ok := protocol.ParseColor(word)
	if !ok {
		a.reject(word, "a colour")
	}
	return color
}

func (a *arguments) vertex() board.Point { return a.parseVertex(a.word()) }

func (a *arguments) parseVertex(word string) board.Point {
	p, err := a.board.ParseVertex(word)
	if err != nil {
		a.reject(word, "a point of this board")
	}
	return p
}

func (a *arguments) count() int {
	word := a.word()
	n, err := strconv.ParseUint(word, 10, 31)
	if err != nil {
		a.reject(word, "a whole number")
	}
	return int(n)
}

func (a *arguments) number() float64 {
	word := a.word()
	x, err := strconv.ParseFloat(word, 64)
	if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
		a.reject(word, "a number")
		return 0
	}
	return x
}

// seconds reads an overdrawn clock as empty, and cuts an endless one to a year.
func (a *arguments) seconds() time.Duration {
	const year = 365 * 24 * 3600
	return time.Duration(min(max(a.number(), 0), year) * float64(time.Second))
}

func (a *arguments) boolean() bool {
	word := a.word()
	value, err := strconv.ParseBool(word)
	if err != nil {
		a.reject(word, "true or false")
	}
	return value
}

func isCount(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }
