package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"tengen/board"
	"tengen/internal/judge/solve"
	"tengen/internal/judge/tactics"
	"tengen/sgf"
)

type solveCmd struct {
	Files fileList `arg:"" name:"file" help:"SGF or zip files of problems, or - for standard input. Answers in them are ignored, and a game is taken at its end."`
	JSON  bool     `help:"Print a line of JSON for each problem."`
	charsetFlag
	engineFlags
}

// solveReport is a problem's line of JSON. Its points are GTP vertices.
type solveReport struct {
	File    string          `json:"file"`
	Game    int             `json:"game"`
	Color   board.Color     `json:"color"`
	Moves   []string        `json:"moves"`
	Goal    tactics.Goal    `json:"goal"`
	Outcome tactics.Outcome `json:"outcome"`
	Proven  bool            `json:"proven"`
	Stones  []string        `json:"stones"`
	Line    []string        `json:"line"`
}

func (c *solveCmd) Run(ctx context.Context) error {
	e, err := c.openEngine()
	if err != nil {
		return err
	}
	solver := solve.Solver{Engine: e, Budget: solve.Full}
	// One bad file does not hold up the others.
	var failures []error
	for _, path := range c.Files {
		number := 0
		for record, err := range c.records(path) {
			if number++; err == nil {
				if err = c.solve(ctx, solver, record, path, number); err != nil {
					err = fmt.Errorf("%s: %w", gameName(path, number), err)
				}
			}
			if ctx.Err() != nil {
				return errors.New("interrupted before every problem was solved")
			}
			failures = append(failures, err)
		}
	}
	return errors.Join(failures...)
}

// solve solves and prints one problem, the number-th of its file.
func (c *solveCmd) solve(ctx context.Context, solver solve.Solver, record *sgf.Record, path string, number int) error {
	node := problemNode(record)
	for _, text := range warnings(record, new(record.Position(node))) {
		warn(path, text)
	}
	g, err := record.Game(node)
	if err != nil {
		return err
	}
	s, err := solver.Solve(ctx, g)
	if err != nil {
		return err
	}
	vertices := func(points []board.Point) []string {
		names := make([]string, len(points))
		for i, p := range points {
			names[i] = g.Board().Vertex(p)
		}
		return names
	}
	report := solveReport{path, number, g.ToMove(), vertices(s.Moves), s.Goal, s.Outcome, s.Proven, vertices(s.Target.Points()), vertices(s.Line)}
	if c.JSON {
		return json.NewEncoder(stdout).Encode(report)
	}
	_, err = fmt.Fprintf(stdout, "%s: %v\n", gameName(path, number), report)
	return err
}

// problemNode returns the node that sets up stones of both colours, or else the record's last.
func problemNode(record *sgf.Record) *sgf.Node {
	position := record.Position(nil)
	for n := range record.Root.MainLine() {
		position.Apply(n)
		if position.Moves == 0 && !position.Board.Stones(board.Black).IsZero() && !position.Board.Stones(board.White).IsZero() {
			return n
		}
	}
	return record.End()
}

var goalWords = map[tactics.Goal]string{
	tactics.Kill: "kills the group at", tactics.Live: "lives with the group at",
	tactics.Capture: "captures the stones at", tactics.Escape: "saves the stones at",
	tactics.Connect: "connects the stones at", tactics.Race: "wins the capturing race at",
}

var outcomeWords = map[tactics.Outcome]string{
	tactics.Ko: "makes a ko for the stones at", tactics.Seki: "makes a seki of the stones at",
}

func (r solveReport) String() string {
	color, moves, how := "Black", strings.Join(r.Moves, " or "), "judged"
	if r.Color == board.White {
		color = "White"
	}
	if r.Proven {
		how = "proven"
	}
	words, ok := outcomeWords[r.Outcome]
	if !ok {
		words = goalWords[r.Goal]
	}
	if len(r.Stones) == 0 {
		return fmt.Sprintf("%s does best to play %s (%s)", color, moves, how)
	}
	return fmt.Sprintf("%s %s %s by %s (%s)", color, words, r.Stones[0], moves, how)
}
