package table

import (
	"fmt"
	"maps"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/play/clock"
	"tengen/internal/store/saved"
)

// State is what a game's events add up to. Once shared, it never changes.
type State struct {
	ID       string
	Owner    string
	Settings saved.Settings
	Seats    saved.Seats
	Created  time.Time
	Updated  time.Time
	// Version is the number of events.
	Version int

	Game  *game.Game
	Phase saved.Phase
	// Marks is set from when dead stones are proposed until play resumes.
	Marks *game.Marks
	// Undecided holds, during the count, the stones that live or die by who moves first.
	Undecided board.Set
	Result    *game.Result
	Hint      *board.Point
	Coach     bool
	Notes     []saved.Note

	// Each of these is the colour that awaits an answer, or Empty.
	ResignOffer, UndoRequest, RematchOffer, Accepted board.Color
	// Rematch is the id of the game that was begun to follow this one.
	Rematch string

	// Given counts the first moves, which came from a study and are not the players'.
	Given int
	// Hints holds what was suggested for each move, by its number.
	Hints map[int]board.Point

	// Clocks stand as of the last event. They are nil in a game without.
	Clocks *clock.Clocks

	// Stalled is why the computer's last try failed, such as a full disk. It tries again.
	Stalled error

	playsToTheEnd bool        // an offer to resign was declined, and is not made again
	agreed        *game.Count // as stored with the result
	remarked      bool
	advice        *advice
	latest        []change   // the last few events
	watch         *stopwatch // set by a table, while a clock runs
	awaitsPages   bool       // the watch is held, after a restart
}

// Replay works out the state of a stored game.
func Replay(stored saved.Game) (*State, error) {
	g, err := stored.Settings.NewGame()
	if err != nil {
		return nil, err
	}
	s := &State{
		ID: stored.ID, Owner: stored.Owner, Settings: stored.Settings, Seats: stored.Seats,
		Created: stored.Created, Updated: stored.Created, Game: g, Phase: saved.Playing, Hints: map[int]board.Point{},
	}
	if terms := stored.Settings.Clock; terms != nil {
		s.Clocks = new(clock.New(*terms))
	}
	for i, event := range stored.Events {
		if err := s.apply(event); err != nil {
			return nil, fmt.Errorf("event %d: %w", i+1, err)
		}
	}
	return s, nil
}

// after returns the state that follows an event, and leaves s as it is.
func (s *State) after(event saved.Event) (*State, error) {
	next := *s
	next.Game, next.Hints = s.Game.Clone(), maps.Clone(s.Hints)
	return &next, next.apply(event)
}

func (s *State) apply(e saved.Event) error {
	s.remember(e)
	defer s.keepResult(e)
	s.Version, s.Updated, s.Stalled, s.advice = s.Version+1, e.Time, nil, &advice{}
	if s.Clocks != nil {
		s.Clocks, s.watch, s.awaitsPages = new(s.Clocks.After(e, s.Game.ToMove())), nil, false
	}
	switch e.Type {
	case saved.Move, saved.Pass:
		return s.move(e)
	case saved.Join: // the seats are stored beside the log
	case saved.Pause, saved.Unpause: // the clocks know
	case saved.Undo:
		s.undo(e.Moves)
	case saved.AskUndo:
		s.decline() // one question at a time
		s.UndoRequest = e.Color
	case saved.AskRematch:
		s.decline()
		s.RematchOffer = e.Color
	case saved.Rematch:
		s.RematchOffer, s.Rematch = board.Empty, e.Game
	case saved.Hint:
		s.Hint, s.Hints[s.Game.Len()+1] = &e.Point, e.Point
	case saved.Mark:
		s.Marks, s.Undecided, s.Accepted = &e.Marks, e.Undecided, board.Empty
	case saved.Accept:
		return s.accept(e.Color)
	case saved.Resume:
		s.enter(saved.Playing)
	case saved.PlayOn:
		s.decline()
	case saved.Coach:
		s.Coach = e.On
	case saved.Resign:
		s.lose(e, game.ByResignation)
	case saved.Timeout:
		s.lose(e, game.ByTime)
	case saved.Forfeit:
		s.lose(e, game.ByForfeit)
	case saved.SelfCapture:
		s.lose(e, game.ByCapture)
	case saved.Remark:
		s.Notes, s.remarked = e.Notes, true
	default:
		return fmt.Errorf("unknown type %q", e.Type)
	}
	return nil
}

