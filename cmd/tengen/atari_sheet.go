package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strings"

	"tengen/internal/report"
)

type atariSheetCmd struct {
	Paper string `default:"a4" help:"The paper size: a4 or letter."`
	Out   string `short:"o" default:"atari-go.pdf" placeholder:"FILE" help:"Where to write the PDF, or - for standard output (default: atari-go.pdf)."`
}

func (c *atariSheetCmd) Run() error {
	if !strings.EqualFold(c.Paper, "a4") && !strings.EqualFold(c.Paper, "letter") {
		return errors.New("--paper is a4 or letter")
	}
	if c.Out == "-" {
		return report.WriteSheet(os.Stdout, c.Paper)
	}
	var pdf bytes.Buffer
	if err := report.WriteSheet(&pdf, c.Paper); err != nil {
		return err
	}
	if err := os.WriteFile(c.Out, pdf.Bytes(), 0o644); err != nil {
		return fmt.Errorf("%w: name another file with --out", err)
	}
	fmt.Fprintf(os.Stderr, "Wrote %s.\n", c.Out)
	return nil
}
