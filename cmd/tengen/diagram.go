package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/internal/diagram"
	"tengen/sgf"
)

type diagramCmd struct {
	oneGameFlags
	Move  *int   `xor:"what" placeholder:"N" help:"Draw the position after this move; 0 is the start. By default the end."`
	Moves string `xor:"what" placeholder:"FROM-TO" help:"Draw these moves with their numbers, such as 1-50, or 51- for the rest."`
	Out   string `short:"o" placeholder:"FILE" help:"Write here instead of to standard output."`
}

// otherImageTypes are endings under which no viewer would open an SVG file.
var otherImageTypes = []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".pdf", ".eps"}

func (c *diagramCmd) Run() error {
	if ext := filepath.Ext(c.Out); slices.Contains(otherImageTypes, strings.ToLower(ext)) {
		return fmt.Errorf("a diagram is SVG, not %s: give --out a name that ends in .svg", ext)
	}
	record, err := c.record()
	if err != nil {
		return err
	}
	draw := c.position
	if c.Moves != "" {
		draw = c.numberedMoves
	}
	d, err := draw(record, nodesAfterMoves(record))
	if err != nil {
		return err
	}
	if info := record.Info(); info.Black != "" || info.White != "" {
		d.Caption = fmt.Sprintf("● %s  ○ %s. %s", cmp.Or(info.Black, "Black"), cmp.Or(info.White, "White"), d.Caption)
	}
	return writeResult(c.Out, d.SVG())
}

// nodesAfterMoves returns, for each count of moves from 0, the last node of the
// main line before the next move. It is nil for 0 if the root holds a move.
func nodesAfterMoves(record *sgf.Record) []*sgf.Node {
	nodes := []*sgf.Node{nil}
	for n := range record.Root.MainLine() {
		if _, ok := n.Move(); ok {
			nodes = append(nodes, nil)
		}
		nodes[len(nodes)-1] = n
	}
	return nodes
}

// viewAt returns what the latest VW shows, which holds until the next. VW[] is the whole board.
func viewAt(n *sgf.Node) diagram.View {
	for !n.Has("VW") && n.Parent() != nil {
		n = n.Parent()
	}
	return diagram.ViewOf(n.Points("VW"))
}

func (c *diagramCmd) position(record *sgf.Record, nodes []*sgf.Node) (diagram.Diagram, error) {
	number := len(nodes) - 1
	if c.Move != nil {
		if *c.Move < 0 || *c.Move > number {
			return diagram.Diagram{}, fmt.Errorf("--move is from 0 to %d in this game, not %d", number, *c.Move)
		}
		number = *c.Move
	}
	position, n := record.Position(nodes[number]), cmp.Or(nodes[number], &sgf.Node{})
	d := diagram.Diagram{
		Board: position.Board, View: viewAt(cmp.Or(nodes[number], record.Root)), Labels: n.Labels(),
		Circles: n.Points("CR"), Triangles: n.Points("TR"), Squares: n.Points("SQ"), Crosses: n.Points("MA"),
	}
	d.Circles.Add(position.Last.Point)
	if number > 0 {
		d.Caption = fmt.Sprintf("After move %d", number)
	}
	return d, nil
}

func (c *diagramCmd) numberedMoves(record *sgf.Record, nodes []*sgf.Node) (diagram.Diagram, error) {
	total := len(nodes) - 1
	from, to, isRange := strings.Cut(c.Moves, "-")
	if !isRange {
		to = from
	}
	first, errFirst := strconv.Atoi(cmp.Or(from, "1"))
	last, errLast := strconv.Atoi(cmp.Or(to, strconv.Itoa(total)))
	if errFirst != nil || errLast != nil || first < 1 || first > min(last, total) {
		return diagram.Diagram{}, fmt.Errorf("--moves needs a range within this game's %d moves, such as 1-50, not %q", total, c.Moves)
	}
	last = min(last, total)

	var moves []board.Move
	for _, n := range nodes[last].Path()[len(nodes[first-1].Path()):] {
		if len(moves) > 0 && len(moves) <= last-first && (n.Has("AB") || n.Has("AW") || n.Has("AE")) {
			return diagram.Diagram{}, fmt.Errorf("stones are set up after move %d, which one diagram cannot show; end the range there", first-1+len(moves))
		}
		if m, ok := n.Move(); ok {
			moves = append(moves, m)
		}
	}
	start := record.Position(nodes[first-1])
	d := diagram.Numbered(start.Board, viewAt(nodes[last]), moves, first)
	d.Caption = fmt.Sprintf("Moves %d–%d", first, last)
	return d, nil
}
