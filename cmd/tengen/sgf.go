package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"tengen/board"
	"tengen/sgf"
)

type sgfCmd struct {
	Info    sgfInfoCmd    `cmd:"" help:"Show the players, result and repairs of each game."`
	Convert sgfConvertCmd `cmd:"" help:"Rewrite records as clean SGF in UTF-8."`
}

type sgfInfoCmd struct {
	Files fileList `arg:"" name:"file" help:"SGF, GIB, NGF, UGF or zip files, or - for standard input."`
	JSON  bool     `help:"Print a line of JSON for each game."`
	charsetFlag
}

// Run goes on past what it cannot read, so that one bad file does not hide the rest.
func (c *sgfInfoCmd) Run(ctx context.Context) error {
	// Games are replayed on every core while the next are parsed, and printed in order.
	reports := make(chan chan []byte, 64)
	var failures []error
	go func() {
		defer close(reports)
		for _, path := range c.Files {
			failures = append(failures, c.read(ctx, path, reports)...)
		}
	}()
	out := bufio.NewWriterSize(stdout, 1<<16)
	for report := range reports {
		_, _ = out.Write(<-report) // Flush reports the first error
	}
	return errors.Join(append(failures, ctx.Err(), out.Flush())...)
}

func (c *sgfInfoCmd) read(ctx context.Context, path string, reports chan<- chan []byte) (failures []error) {
	number := 0
	for record, err := range c.records(path) {
		number++
		switch {
		case ctx.Err() != nil:
			return failures
		case err != nil:
			failures = append(failures, err)
		default:
			report := make(chan []byte, 1)
			reports <- report
			go func(number int) { report <- c.format(summarize(path, number, record)) }(number)
		}
	}
	return failures
}

func (c *sgfInfoCmd) format(summary gameSummary) []byte {
	if !c.JSON {
		return []byte(summary.String())
	}
	line, _ := json.Marshal(summary) // its komi is finite, so this cannot fail
	return append(line, '\n')
}

type gameSummary struct {
	File       string   `json:"file"`
	Entry      string   `json:"entry,omitempty"` // the file within an archive
	Game       int      `json:"game"`
	Size       int      `json:"size"` // the width, of a board that is not square
	Height     int      `json:"height"`
	Komi       *float64 `json:"komi"`
	Handicap   int      `json:"handicap"`
	Moves      int      `json:"moves"`
	Black      string   `json:"black"`
	White      string   `json:"white"`
	Result     string   `json:"result"`
	Date       string   `json:"date"`
	Event      string   `json:"event"`
	FinalBlack []string `json:"final_black"`
	FinalWhite []string `json:"final_white"`
	Warnings   []string `json:"warnings"`
}

func summarize(path string, number int, record *sgf.Record) gameSummary {
	info, end := record.Info(), record.Position(record.End())
	summary := gameSummary{
		File: path, Entry: record.File, Game: number, Size: info.Width, Height: info.Height, Handicap: info.Handicap, Moves: end.Moves,
		Black: info.Black, White: info.White, Result: info.Result, Date: info.Date, Event: info.Event,
		FinalBlack: sortedStones(&end.Board, board.Black), FinalWhite: sortedStones(&end.Board, board.White),
		Warnings: warnings(record, &end),
	}
	if info.HasKomi {
		summary.Komi = &info.Komi
	}
	return summary
}

// pointNames saves an allocation for each stone of each game.
var pointNames = func() (names [board.MaxSize][board.MaxSize]string) {
	for x := range names {
		for y := range names[x] {
			names[x][y] = board.At(x, y).String()
		}
	}
	return names
}()

// sortedStones goes column by column, which is the alphabetical order of SGF points.
func sortedStones(b *board.Board, color board.Color) []string {
	points := make([]string, 0, b.Area()/3)
	for x := range b.Width() {
		for y := range b.Height() {
			if b.At(board.At(x, y)) == color {
				points = append(points, pointNames[x][y])
			}
		}
	}
	return points
}

func (s gameSummary) String() string {
	title := fileName(s.File)
	if s.Game > 1 {
		title += fmt.Sprintf(", game %d", s.Game)
	}
	if s.Entry != "" {
		title += " (" + s.Entry + ")"
	}
	settings := fmt.Sprintf("%d×%d", s.Size, s.Height)
	if s.Handicap > 0 {
		settings += fmt.Sprintf(", handicap %d", s.Handicap)
	}
	if s.Komi != nil {
		settings += fmt.Sprintf(", komi %v", *s.Komi)
	}
	var text strings.Builder
	row := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&text, "  %-8s %s\n", name, printable(value))
		}
	}
	text.WriteString(printable(title) + "\n")
	row("Black", cmp.Or(s.Black, "(no name)"))
	row("White", cmp.Or(s.White, "(no name)"))
	row("Event", s.Event)
	row("Date", s.Date)
	row("Board", settings)
	row("Moves", fmt.Sprint(s.Moves))
	row("Result", s.Result)
	for _, warning := range s.Warnings {
		row("Warning", warning)
	}
	return text.String()
}

type sgfConvertCmd struct {
	Files       fileList `arg:"" name:"file" help:"SGF, GIB, NGF, UGF or zip files, or - for standard input. Several make one collection."`
	Out         string   `short:"o" placeholder:"FILE" help:"Write here instead of to standard output."`
	SkipDamaged bool     `help:"Leave out what cannot be read, with a warning, instead of writing nothing."`
	charsetFlag
}

// Run writes nothing unless it can read everything, so Out may be one of the files.
func (c *sgfConvertCmd) Run(ctx context.Context) error {
	var out bytes.Buffer
	var failures []error
	for _, path := range c.Files {
		number := 0
		for record, err := range c.records(path) {
			if number++; ctx.Err() != nil {
				return ctx.Err()
			}
			if err != nil {
				failures = append(failures, err)
				continue
			}
			for _, repair := range record.Repairs {
				warn(path, gamePrefix(number)+repair.String())
			}
			out.WriteString(record.String())
		}
	}
	switch {
	case out.Len() == 0:
		return errors.Join(failures...)
	case len(failures) > 0 && !c.SkipDamaged:
		return errors.Join(append(failures, errors.New("nothing was written; --skip-damaged converts the other games"))...)
	}
	for _, failure := range failures {
		fmt.Fprintf(os.Stderr, "tengen: warning: left out: %v\n", failure)
	}
	return writeResult(c.Out, out.Bytes())
}

func gamePrefix(number int) string {
	if number == 1 {
		return ""
	}
	return fmt.Sprintf("game %d: ", number)
}
