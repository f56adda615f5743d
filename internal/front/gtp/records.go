package gtp

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/internal/ruleset"
	"tengen/sgf"
)

// loadSGF sets up the position before the numbered move, or the last. The record
// decides the komi and the rules of Go only where it states them.
func (s *session) loadSGF(_ context.Context, args *arguments) (string, error) {
	before := 0
	if last := len(args.words) - 1; last > 0 && isCount(args.words[last]) {
		before, _ = strconv.Atoi(args.words[last]) // too large a number is the end, too
		args.words = args.words[:last]
	}
	path := args.rest()
	if path == "" || path == "-" {
		args.reject(path, "a file")
		return "", args.done()
	}
	record, err := s.LoadRecord(path)
	if err == nil {
		err = s.load(record, before)
	}
	if err != nil {
		return "", fmt.Errorf("cannot load file: %w", err)
	}
	asked, _ := ruleset.Parse(record.Root.Get("RU"))
	return s.warnOfRules(asked.Unsupported), nil
}

func (s *session) load(record *sgf.Record, before int) error {
	info := record.Info()
	if !s.fits(info.Width, info.Height) {
		return errSize
	}
	var node *sgf.Node
	moves := 0
	for n := range record.Root.MainLine() {
		if _, ok := n.Move(); ok {
			if moves++; moves == before {
				break
			}
		}
		node = n
	}
	g, err := record.Game(node)
	if err != nil {
		return err
	}
	if _, ok := sgf.ParseRules(record.Root.Get("RU")); ok && info.Rules.CaptureGoal == 0 && !s.isAtariGo() {
		s.rules = info.Rules
	}
	if info.HasKomi {
		s.komi = g.Komi()
	}
	setup := g.Setup()
	return s.start(setup.Board, setup.First, setup.Handicap, g.Moves())
}

func (s *session) printSGF(_ context.Context, args *arguments) (string, error) {
	record := sgf.FromGame(s.game, "", "", nil)
	if path := args.rest(); path != "" && path != "-" {
		return "", s.SaveRecord(path, []byte(record.String()))
	}
	return strings.ReplaceAll(record.String(), "\n", ""), nil
}

func (s *session) showBoard(context.Context, *arguments) (string, error) {
	b := s.game.Board()
	var text strings.Builder
	text.WriteString("\n  ")
	for x := range b.Width() {
		text.WriteString(" " + b.Vertex(board.At(x, 0))[:1])
	}
	number := b.Height()
	for row := range strings.Lines(b.String()) {
		fmt.Fprintf(&text, "\n%2d %s", number, strings.TrimSpace(row))
		number--
	}
	fmt.Fprintf(&text, "\nTo move: %v. Captured by Black (X): %d, by White (O): %d.",
		s.game.ToMove(), s.game.Prisoners(board.Black), s.game.Prisoners(board.White))
	return text.String(), nil
}
