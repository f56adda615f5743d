package study

import (
	"encoding/json"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/sgf"
)

// View is a study's facts and the shape of its tree.
type View struct {
	ID      string      `json:"id"`
	Version int         `json:"version"` // edits so far
	Title   string      `json:"title"`
	Info    Info        `json:"info"`
	Repairs sgf.Repairs `json:"repairs"` // what was mended when the file was opened
	// Restorable says that a removal can be undone.
	Restorable bool `json:"restorable"`
	// Nodes are in the order of writing, so a node's first child is the next one. A node's number is its place
	// here, from 0 for the root, and an edit may change it. They are left out beside a splice.
	Nodes []TreeNode `json:"nodes,omitempty"`
}

// Info is what a study says about its game.
type Info struct {
	Width       int          `json:"width"`
	Height      int          `json:"height"`
	Title       string       `json:"title"`
	Black       string       `json:"black"`
	White       string       `json:"white"`
	BlackRank   string       `json:"blackRank"`
	WhiteRank   string       `json:"whiteRank"`
	Result      string       `json:"result"`
	Event       string       `json:"event"`
	Date        string       `json:"date"`
	Handicap    int          `json:"handicap"`
	Komi        float64      `json:"komi"`
	Scoring     game.Scoring `json:"scoring"`
	CaptureGoal int          `json:"captureGoal"`
}

// TreeNode is what the tree's drawing needs of a node.
type TreeNode struct {
	Parent    int        `json:"parent"` // -1 for the root
	Move      board.Move `json:"move,omitzero"`
	Commented bool       `json:"commented,omitempty"`
	// Blank is set if it has no properties. Such a node ends the main line where moves were tried after a game's last.
	Blank bool `json:"blank,omitempty"`
}

// Splice turns one version's nodes into the next's: Nodes take the place of so
// many from At on. Among those after them, a parent that is after them too moves along.
type Splice struct {
	At      int        `json:"at"`
	Removed int        `json:"removed"`
	Nodes   []TreeNode `json:"nodes"`
}

// Facts is the view without its nodes.
func (s *Study) Facts() View {
	i := s.Record.Info()
	return View{
		ID: s.ID, Version: s.Version, Title: titleOf(i), Repairs: append(sgf.Repairs{}, s.Repairs...), Restorable: len(s.removals) > 0,
		Info: Info{
			Width: i.Width, Height: i.Height, Title: i.Title, Black: i.Black, White: i.White,
			BlackRank: i.BlackRank, WhiteRank: i.WhiteRank, Result: i.Result, Event: i.Event, Date: i.Date,
			Handicap: i.Handicap, Komi: i.Komi, Scoring: i.Rules.Scoring, CaptureGoal: i.Rules.CaptureGoal,
		},
	}
}

// View returns the whole view.
func (s *Study) View() View {
	view := s.Facts()
	view.Nodes = s.outline(0, s.len())
	return view
}

// EncodedView is View as JSON, in bytes that must not be changed. They may be
// megabytes, so callers share them.
func (s *Study) EncodedView() (encoded json.RawMessage, err error) {
	if s.view == nil {
		s.view, err = json.Marshal(s.View())
	}
	return s.view, err
}

// outline describes the nodes with numbers from first up to end.
func (t *tree) outline(first, end int) []TreeNode {
	type numbered struct {
		node   *sgf.Node
		number int
	}
	nodes := make([]TreeNode, 0, end-first)
	for len(nodes) < cap(nodes) {
		top, _ := t.Node(first + len(nodes))
		above := []numbered{{top.Parent(), t.number(top.Parent())}}
		for n := range top.All() {
			for above[len(above)-1].node != n.Parent() {
				above = above[:len(above)-1]
			}
			move, isMove := n.Move()
			commented := slices.ContainsFunc(n.Values("C"), func(text string) bool { return text != "" })
			nodes = append(nodes, TreeNode{above[len(above)-1].number, move, commented, !isMove && isBlank(n)})
			if above = append(above, numbered{n, first + len(nodes) - 1}); len(nodes) == cap(nodes) {
				break
			}
		}
	}
	return nodes
}
