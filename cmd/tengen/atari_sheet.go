package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"tengen/internal/front/report"
	"tengen/internal/safefile"
)

type atariSheetCmd struct {
	Paper string `default:"a4" help:"The paper size: a4 or letter."`
	Out   string `short:"o" default:"atari-go.pdf" placeholder:"FILE" help:"Where to write the PDF, or - for standard output (default: atari-go.pdf)."`
}

func (c *atariSheetCmd) Run() error {
	if !strings.EqualFold(c.Paper, "a4") && !strings.EqualFold(c.Paper, "letter") {
		return errors.New("--paper is a4 or letter")
	}
	write := func(w io.Writer) error { return report.WriteSheet(w, c.Paper) }
	if c.Out == "-" {
		return write(stdout)
	}
	if err := safefile.WriteWith(c.Out, write); err != nil {
		return fmt.Errorf("%w: name another file with --out", err)
	}
	fmt.Fprintf(os.Stderr, "Wrote %s.\n", c.Out)
	return nil
}
