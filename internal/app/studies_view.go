package app

import (
	"strings"

	"tengen/internal/learn/study"
	"tengen/sgf"
)

// EditedView has either the study's nodes, or the splice that brings the last version's up to date.
type EditedView struct {
	Study  study.View    `json:"study"`
	Splice *study.Splice `json:"splice,omitempty"`
	// Node is the number of the one to show next, and View what stands there.
	Node int      `json:"node"`
	View NodeView `json:"view"`
}

func newEditedView(e study.Edited, spliced bool) EditedView {
	view := EditedView{Node: e.Number, View: newNodeView(e.Record, e.At)}
	if spliced {
		view.Study, view.Splice = e.Facts(), &e.Splice
	} else {
		view.Study = e.View()
	}
	return view
}

// NodeView is what the board and the panel show at one node.
type NodeView struct {
	Position Position `json:"position"`
	Name     string   `json:"name"`
	Comment  string   `json:"comment"`
	// GameComment is about the game as a whole: SGF's GC.
	GameComment string      `json:"gameComment"`
	Marks       study.Marks `json:"marks"`
}

func newNodeView(r *sgf.Record, n *sgf.Node) NodeView {
	p := recordPosition(r.Position(n))
	if g, err := r.Game(n); err == nil {
		p.Forbidden = newPosition(g).Forbidden
	}
	return NodeView{
		Position: p, Name: n.Get("N"), Marks: study.MarksAt(n),
		Comment: strings.Join(n.Values("C"), "\n"), GameComment: strings.Join(n.Values("GC"), "\n"),
	}
}
