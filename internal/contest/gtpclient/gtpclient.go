// Package gtpclient runs another program that speaks the Go Text Protocol.
// Start it, Send it commands, and Close it.
package gtpclient

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"tengen/internal/contest/child"
)

const (
	maxReply = 4 << 20
	quitTime = time.Second
)

// Client is one running engine. It is not safe for concurrent use.
type Client struct {
	process *child.Process
	// broken is why the engine can no longer be spoken to.
	broken error
}

// Refusal is an engine's "?" reply. The engine is still usable after one.
type Refusal struct {
	Command string
	Message string
}

func (r *Refusal) Error() string { return fmt.Sprintf("it refused %q: %s", r.Command, r.Message) }

// Start runs an engine. The caller must Close it.
func Start(program string, args ...string) (*Client, error) {
	process, err := child.Start(exec.Command(program, args...))
	if err != nil {
		return nil, fmt.Errorf("cannot start the engine: %w", err)
	}
	return &Client{process: process}, nil
}

var (
	word  = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|\S)+`)
	quote = regexp.MustCompile(`"([^"]*)"|'([^']*)'`)
)

// Split cuts a command line into words. Quotes protect spaces; a backslash is
// an ordinary character, as Windows paths need.
func Split(commandLine string) []string {
	words := word.FindAllString(commandLine, -1)
	for i := range words {
		words[i] = quote.ReplaceAllString(words[i], "$1$2")
	}
	return words
}

// Send formats one command and returns the engine's reply, without its "=".
// Any error but a *Refusal means that the engine crashed, or was killed because
// ctx ended first; every later call returns the same error.
func (c *Client) Send(ctx context.Context, format string, args ...any) (string, error) {
	if c.broken != nil {
		return "", c.broken
	}
	command := fmt.Sprintf(format, args...)
	c.process.Send(command + "\n")
	reply, err := c.readReply(ctx)
	if err != nil {
		status := c.process.Stop()
		if errors.Is(err, errEnded) {
			err = fmt.Errorf("%w (%s)", err, status)
		}
		c.broken = fmt.Errorf("no reply to %q: %w", command, err)
		return "", c.broken
	}
	text := strings.TrimSpace(reply[1:])
	if reply[0] == '?' {
		return "", &Refusal{Command: command, Message: text}
	}
	return text, nil
}

var errEnded = errors.New("the engine ended")

func (c *Client) readReply(ctx context.Context) (string, error) {
	var reply strings.Builder
	for reply.Len() < maxReply {
		select {
		case <-ctx.Done():
			return "", context.Cause(ctx)
		case line, ok := <-c.process.Lines():
			started := reply.Len() > 0
			switch {
			case !ok:
				return "", errEnded
			case started && strings.TrimSpace(line) == "":
				return reply.String(), nil
			// Anything else before a reply is a banner or a log line.
			case started || strings.HasPrefix(line, "=") || strings.HasPrefix(line, "?"):
				reply.WriteString(line + "\n")
			}
		}
	}
	return "", fmt.Errorf("the reply is longer than %d MB", maxReply>>20)
}

// Stderr returns the end of what the engine has logged.
func (c *Client) Stderr() string { return c.process.Stderr() }

// Close asks the engine to quit, then kills it and whatever it started.
func (c *Client) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), quitTime)
	defer cancel()
	if _, err := c.Send(ctx, "quit"); err == nil {
		// Its output ends once it has finished writing its own files.
		_, _ = c.readReply(ctx)
	}
	c.process.Stop()
}
