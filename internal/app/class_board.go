package app

import (
	"context"
	"slices"

	"tengen/board"
	"tengen/internal/fault"
	"tengen/internal/learn/study"
	"tengen/internal/play/class"
)

// classBoard is the position that a teacher shows to the class. It is not stored.
type classBoard struct {
	Showing
	node   NodeView
	isXY   bool
	voters int
	votes  map[string][mostVoters]*board.Point // by the pupil whose device it is
}

// mostVoters is how many may answer on one device.
const mostVoters = 4

// Showing names a node of one of the teacher's studies.
type Showing struct {
	Study string `json:"study" jsonschema:"required"`
	Node  int    `json:"node"`
	// Version is that of the study in which the node has that number.
	Version int `json:"version"`
	// Asking has the pupils vote for a move.
	Asking bool `json:"asking,omitempty"`
	// Revealed puts the votes on every device, and takes no more.
	Revealed bool `json:"revealed,omitempty"`
}

// ClassBoardView is what is on every device.
type ClassBoardView struct {
	Position Position    `json:"position"`
	Marks    study.Marks `json:"marks"`
	// AtariGo says that points are named as in that game.
	AtariGo  bool `json:"atariGo"`
	Asking   bool `json:"asking"`
	Revealed bool `json:"revealed"`
	// Votes counts them by point. A pupil sees none until they are revealed.
	Votes map[board.Point]int `json:"votes"`
	// Own has a place for each who may answer on a pupil's device: more than one if the class has fewer devices than pupils.
	Own []OwnVote `json:"own"`
	// Showing is told to the teacher alone.
	Showing *Showing `json:"showing,omitempty"`
}

// OwnVote has no point until it is given.
type OwnVote struct {
	Point *board.Point `json:"point,omitempty"`
}

// boardView is for a pupil or, without one, for the teacher.
func (r *room) boardView(pupil string) *ClassBoardView {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.board == nil {
		return nil
	}
	b := *r.board
	view := &ClassBoardView{b.node.Position, b.node.Marks, b.isXY, b.Asking, b.Revealed, map[board.Point]int{}, []OwnVote{}, nil}
	if pupil == "" {
		view.Showing = &b.Showing
	} else {
		for voter := range b.voters {
			view.Own = append(view.Own, OwnVote{b.votes[pupil][voter]})
		}
	}
	for _, points := range b.votes {
		for _, point := range points {
			if point != nil && (pupil == "" || b.Revealed) {
				view.Votes[*point]++
			}
		}
	}
	return view
}

// votersAtADevice shares those who are here among the devices that are open.
func (r *room) votersAtADevice(c *class.Class) int {
	here, online := 0, 0
	for _, p := range c.Pupils {
		if !p.Absent {
			here++
			r.atDesk(p.ID, func(d *desk) { online += min(d.devices, 1) })
		}
	}
	online = max(online, 1)
	return min(max((here+online-1)/online, 1), mostVoters)
}

// ShowClass puts a position on every pupil's device or, given none, takes it away. Votes go with the question.
func (a *App) ShowClass(ctx context.Context, owner, id string, showing *Showing) error {
	r, c, err := a.teachersRoom(ctx, owner, id)
	if err != nil {
		return err
	}
	var shown *classBoard
	if showing != nil {
		shown = &classBoard{Showing: *showing, voters: r.votersAtADevice(c), votes: map[string][mostVoters]*board.Point{}}
		if shown.node, err = a.Node(ctx, owner, NodeName{showing.Study, showing.Node, &showing.Version}); err != nil {
			return err
		}
		if shown.isXY, err = readStudy(ctx, a, owner, showing.Study, func(s *study.Study) (bool, error) { return s.Facts().Info.CaptureGoal > 0, nil }); err != nil {
			return err
		}
	}
	r.mu.Lock()
	if shown != nil && r.board != nil && r.board.question() == shown.question() {
		r.board.Revealed = shown.Revealed
	} else {
		r.board = shown
	}
	r.mu.Unlock()
	a.wakeClass(r, c)
	return nil
}

// question is what the votes go with.
func (s Showing) question() Showing {
	s.Revealed = false
	return s
}

// Vote is a pupil's move. A later one takes its place.
type Vote struct {
	Point board.Point `json:"point" jsonschema:"required"`
	// Voter is the place in the board's `own`, from 0.
	Voter int `json:"voter"`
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
	if r.board == nil || !r.board.Asking || r.board.Revealed {
		return fault.New(fault.WrongPhase, "the teacher is asking for no move")
	}
	switch at, point := r.board.node.Position, vote.Point; {
	case vote.Voter < 0 || vote.Voter >= r.board.voters:
		return fault.New(fault.Malformed, "the voter is from 0 to %d", r.board.voters-1)
	case point == board.Pass || point.X() >= at.Width || point.Y() >= at.Height:
		return fault.New(fault.OffBoard, "the point is off the board")
	case slices.ContainsFunc(at.Chains, func(c Chain) bool { return c.Stones.Has(point) }):
		return fault.New(fault.Occupied, "a stone stands there")
	}
	points := r.board.votes[p.ID]
	points[vote.Voter] = &vote.Point
	r.board.votes[p.ID] = points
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
