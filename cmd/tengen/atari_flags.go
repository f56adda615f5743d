package main

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/atarigo"
	"tengen/internal/contest/pybot"
)

// botFlags are shared by check and tournament, so that passing one prepares for the other.
type botFlags struct {
	MoveTime time.Duration `default:"1s" help:"A bot's limit for a move. Waiting for a busy computer does not count."`
	Memory   memorySize    `default:"512MB" help:"A bot's limit on memory."`
	Seed     uint64        `default:"1" help:"Chooses the random moves, the bots' own included."`
}

func (f botFlags) options() (pybot.Options, error) {
	if f.MoveTime <= 0 || f.MoveTime > time.Hour {
		return pybot.Options{}, errors.New("--move-time is above 0 and at most 1h, as in --move-time 500ms")
	}
	return pybot.Options{MoveTime: f.MoveTime, Megabytes: int(f.Memory >> 20)}, nil
}

// startFlag is shared by solve and tournament.
type startFlag struct {
	Start string `default:"empty" enum:"empty,crosscut" help:"The starting position: empty or crosscut."`
}

func (f startFlag) setup(size atariSize) (game.Setup, error) {
	b, err := board.New(size.width, size.height)
	if err == nil && f.Start == "crosscut" {
		if min(size.width, size.height) < 3 {
			return game.Setup{}, errors.New("a crosscut needs at least 3 lines each way: raise --size")
		}
		game.Crosscut(&b)
	}
	return game.Setup{Board: b, Rules: game.AtariGo(1)}, err
}

// atariSize is a board's size on the command line: "5" or "4x3".
type atariSize struct{ width, height int }

func (s *atariSize) UnmarshalText(text []byte) error {
	width, height, found := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(string(text)), "x")
	if !found {
		height = width
	}
	s.width, _ = strconv.Atoi(width)
	s.height, _ = strconv.Atoi(height)
	if min(s.width, s.height) < 1 || max(s.width, s.height) > atarigo.MaxSize {
		return fmt.Errorf("%q is no size: write one such as 5 or 4x3, with 1 to %d lines", text, atarigo.MaxSize)
	}
	return nil
}

// memorySize is a number of bytes, written as "256MB" or "1.5GB". The solver's
// least is about what Python needs, too.
type memorySize int64

var memoryPattern = regexp.MustCompile(`^(\d{1,6}(?:\.\d+)?) ?([MG])(?:I?B)?$`)

func (m *memorySize) UnmarshalText(text []byte) error {
	if match := memoryPattern.FindStringSubmatch(strings.ToUpper(string(text))); match != nil {
		number, _ := strconv.ParseFloat(match[1], 64)
		if *m = memorySize(number * map[string]float64{"M": 1 << 20, "G": 1 << 30}[match[2]]); *m >= atarigo.MinMemory {
			return nil
		}
	}
	return fmt.Errorf("%q will not do: write an amount such as 256MB or 8GB, and at least %dMB", text, atarigo.MinMemory>>20)
}

var (
	atariPunctuation = regexp.MustCompile(`(frozen)?set|[(){}\[\];]`)
	atariPair        = regexp.MustCompile(`^(-?\d+)\s*,\s*(-?\d+)(?:[\s,]+|$)`)
)

// parseAtariPoints reads x,y pairs, bare or as Python and JSON print them.
func parseAtariPoints(text string, size atariSize) (points []board.Point, err error) {
	for rest := strings.Trim(atariPunctuation.ReplaceAllString(text, " "), ", \t\r\n"); rest != ""; {
		pair := atariPair.FindStringSubmatch(rest)
		if pair == nil {
			return nil, fmt.Errorf("cannot read %.20q: write points as x,y with spaces between them, such as \"2,2 1,2\"", rest)
		}
		// A number too large for an int comes back as the largest, which is off the board too.
		x, _ := strconv.Atoi(pair[1])
		y, _ := strconv.Atoi(pair[2])
		if x < 0 || x >= size.width || y < 0 || y >= size.height {
			return nil, fmt.Errorf("%s,%s is off the board: x runs from 0 to %d and y from 0 to %d, unless you change --size",
				pair[1], pair[2], size.width-1, size.height-1)
		}
		points, rest = append(points, board.At(x, y)), rest[len(pair[0]):]
	}
	return points, nil
}

func atariPoint(p board.Point) string { return fmt.Sprintf("%d,%d", p.X(), p.Y()) }
