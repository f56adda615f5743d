package server

import (
	"strings"

	"tengen/board"
	"tengen/internal/learn/study"
	"tengen/sgf"
)

func showStudy(_ *request, s *study.Study) (any, error) { return s.EncodedView() }

// editedView has either the study's nodes, or the splice that brings the last version's up to date.
type editedView struct {
	Study  study.View    `json:"study"`
	Splice *study.Splice `json:"splice,omitempty"`
	Node   int           `json:"node"`
	View   nodeView      `json:"view"`
}

func newEditedView(e study.Edited, spliced bool) editedView {
	view := editedView{Node: e.Number, View: newNodeView(e.Record, e.At)}
	if spliced {
		view.Study, view.Splice = e.Facts(), &e.Splice
	} else {
		view.Study = e.View()
	}
	return view
}

// nodeView is what the board and the panel show at one node.
type nodeView struct {
	Position position `json:"position"`
	Name     string   `json:"name"`
	Comment  string   `json:"comment"`
	// GameComment is about the game as a whole.
	GameComment string      `json:"gameComment"`
	Marks       study.Marks `json:"marks"`
}

// recordPosition describes a replayed record. It forbids no point, since that takes a game.
func recordPosition(at sgf.Position) position {
	p := boardPosition(&at.Board, at.ToMove)
	p.Number, p.Prisoners = at.Moves, prisoners{at.TakenByBlack, at.TakenByWhite}
	if at.Last.Color != board.Empty {
		p.Last = &lastMove{at.Last, at.Captured}
	}
	return p
}

func newNodeView(r *sgf.Record, n *sgf.Node) nodeView {
	p := recordPosition(r.Position(n))
	if g, err := r.Game(n); err == nil {
		p.Forbidden = newPosition(g).Forbidden
	}
	return nodeView{
		Position: p, Name: n.Get("N"), Marks: study.MarksAt(n),
		Comment: strings.Join(n.Values("C"), "\n"), GameComment: strings.Join(n.Values("GC"), "\n"),
	}
}

func showNode(r *request, s *study.Study) (any, error) {
	n, err := findNode(r, s)
	if err != nil {
		return nil, err
	}
	return newNodeView(s.Record, n), nil
}
