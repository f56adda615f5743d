package app

import (
	"context"
	"slices"

	"tengen/board"
	"tengen/internal/fault"
	"tengen/internal/learn/study"
)

// classBoard is the position that a teacher shows to the class. It is not stored.
type classBoard struct {
	Showing
	node  NodeView
	votes map[string]board.Point // by pupil
}

// Showing names a node of one of the teacher's studies.
type Showing struct {
	Study string `json:"study" jsonschema:"required"`
	Node  int    `json:"node"`
	// Version is that of the study in which the node has that number.
	Version int `json:"version"`
	// Asking has the pupils vote for a move.
	Asking bool `json:"asking"`
}

// ClassBoardView is what is on every device.
type ClassBoardView struct {
	Position Position    `json:"position"`
	Marks    study.Marks `json:"marks"`
	Asking   bool        `json:"asking"`
	// Votes counts them by point. A pupil sees only their own.
	Votes map[board.Point]int `json:"votes"`
	// Study and Node are told to the teacher alone.
	Study string `json:"study,omitempty"`
	Node  int    `json:"node"`
}

// boardView is for a pupil or, without one, for the teacher.
func (r *room) boardView(pupil string) *ClassBoardView {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.board == nil {
		return nil
	}
	view := &ClassBoardView{Position: r.board.node.Position, Marks: r.board.node.Marks, Asking: r.board.Asking, Votes: map[board.Point]int{}}
	if pupil == "" {
		view.Study, view.Node = r.board.Study, r.board.Node
	}
	for voter, point := range r.board.votes {
		if pupil == "" || voter == pupil {
			view.Votes[point]++
		}
	}
	return view
}

// ShowClass puts a position on every pupil's device or, given none, takes it away. Votes go with the question.
func (a *App) ShowClass(ctx context.Context, owner, id string, showing *Showing) error {
	r, c, err := a.teachersRoom(ctx, owner, id)
	if err != nil {
		return err
	}
	var shown *classBoard
	if showing != nil {
		shown = &classBoard{Showing: *showing, votes: map[string]board.Point{}}
		if shown.node, err = a.Node(ctx, owner, NodeName{showing.Study, showing.Node, &showing.Version}); err != nil {
			return err
		}
	}
	r.mu.Lock()
	if shown == nil || r.board == nil || r.board.Showing != shown.Showing {
		r.board = shown
	}
	r.mu.Unlock()
	a.wakeClass(r, c)
	return nil
}

// Vote is a pupil's move. A later one takes its place.
type Vote struct {
	Point board.Point `json:"point" jsonschema:"required"`
}

// VoteInClass answers the teacher's question.
func (a *App) VoteInClass(ctx context.Context, owner string, vote Vote) error {
	r, _, p, err := a.pupilsRoom(ctx, owner)
	if err != nil {
		return err
	}
	defer a.store.WakeList(r.holder())
	defer a.store.WakeList(owner)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.board == nil || !r.board.Asking {
		return fault.New(fault.WrongPhase, "the teacher is asking for no move")
	}
	switch at, point := r.board.node.Position, vote.Point; {
	case point == board.Pass || point.X() >= at.Width || point.Y() >= at.Height:
		return fault.New(fault.OffBoard, "the point is off the board")
	case slices.ContainsFunc(at.Chains, func(c Chain) bool { return c.Stones.Has(point) }):
		return fault.New(fault.Occupied, "a stone stands there")
	}
	r.board.votes[p.ID] = vote.Point
	return nil
}

// ClassGame names a game of a class's round.
type ClassGame struct {
	Game string `json:"game" jsonschema:"required"`
}

// StudyClassGame copies a game as it stands to the teacher's studies. The copy has no names, as it outlasts the pupils.
func (a *App) StudyClassGame(ctx context.Context, owner, id string, asked ClassGame) (study.View, error) {
	r, _, err := a.teachersRoom(ctx, owner, id)
	if err != nil {
		return study.View{}, err
	}
	state, err := a.ownGame(ctx, r.holder(), asked.Game)
	if err != nil {
		return study.View{}, err
	}
	nameless := *state
	nameless.Seats.Black.Name, nameless.Seats.White.Name = "", ""
	return a.shelf.Create(ctx, owner, nameless.Record())
}
