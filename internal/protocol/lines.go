// Package protocol holds what the two engine protocols, GTP and JSON analysis,
// have in common: input by lines ([ReadLines]), KataGo's way of giving rules
// ([ParseRules]), its settings, and games that a client has already played ([Replay]).
package protocol

import (
	"bufio"
	"bytes"
	"context"
	"io"
)

// MaxLine is the longest line of input, in bytes. A long game takes a few thousand.
const MaxLine = 1 << 20

// A Line is one line of input, without its ending.
type Line struct {
	Text    string
	TooLong bool // Text is only the first MaxLine bytes
}

// ReadLines reads in the background, so that input can interrupt thinking. The
// channel is closed when input ends, or at the next line after ctx has.
func ReadLines(ctx context.Context, input io.Reader) <-chan Line {
	lines := make(chan Line)
	go func() {
		defer close(lines)
		reader := bufio.NewReader(input)
		for {
			line, err := readLine(reader)
			if err != nil {
				return
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

func readLine(reader *bufio.Reader) (Line, error) {
	var text []byte
	length := 0
	for more := true; more; {
		piece, isPrefix, err := reader.ReadLine()
		if err != nil && length == 0 {
			return Line{}, err
		}
		text = append(text, piece[:min(len(piece), MaxLine-len(text))]...)
		length, more = length+len(piece), isPrefix
	}
	// A script saved on Windows may start with a byte-order mark.
	return Line{string(bytes.TrimPrefix(text, []byte("\uFEFF"))), length > MaxLine}, nil
}
