//go:build !js

package arena

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/gtpclient"
)

// Engine is a GTP program. It runs a process for each game in progress, and
// keeps those that behaved for later games, because engines are slow to start.
type Engine struct {
	command []string
	timeout time.Duration
	version string

	mu   sync.Mutex
	idle []*gtpclient.Client
}

// NewEngine starts a command line and tries it on the set-up, so that a
// mistyped command is one error rather than a match of forfeits. Each reply
// must come within the timeout. The caller must Close the engine.
func NewEngine(ctx context.Context, commandLine string, setup game.Setup, timeout time.Duration) (*Engine, error) {
	command := gtpclient.Split(commandLine)
	if len(command) == 0 {
		return nil, errors.New(`an engine's command is empty: give one such as "gnugo --mode gtp"`)
	}
	path, err := exec.LookPath(command[0])
	if err != nil {
		return nil, fmt.Errorf("cannot run %q (%w): check its name, or give its whole path", command[0], errors.Unwrap(err))
	}
	// A rebuilt engine is another engine. One that cannot be read goes by its command alone.
	program, _ := os.ReadFile(path)
	e := &Engine{command: command, timeout: timeout, version: fmt.Sprint(digest(command, fmt.Sprintf("%x", sha256.Sum256(program))))}

	g, err := game.New(setup)
	if err != nil {
		return nil, err
	}
	s, err := e.open()
	if err != nil {
		return nil, err
	}
	defer s.Close()
	if err := s.catchUp(ctx, g); err != nil {
		return nil, fmt.Errorf("%q cannot begin a game: %w\n%s", commandLine, err,
			strings.TrimSpace(s.client.Stderr()+"Check that the command starts a GTP engine, and that it plays this board."))
	}
	return e, nil
}

// Entrant enters the engine under a name.
func (e *Engine) Entrant(name string) Entrant {
	return Entrant{Name: name, Version: e.version, Join: func(context.Context, uint64) (Player, error) { return e.open() }}
}

// Judge is a [Judge] that asks the engine for the dead stones, and for seki if it knows it.
func (e *Engine) Judge(ctx context.Context, g *game.Game) (marks game.Marks, err error) {
	s, err := e.open()
	if err != nil {
		return marks, err
	}
	defer s.Close()
	if err := s.catchUp(ctx, g); err != nil {
		return marks, err
	}
	if marks.Dead, err = s.stones(ctx, g.Board(), "dead"); err == nil && g.Rules().Scoring == game.Territory {
		marks.Seki, _ = s.stones(ctx, g.Board(), "seki")
	}
	return marks, err
}

// Close ends the processes, once no game is in progress.
func (e *Engine) Close() {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, client := range e.idle {
		client.Close()
	}
	e.idle = nil
}

func (e *Engine) open() (*session, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if n := len(e.idle); n > 0 {
		client := e.idle[n-1]
		e.idle = e.idle[:n-1]
		return &session{engine: e, client: client}, nil
	}
	client, err := gtpclient.Start(e.command[0], e.command[1:]...)
	return &session{engine: e, client: client}, err
}

// A session is one of an engine's processes, lent to one game.
type session struct {
	engine *Engine
	client *gtpclient.Client
	begun  bool
	told   int // how many of the game's moves it knows
	spoilt bool
}

func (s *session) Close() {
	if s.spoilt {
		s.client.Close()
		return
	}
	s.engine.mu.Lock()
	defer s.engine.mu.Unlock()
	s.engine.idle = append(s.engine.idle, s.client)
}

func (s *session) send(ctx context.Context, command string) (string, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, s.engine.timeout, fmt.Errorf("it was silent for %v", s.engine.timeout))
	defer cancel()
	reply, err := s.client.Send(ctx, "%s", command)
	if _, refused := errors.AsType[*gtpclient.Refusal](err); err != nil && !refused {
		s.spoilt = true
	}
	return reply, err
}

// catchUp tells the engine whatever it does not yet know of the game.
func (s *session) catchUp(ctx context.Context, g *game.Game) error {
	var commands []string
	if !s.begun {
		commands = setupCommands(g.Setup())
	}
	for _, m := range g.Moves()[s.told:] {
		commands = append(commands, playCommand(g.Board(), m))
	}
	s.begun, s.told = true, g.Len()
	for _, command := range commands {
		if _, err := s.send(ctx, command); err != nil {
			s.spoilt = true
			return err
		}
	}
	return nil
}

func setupCommands(setup game.Setup) []string {
	b := &setup.Board
	commands := []string{fmt.Sprint("boardsize ", b.Width()), "clear_board", fmt.Sprint("komi ", setup.Komi)}
	if setup.Handicap > 0 {
		command := "set_free_handicap"
		for p := range b.Stones(board.Black).All() {
			command += " " + b.Vertex(p)
		}
		return append(commands, command)
	}
	for p := range b.Points() {
		if b.At(p) != board.Empty {
			commands = append(commands, playCommand(b, board.Move{Color: b.At(p), Point: p}))
		}
	}
	return commands
}

func playCommand(b *board.Board, m board.Move) string {
	return fmt.Sprintf("play %s %s", m.Color, b.Vertex(m.Point))
}

func (s *session) Move(ctx context.Context, g *game.Game) (board.Point, error) {
	p, err := s.generate(ctx, g)
	if err != nil && !errors.Is(err, ErrResigned) {
		s.spoilt = true
		return p, &Forfeit{Reason: "failed: " + err.Error(), Details: s.client.Stderr()}
	}
	return p, err
}

func (s *session) generate(ctx context.Context, g *game.Game) (board.Point, error) {
	if err := s.catchUp(ctx, g); err != nil {
		return board.Pass, err
	}
	reply, err := s.send(ctx, "genmove "+g.ToMove().String())
	if err != nil {
		return board.Pass, err
	}
	if strings.EqualFold(reply, "resign") {
		return board.Pass, ErrResigned
	}
	s.told++
	return g.Board().ParseVertex(fmt.Sprintf("%.40s", reply))
}

// setUsualTime reports a refusal. An engine that has failed forfeits at its move.
func (s *session) setUsualTime(ctx context.Context, usual time.Duration) error {
	if _, err := s.send(ctx, fmt.Sprintf("kata-set-param usualTime %.4f", usual.Seconds())); !s.spoilt {
		return err
	}
	return nil
}

func (s *session) count(ctx context.Context, g *game.Game) string {
	if s.catchUp(ctx, g) != nil {
		return ""
	}
	reply, _ := s.send(ctx, "final_score") // An engine need not know how to count.
	return normalScore(reply)
}

// normalScore writes "b+3.50 (about)" as "B+3.5", and what is no score as "".
func normalScore(reply string) string {
	var (
		winner rune
		margin float64
	)
	if _, err := fmt.Sscanf(strings.ToUpper(reply), "%c+%g", &winner, &margin); err == nil && (winner == 'B' || winner == 'W') {
		return fmt.Sprintf("%c+%g", winner, margin)
	}
	if reply == "0" {
		return reply
	}
	return ""
}

func (s *session) stones(ctx context.Context, b *board.Board, status string) (stones board.Set, err error) {
	reply, err := s.send(ctx, "final_status_list "+status)
	if err != nil {
		return stones, err
	}
	for vertex := range strings.FieldsSeq(reply) {
		p, err := b.ParseVertex(vertex)
		if err != nil {
			return stones, err
		}
		stones.Add(p)
	}
	return stones, nil
}
