package study

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/game"
	"tengen/internal/store"
	"tengen/sgf"
)

// ErrBadEdit is wrapped by the refusal of an edit that makes no sense.
var ErrBadEdit = errors.New("the edit cannot be made")

// Edit is a change at one node. Its Type says which other fields it uses.
type Edit struct {
	// Expect is the version that Node is numbered in.
	Expect *int   `json:"expect"`
	Node   int    `json:"node"`
	Type   string `json:"type"`

	Point board.Point `json:"point"` // move, setup, mark; a move without one is a pass
	Color board.Color `json:"color"` // setup, turn; Empty clears a point
	Mark  string      `json:"mark"`  // mark: a shape's name, or "label"
	Text  string      `json:"text"`  // comment

	// For "info". What is left out stays as it is.
	Title   *string       `json:"title"`
	Black   *string       `json:"black"`
	White   *string       `json:"white"`
	Komi    *float64      `json:"komi"`
	Scoring *game.Scoring `json:"scoring"`
}

func badEdit(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrBadEdit, fmt.Sprintf(format, args...))
}

// Apply returns the next version, for the caller to store, and the number of
// the node to show in it. It uses s up.
func (s *Study) Apply(e Edit) (next *Study, number int, err error) {
	switch {
	case e.Expect == nil:
		return nil, 0, badEdit("it needs expect, the version that it changes")
	case *e.Expect != s.Version:
		return nil, 0, store.ErrStale
	}
	node, err := s.Node(e.Node)
	if err != nil {
		return nil, 0, err
	}
	if node, err = change(s.Record, node, e); err != nil {
		return nil, 0, err
	}
	s.Version++
	if err := s.write(); err != nil {
		return nil, 0, err
	}
	// Reading it back keeps out what could never be opened again, as when nested too deeply.
	if next, err = Load(s.Study); err != nil {
		return nil, 0, ErrTooLarge
	}
	return next, s.number(node), nil
}

// change makes the edit at n, and returns the node to show next.
func change(r *sgf.Record, n *sgf.Node, e Edit) (*sgf.Node, error) {
	switch e.Type {
	case "move":
		return play(r, n, e)
	case "setup":
		return setUp(r, n, e)
	case "turn":
		return setTurn(r, n, e)
	case "mark":
		return mark(r, n, e)
	case "info":
		return setInfo(r, n, e)
	case "remove":
		return remove(n)
	case "comment":
		setText(n, "C", e.Text)
	case "promote":
		n.Promote()
	default:
		return nil, badEdit("there is no type %q", e.Type)
	}
	return n, nil
}

// play follows the move if the tree has it, and otherwise adds it as the last variation.
func play(r *sgf.Record, n *sgf.Node, e Edit) (*sgf.Node, error) {
	position := r.Position(n)
	move := board.Move{Color: position.ToMove, Point: e.Point}
	for _, child := range n.Children() {
		if known, ok := child.Move(); ok && known == move {
			return child, nil
		}
	}
	g, err := r.Game(n)
	if err != nil {
		return nil, badEdit("%v", err)
	}
	if err := g.Check(move); err != nil {
		if superko, ok := errors.AsType[*game.SuperkoError](err); ok {
			superko.Move += position.Moves - g.Len() // g counts from the last set-up
		}
		return nil, err
	}
	child := n.AddChild()
	child.SetMove(move)
	return child, nil
}

// setupNode returns where a change of the position at n belongs. SGF keeps
// set-up apart from moves, and the moves that follow n must keep their meaning.
func setupNode(n *sgf.Node) *sgf.Node {
	if _, isMove := n.Move(); isMove || n.Next() != nil {
		return n.AddChild()
	}
	return n
}

var setupProperties = [...]string{board.Empty: "AE", board.Black: "AB", board.White: "AW"}

// setUp puts a stone on a point, or takes it off if it is there already.
func setUp(r *sgf.Record, n *sgf.Node, e Edit) (*sgf.Node, error) {
	position := r.Position(n)
	present, wanted := position.Board.At(e.Point), e.Color
	switch present {
	case board.Edge:
		return nil, board.ErrOffBoard
	case wanted:
		wanted = board.Empty
	}
	if present == wanted {
		return n, nil
	}
	n = setupNode(n)
	before := r.Position(n.Parent())
	for color, id := range setupProperties {
		toggle(n, id, e.Point, board.Color(color) == wanted && wanted != before.Board.At(e.Point))
	}
	if n == r.Root && n.Has("HA") && !n.Has("AB") {
		n.Set("HA") // a reader would put the handicap stones back
	}
	return n, nil
}

func setTurn(r *sgf.Record, n *sgf.Node, e Edit) (*sgf.Node, error) {
	letter, ok := map[board.Color]string{board.Black: "B", board.White: "W"}[e.Color]
	if !ok {
		return nil, badEdit("the turn is black's or white's")
	}
	if r.Position(n).ToMove != e.Color {
		n = setupNode(n)
		n.Set("PL", letter)
	}
	return n, nil
}

// toggle makes a property list p, or not. It leaves the spelling of one that needs no change.
func toggle(n *sgf.Node, id string, p board.Point, listed bool) {
	switch points := n.Points(id); {
	case points.Has(p) == listed:
	case listed:
		n.SetPoints(id, points.Union(board.SetOf(p)))
	default:
		n.SetPoints(id, points.Minus(board.SetOf(p)))
	}
}

func setText(n *sgf.Node, id, text string) {
	if strings.TrimSpace(text) == "" {
		n.Set(id)
	} else {
		n.Set(id, text)
	}
}

// remove takes a node out with all that follows it.
func remove(n *sgf.Node) (*sgf.Node, error) {
	parent := n.Parent()
	if parent == nil {
		return nil, badEdit("the root cannot be removed")
	}
	n.Remove()
	return parent, nil
}

func setInfo(r *sgf.Record, n *sgf.Node, e Edit) (*sgf.Node, error) {
	if e.Komi != nil {
		if math.Abs(*e.Komi) > game.MaxKomi {
			return nil, badEdit("komi is between -%d and %[1]d", game.MaxKomi)
		}
		// With a decimal point, 50 is not taken for hundredths.
		r.Root.Set("KM", strconv.FormatFloat(*e.Komi, 'f', 2, 64))
	}
	if e.Scoring != nil && *e.Scoring != r.Info().Rules.Scoring {
		r.Root.Set("RU", map[game.Scoring]string{game.Area: "Chinese", game.Territory: "Japanese"}[*e.Scoring])
	}
	for _, field := range []struct {
		id   string
		text *string
	}{{"GN", e.Title}, {"PB", e.Black}, {"PW", e.White}} {
		if field.text != nil {
			setText(r.Root, field.id, *field.text)
		}
	}
	return n, nil
}