// enter begins a phase with nothing pending.
func (s *State) enter(phase saved.Phase) {
	s.Phase, s.Marks, s.Result, s.Hint, s.Notes, s.remarked = phase, nil, nil, nil, nil, false
	s.Undecided, s.agreed = board.Set{}, nil
	s.ResignOffer, s.UndoRequest, s.RematchOffer, s.Accepted = board.Empty, board.Empty, board.Empty, board.Empty
}

func (s *State) finish(result game.Result) {
	s.enter(saved.Finished)
	s.Result = &result
}

func (s *State) lose(e saved.Event, reason game.Reason) {
	s.finish(game.Result{Winner: e.Color.Opponent(), Reason: reason})
	s.Notes, s.remarked = e.Notes, true
}

func (s *State) decline() {
	s.playsToTheEnd = s.playsToTheEnd || s.ResignOffer != board.Empty
	s.ResignOffer, s.UndoRequest, s.RematchOffer = board.Empty, board.Empty, board.Empty
}

func (s *State) move(e saved.Event) error {
	if err := s.Game.Play(board.Move{Color: e.Color, Point: e.Point}); err != nil {
		return err
	}
	if e.Time.Equal(s.Created) { // it was stored with the game
		s.Given = s.Game.Len()
	}
	s.decline() // to play on is an answer too
	if result, over := s.Game.Decided(); over {
		s.finish(result)
	} else if s.Game.Passes() == 2 {
		s.enter(saved.Counting)
	} else {
		s.enter(saved.Playing)
		s.Notes = e.Notes
		if e.Hopeless && !s.playsToTheEnd {
			s.ResignOffer = e.Color
		}
	}
	return nil
}

func (s *State) undo(moves int) {
	for range moves {
		delete(s.Hints, s.Game.Len()+1)
		s.Game.Undo()
	}
	s.Given = min(s.Given, s.Game.Len()) // an older log may go back that far
	s.enter(saved.Playing)
}

func (s *State) accept(by board.Color) error {
	marks := s.Marks
	if marks == nil {
		return ErrWrongPhase
	}
	if s.Accepted = by; by == board.Empty {
		s.finish(s.Game.Count(*marks).Result())
		s.Marks = marks
	}
	return nil
}

// Thinking reports whether the game waits for the computer or a bot.
func (s *State) Thinking() bool {
	return s.Phase == saved.Playing && !s.Paused() && s.Seats.Of(s.Game.ToMove()).Kind != saved.Human ||
		s.Phase == saved.Counting && (s.Marks == nil || s.onlyWatched())
}

// onlyWatched reports whether no person plays.
func (s *State) onlyWatched() bool {
	return s.Seats.Black.Kind != saved.Human && s.Seats.White.Kind != saved.Human
}

// Listing returns the game's line in a list.
func (s *State) Listing() saved.Listing {
	b := s.Game.Board()
	listing := saved.Listing{
		ID: s.ID, Kind: saved.GameKind, Settings: s.Settings, Seats: s.Seats, Phase: s.Phase, Result: s.Result,
		Moves: s.Game.Len(), Updated: s.Updated, Black: b.Stones(board.Black), White: b.Stones(board.White),
		RematchOffer: s.RematchOffer,
	}
	if s.Phase == saved.Playing {
		listing.ToMove = s.Game.ToMove()
	}
	return listing
}
