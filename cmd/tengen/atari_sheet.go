package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"tengen/internal/contest/pybot"
	"tengen/internal/front/printed"
	"tengen/internal/safefile"
)

type atariSheetCmd struct {
	Children bool   `help:"Leave out the Python exercise, for a larger board and a second page of stones."`
	Size     int    `default:"7" enum:"7,9" help:"The board's lines: 7 or 9. The exercise is on 7, so 9 gives the children's sheet."`
	Paper    string `default:"a4" help:"The paper size: a4 or letter."`
	Out      string `short:"o" default:"atari-go.pdf" placeholder:"FILE" help:"Where to write the PDF, or - for standard output (default: atari-go.pdf)."`
}

func (c *atariSheetCmd) Run() error {
	return writePDF(c.Out, c.Paper, func(w io.Writer) error {
		if c.Children || c.Size != pybot.Size {
			return printed.WriteChildrensSheet(w, c.Paper, c.Size)
		}
		return printed.WriteSheet(w, c.Paper)
	})
}

func writePDF(out, paper string, write func(io.Writer) error) error {
	if !strings.EqualFold(paper, "a4") && !strings.EqualFold(paper, "letter") {
		return errors.New("--paper is a4 or letter")
	}
	if out == "-" {
		return write(stdout)
	}
	if err := safefile.WriteWith(out, write); err != nil {
		return fmt.Errorf("%w: name another file with --out", err)
	}
	fmt.Fprintf(os.Stderr, "Wrote %s.\n", out)
	return nil
}
