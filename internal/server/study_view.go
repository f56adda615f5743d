package server

import (
	"slices"
	"strings"

	"tengen/board"
	"tengen/game"
	"tengen/internal/study"
	"tengen/sgf"
)

// studyView is a study's facts and the shape of its tree.
type studyView struct {
	ID      string      `json:"id"`
	Version int         `json:"version"`
	Title   string      `json:"title"`
	Info    studyInfo   `json:"info"`
	Repairs sgf.Repairs `json:"repairs"`
	// Nodes are in the order of writing, so a node's first child is the next one.
	Nodes []treeNode `json:"nodes"`
}

type studyInfo struct {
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

type treeNode struct {
	Parent    int         `json:"parent"` // -1 for the root
	Move      *board.Move `json:"move,omitempty"`
	Commented bool        `json:"commented,omitempty"`
}

func newStudyView(s *study.Study) studyView {
	i := s.Record.Info()
	view := studyView{
		ID: s.ID, Version: s.Version, Title: s.Title(), Repairs: append(sgf.Repairs{}, s.Repairs...),
		Info: studyInfo{
			Width: i.Width, Height: i.Height, Title: i.Title, Black: i.Black, White: i.White,
			BlackRank: i.BlackRank, WhiteRank: i.WhiteRank, Result: i.Result, Event: i.Event, Date: i.Date,
			Handicap: i.Handicap, Komi: i.Komi, Scoring: i.Rules.Scoring, CaptureGoal: i.Rules.CaptureGoal,
		},
	}
	numbers := map[*sgf.Node]int{nil: -1}
	for n := range s.Record.Root.All() {
		numbers[n] = len(view.Nodes)
		node := treeNode{Parent: numbers[n.Parent()], Commented: slices.ContainsFunc(n.Values("C"), func(text string) bool { return text != "" })}
		if move, ok := n.Move(); ok {
			node.Move = &move
		}
		view.Nodes = append(view.Nodes, node)
	}
	return view
}

func showStudy(_ *request, s *study.Study) (any, error) { return newStudyView(s), nil }

// nodeView is what the board and the panel show at one node.
type nodeView struct {
	Position position    `json:"position"`
	Name     string      `json:"name"`
	Comment  string      `json:"comment"`
	Marks    study.Marks `json:"marks"`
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
	return nodeView{Position: p, Name: n.Get("N"), Comment: strings.Join(n.Values("C"), "\n"), Marks: study.MarksAt(n)}
}

func showNode(_ *request, r *sgf.Record, n *sgf.Node) (any, error) { return newNodeView(r, n), nil }
