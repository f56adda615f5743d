// Package gtp is Tengen as an engine of the Go Text Protocol, version 2, with
// the extensions of Leela Zero, KataGo and KGS that common programs use.
//
// Start with [Serve], and then the table in commands.go: each command is one method.
package gtp

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
	"tengen/internal/player"
	"tengen/internal/protocol"
	"tengen/sgf"
)

// Config says who plays, and how.
type Config struct {
	Name, Version string
	Engine        *engine.Engine
	Player        player.Config
	// Rules hold until the client sets others.
	Rules game.Rules
	// Resign lets genmove give up a hopeless game of Go.
	Resign bool
	// Lenient lets play take the repetitions and suicides that the rules forbid.
	Lenient bool
	// LoadRecord reads the file that loadsgf names, and SaveRecord writes printsgf's.
	LoadRecord func(path string) (*sgf.Record, error)
	SaveRecord func(path string, data []byte) error

	analysisNoise float64 // the root noise of the analysis commands
}

// A session is one client's game, and the command in progress.
type session struct {
	Config
	player *player.Player
	tree   *search.Tree // of the analysis commands

	game  *game.Game
	rules game.Rules
	komi  float64
	// statedHandicap leaves out the stones that were sent as moves.
	statedHandicap int
	clocks         clocks

	notices  protocol.Notices
	lines    <-chan protocol.Line
	held     []protocol.Line // arrived while a command was thinking
	out      *bufio.Writer
	id       string
	streamed bool // the reply's first line has been sent
	quitting bool
}

// Serve answers commands until quit, the end of input or the end of ctx.
func Serve(ctx context.Context, input io.Reader, output io.Writer, config Config) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := &session{
		Config: config,
		rules:  config.Rules,
		komi:   config.Rules.DefaultKomi(0),
		lines:  protocol.ReadLines(ctx, input),
		out:    bufio.NewWriter(output),
	}
	s.forget()
	size := 19
	if s.isAtariGo() {
		size = 7
	}
	if err := s.resize(size, size); err != nil {
		return err
	}
	for !s.quitting {
		line, ok := s.nextLine(ctx)
		if !ok {
			break
		}
		s.answer(ctx, line)
		if err := s.out.Flush(); err != nil {
			return err
		}
	}
	return nil
}

// forget drops all that has been searched.
func (s *session) forget() {
	s.player = player.New(s.Engine, s.Player)
	s.tree = search.NewTree(search.Options{Seed: s.Player.Seed, RootNoise: s.analysisNoise})
}

func (s *session) nextLine(ctx context.Context) (line protocol.Line, ok bool) {
	if len(s.held) > 0 {
		line, s.held = s.held[0], s.held[1:]
		return line, ctx.Err() == nil
	}
	select {
	case line, ok = <-s.lines:
	case <-ctx.Done():
	}
	return line, ok
}

func (s *session) answer(ctx context.Context, line protocol.Line) {
	words := split(line.Text)
	if len(words) == 0 {
		return
	}
	s.id, s.streamed = "", false
	if isCount(words[0]) {
		s.id, words = words[0], words[1:]
	}
	reply, err := "", fmt.Errorf("the line is over the limit of %d bytes", protocol.MaxLine)
	if !line.TooLong {
		reply, err = s.execute(ctx, words)
	}
	switch {
	case s.streamed && reply == "":
		fmt.Fprintln(s.out)
	case s.streamed:
		fmt.Fprintf(s.out, "%s\n\n", reply)
	case err != nil:
		fmt.Fprintf(s.out, "?%s %s\n\n", s.id, strings.Join(strings.Fields(err.Error()), " "))
	default:
		fmt.Fprintf(s.out, "=%s %s\n\n", s.id, reply)
	}
}

var errUnknownCommand = errors.New("unknown command")

func (s *session) execute(ctx context.Context, words []string) (string, error) {
	if len(words) == 0 {
		return "", errUnknownCommand
	}
	c, ok := s.find(words[0])
	if !ok {
		return "", errUnknownCommand
	}
	args := &arguments{words: words[1:], board: s.game.Board(), usage: strings.TrimSpace(c.name + " " + c.usage)}
	return c.run(s, ctx, args)
}

// split cuts a line into words, without its comment and control characters.
func split(line string) []string {
	line, _, _ = strings.Cut(line, "#")
	return strings.Fields(strings.Map(func(r rune) rune {
		if r != '\t' && (r < ' ' || r == 0x7f) {
			return -1
		}
		return r
	}, line))
}

// stream sends a line of a reply that is still going on, after its "=" the first time.
func (s *session) stream(line string) {
	if !s.streamed {
		fmt.Fprintf(s.out, "=%s\n", s.id)
		s.streamed = true
	}
	if line != "" {
		fmt.Fprintln(s.out, line)
	}
	_ = s.out.Flush() // the writer keeps the error, for Serve
}

// An interruption says which input stops a command that is thinking.
type interruption int

const (
	onRequest    interruption = iota // GoGui's "# interrupt"
	onInput                          // any line
	onInputOrEnd                     // any line, or the end of input
)

// interruptibly runs think with a context that input can end. The line that
// comes in meanwhile is held for the next command.
func (s *session) interruptibly(ctx context.Context, when interruption, think func(context.Context)) {
	ctx, cancel := context.WithCancel(ctx)
	watched := make(chan struct{})
	go func() {
		defer close(watched)
		select {
		case line, ok := <-s.lines:
			if ok {
				s.held = append(s.held, line)
			}
			if when == onInputOrEnd || ok && (when == onInput || strings.TrimSpace(line.Text) == "# interrupt") {
				cancel()
			}
		case <-ctx.Done():
		}
	}()
	think(ctx)
	cancel()
	<-watched
}

func (s *session) isAtariGo() bool { return s.rules.CaptureGoal > 0 }
