package study

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/game"
	"tengen/internal/fault"
	"tengen/sgf"
)

// ErrBadEdit is wrapped by the refusal of an edit that makes no sense.
var ErrBadEdit = fault.New(fault.Malformed, "the edit cannot be made")

// Edit is a change at one node. Its Type says which other fields it uses.
type Edit struct {
	// Expect is the version that Node is numbered in. Any other is stale.
	Expect *int     `json:"expect" jsonschema:"required"`
	Node   int      `json:"node"`
	Type   EditType `json:"type" jsonschema:"required"`

	Point board.Point `json:"point"`                                          // for move, setup, mark; a move without one is a pass
	Color board.Color `json:"color" enum:"black,white,empty"`                 // for setup, turn; `empty` clears a point
	Mark  string      `json:"mark" enum:"triangle,square,circle,cross,label"` // for mark
	Text  string      `json:"text"`                                           // for comment

	// Title is for info, like those below. What is left out stays as it is.
	Title   *string       `json:"title"`
	Black   *string       `json:"black"`
	White   *string       `json:"white"`
	Komi    *float64      `json:"komi"`
	Scoring *game.Scoring `json:"scoring"`
}

// EditType says what an edit does.
type EditType string

// The edits.
const (
	Move    EditType = "move"
	Setup   EditType = "setup"
	Turn    EditType = "turn"
	Mark    EditType = "mark"
	Comment EditType = "comment"
	Remove  EditType = "remove"  // takes out the node and all that follows it
	Restore EditType = "restore" // undoes the last removal
	Promote EditType = "promote" // makes the node's line the main one
	SetInfo EditType = "info"
)

func badEdit(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrBadEdit, fmt.Sprintf(format, args...))
}

// change makes the edit at n, and returns the node to show next. It refuses before it takes any step.
func (t *tree) change(n *sgf.Node, e Edit) (*sgf.Node, error) {
	switch e.Type {
	case Move:
		return t.play(forkOf(n), e)
	case Setup:
		return t.setUp(forkOf(n), e)
	case Turn:
		return t.setTurn(forkOf(n), e)
	case Mark:
		return n, t.mark(n, e)
	case SetInfo:
		return n, t.setInfo(e)
	case Remove:
		return t.remove(n)
	case Restore:
		return t.restore()
	case Comment:
		t.setText(n, "C", e.Text)
	case Promote:
		t.promote(n)
	default:
		return nil, badEdit("there is no type %q", e.Type)
	}
	return n, nil
}

// play follows the move if the tree has it, and otherwise adds it as the last variation.
func (t *tree) play(n *sgf.Node, e Edit) (*sgf.Node, error) {
	position := t.Record.Position(n)
	move := board.Move{Color: position.ToMove, Point: e.Point}
	for _, child := range n.Children() {
		if known, ok := child.Move(); ok && known == move {
			return child, nil
		}
	}
	g, err := t.Record.Game(n)
	if err != nil {
		return nil, badEdit("%v", err)
	}
	if err := g.Check(move); err != nil {
		if superko, ok := errors.AsType[*game.SuperkoError](err); ok {
			superko.Move += position.Moves - g.Len() // g counts from the last set-up
		}
		return nil, err
	}
	var spelled sgf.Node
	spelled.SetMove(move)
	child, id := t.branch(n), spelled.IDs()[0]
	t.set(child, id, spelled.Get(id))
	return child, nil
}

// setupNode returns where a change of the position at n belongs. SGF keeps
// set-up apart from moves, and the moves that follow n must keep their meaning.
func (t *tree) setupNode(n *sgf.Node) *sgf.Node {
	if _, isMove := n.Move(); isMove || n.Next() != nil || t.endsGame(n) {
		return t.branch(n)
	}
	return n
}

var setupProperties = [...]string{board.Empty: "AE", board.Black: "AB", board.White: "AW"}

// setUp puts a stone on a point, or takes it off if it is there already.
func (t *tree) setUp(n *sgf.Node, e Edit) (*sgf.Node, error) {
	position := t.Record.Position(n)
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
	n = t.setupNode(n)
	before := t.Record.Position(n.Parent())
	for color, id := range setupProperties {
		t.toggle(n, id, e.Point, board.Color(color) == wanted && wanted != before.Board.At(e.Point))
	}
	if n == t.Record.Root && n.Has("HA") && !n.Has("AB") {
		t.set(n, "HA") // a reader would put the handicap stones back
	}
	return n, nil
}

func (t *tree) setTurn(n *sgf.Node, e Edit) (*sgf.Node, error) {
	letter, ok := map[board.Color]string{board.Black: "B", board.White: "W"}[e.Color]
	if !ok {
		return nil, badEdit("the turn is black's or white's")
	}
	if t.Record.Position(n).ToMove != e.Color {
		n = t.setupNode(n)
		t.set(n, "PL", letter)
	}
	return n, nil
}

// toggle makes a property list p, or not. It leaves the spelling of one that needs no change.
func (t *tree) toggle(n *sgf.Node, id string, p board.Point, listed bool) {
	switch points := n.Points(id); {
	case points.Has(p) == listed:
	case listed:
		t.setPoints(n, id, points.Union(board.SetOf(p)))
	default:
		t.setPoints(n, id, points.Minus(board.SetOf(p)))
	}
}

func (t *tree) setPoints(n *sgf.Node, id string, points board.Set) {
	var spelled sgf.Node
	spelled.SetPoints(id, points)
	t.set(n, id, spelled.Values(id)...)
}

func (t *tree) setText(n *sgf.Node, id, text string) {
	if strings.TrimSpace(text) == "" {
		t.set(n, id)
	} else {
		t.set(n, id, text)
	}
}

func (t *tree) setInfo(e Edit) error {
	root := t.Record.Root
	if e.Komi != nil {
		if math.Abs(*e.Komi) > game.MaxKomi {
			return badEdit("komi is between -%d and %[1]d", game.MaxKomi)
		}
		// With a decimal point, 50 is not taken for hundredths.
		t.set(root, "KM", strconv.FormatFloat(*e.Komi, 'f', 2, 64))
	}
	if e.Scoring != nil && *e.Scoring != t.Record.Info().Rules.Scoring {
		t.set(root, "RU", map[game.Scoring]string{game.Area: "Chinese", game.Territory: "Japanese"}[*e.Scoring])
	}
	for _, field := range []struct {
		id   string
		text *string
	}{{"GN", e.Title}, {"PB", e.Black}, {"PW", e.White}} {
		if field.text != nil {
			t.setText(root, field.id, *field.text)
		}
	}
	return nil
}
