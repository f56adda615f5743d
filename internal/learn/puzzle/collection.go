package puzzle

import (
	"embed"
	"fmt"
	"strconv"
	"strings"
	"sync"
)

// A Listing is what choosing a puzzle needs to know of it.
type Listing struct {
	Theme  Theme
	Rating int
}

// Collection lists puzzles by their IDs.
type Collection map[string]Listing

// files holds a part for each theme, with a [Puzzle.Line] for each puzzle, and retired.txt.
//
//go:embed collection
var files embed.FS

// A part is listed when its theme is first wanted. A puzzle is parsed only when it is set.
type part map[string]entry

type entry struct {
	rating int
	line   string
}

var parts = func() map[Theme]func() part {
	parts := map[Theme]func() part{}
	for _, theme := range Themes {
		parts[theme] = sync.OnceValue(func() part { return readPart(theme) })
	}
	return parts
}()

// linesOf returns those of an embedded file, less its comments. The tests parse them all, so no reader meets an error.
func linesOf(name string) (lines []string) {
	text, _ := files.ReadFile(fmt.Sprintf("collection/%s.txt", name))
	for line := range strings.Lines(string(text)) {
		if line[0] != '#' {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}

func readPart(theme Theme) part {
	lines := linesOf(string(theme))
	p := make(part, len(lines))
	for _, line := range lines {
		fields := strings.SplitN(line, " ", ratingField+2)
		rating, _ := strconv.Atoi(fields[ratingField])
		p[fields[idField]] = entry{rating, line}
	}
	return p
}

// Shipped lists the puzzles that ship with Tengen: those of one theme, or with "" all.
func Shipped(only Theme) Collection {
	collection := Collection{}
	for _, theme := range Themes {
		if only != "" && only != theme {
			continue
		}
		for id, e := range parts[theme]() {
			collection[id] = Listing{theme, e.rating}
		}
	}
	return collection
}

// Find returns the shipped puzzle with an ID, if there is one.
func Find(id string) (Puzzle, bool) {
	for _, theme := range Themes {
		if e, ok := parts[theme]()[id]; ok {
			p, err := ParseLine(e.line)
			return p, err == nil
		}
	}
	return Puzzle{}, false
}
