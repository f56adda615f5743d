package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"tengen/internal/atarigo/verify"
)

type atariVerifyCmd struct {
	File string `arg:"" type:"existingfile" help:"The certificate, or - for standard input."`
}

func (c *atariVerifyCmd) Run(ctx context.Context) error {
	file := os.Stdin
	if c.File != "-" {
		var err error
		if file, err = os.Open(c.File); err != nil {
			return err
		}
		defer file.Close()
	}
	start, meter := time.Now(), newMeter("checking")
	theorem, err := verify.Check(file, func(claims uint64) error {
		meter.show(claims, "claims", "checking"+shareRead(file))
		return ctx.Err()
	})
	meter.finish()
	if errors.Is(err, context.Canceled) {
		return errors.New("stopped before the end of the certificate")
	} else if err != nil {
		return fmt.Errorf("%s proves nothing: %w", c.File, err)
	}

	// What holds is the file's own statement, so the reader must see that.
	width, color := len(theorem.Rows[0]), map[byte]string{'X': "Black", 'O': "White"}
	for _, row := range theorem.Rows {
		stdout.Println(strings.Join(strings.Split(row, ""), " "))
	}
	how := ""
	if theorem.Move >= 0 {
		how = fmt.Sprintf(" by playing %d,%d", theorem.Move%width, theorem.Move/width)
	}
	stdout.Printf("The proof holds: on this %d×%d board with %s to move, %s wins%s.\n",
		width, len(theorem.Rows), color[theorem.Mover], color[theorem.Winner], how)
	fmt.Fprintf(os.Stderr, "%d claims in %v.\n", theorem.Claims, time.Since(start).Round(time.Millisecond))
	return nil
}

// shareRead says how far into a file the reading is, unless that is a pipe.
func shareRead(file *os.File) string {
	at, err := file.Seek(0, io.SeekCurrent)
	if info, _ := file.Stat(); err == nil && info != nil && info.Size() > 0 {
		return fmt.Sprintf(", at %d%%", 100*at/info.Size())
	}
	return ""
}
