package table

import (
	"cmp"
	"fmt"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/fault"
	"tengen/internal/judge/ending"
	"tengen/internal/store/saved"
)

// The reasons for which a table refuses a command, beside those of the rules.
var (
	ErrBadCommand    = fault.New(fault.Malformed, "the command is malformed")
	ErrStale         = fault.New(fault.Stale, "the game has changed since the command was made")
	ErrNotYourTurn   = fault.New(fault.NotYourTurn, "it is not your turn")
	ErrWrongPhase    = fault.New(fault.WrongPhase, "that cannot be done at this point of the game")
	ErrNothingToUndo = fault.New(fault.NothingToUndo, "you have no move to take back")
	ErrSeatTaken     = fault.New(fault.SeatTaken, "someone else has taken the seat")
	ErrNoStone       = fault.New(fault.NoStone, "no stone stands on that point")
	ErrWouldResign   = fault.New(fault.WouldResign, "a friend is playing this game, and deleting it would resign it")
	ErrNoHelp        = fmt.Errorf("%w: against a person elsewhere, or in a class's round, the computer helps neither side", ErrWrongPhase)
)

// maxEvents is far above any game. It bounds the time and memory that one can claim.
const maxEvents = 10_000

// A rule says when the player of a colour may give a command, and makes its event.
type rule struct {
	name  CommandType
	allow func(s *State, me board.Color) error
	event func(s *State, me board.Color, c Command) (saved.Event, error)
}

var rules = []rule{
	{Move, (*State).myTurn, moveEvent},
	{Pass, (*State).mayPass, plainEvent(saved.Pass)},
	{Hint, (*State).mayHint, plainEvent(saved.Hint)},
	{Undo, (*State).mayUndo, undoEvent},
	{Resign, (*State).mayResign, plainEvent(saved.Resign)},
	{Mark, (*State).mayMark, markEvent},
	{Accept, (*State).mayAccept, acceptEvent},
	{Resume, (*State).mayResume, plainEvent(saved.Resume)},
	{AcceptResignation, (*State).mayAcceptResignation, resignationEvent},
	{PlayOn, (*State).mayDecline, plainEvent(saved.PlayOn)},
	{Coach, (*State).mayCoach, coachEvent},
	{Rematch, (*State).mayRematch, rematchEvent},
	{Pause, (*State).mayPause, plainEvent(saved.Pause)},
	{Unpause, (*State).mayUnpause, plainEvent(saved.Unpause)},
}

// HeldBy reports whether the owner began the game or plays in it.
func (s *State) HeldBy(owner string) bool { return s.Owner == owner || s.Side(owner) != board.Empty }

// Seated reports whether the owner plays that colour.
func (s *State) Seated(owner string, c board.Color) bool {
	seat := s.Seats.Of(c)
	return seat.Kind == saved.Human && seat.Owner == owner && owner != ""
}

// Side returns the colour for which the owner acts: with both seats, the one to
// move; with neither, Empty.
func (s *State) Side(owner string) board.Color {
	for _, c := range []board.Color{s.Game.ToMove(), s.Game.ToMove().Opponent()} {
		if s.Seated(owner, c) {
			return c
		}
	}
	return board.Empty
}

// Shared reports whether the two sides are people on different devices.
func (s *State) Shared() bool { return s.bothHuman() && s.Seats.Black.Owner != s.Seats.White.Owner }

// Refereed reports whether someone who does not play began the game for those who do, as in a class.
// Its result then counts for more than themselves, so it is played without help and is not undone.
func (s *State) Refereed() bool {
	return !s.onlyWatched() && s.Owner != saved.Departed && s.Side(s.Owner) == board.Empty
}

func (s *State) isFriendly() bool { return !s.Shared() && !s.Refereed() }

// facesFriend is Shared, once the friend has joined.
func (s *State) facesFriend() bool { return s.Shared() && s.OpenSeat() == board.Empty }

// AllowHelp returns ErrNoHelp until a game between two devices is over. That
// holds for watchers too, since each player has the link to watch, and during
// the count, since play may resume.
func (s *State) AllowHelp() error {
	return onlyIf(s.isFriendly() || s.Phase == saved.Finished, ErrNoHelp)
}

// OpenSeat returns the colour that waits for an invited friend, or Empty.
func (s *State) OpenSeat() board.Color {
	for c := board.Black; c <= board.White; c++ {
		if s.Seats.Of(c).Open() {
			return c
		}
	}
	return board.Empty
}

func (s *State) bothHuman() bool {
	return s.Seats.Black.Kind == saved.Human && s.Seats.White.Kind == saved.Human
}

// Can lists the commands that the owner may give now.
func (s *State) Can(owner string) []CommandType {
	names := []CommandType{}
	if me := s.Side(owner); me != board.Empty {
		for _, r := range rules {
			if s.permit(r, me) == nil {
				names = append(names, r.name)
			}
		}
	}
	return names
}

// decide turns a command into the event that carries it out, which has no type if nothing is left to do.
func (s *State) decide(owner string, c Command) (saved.Event, error) {
	i, me := slices.IndexFunc(rules, func(r rule) bool { return r.name == c.Type }), s.Side(owner)
	switch {
	case i < 0:
		return saved.Event{}, fmt.Errorf("%w: there is no type %q", ErrBadCommand, c.Type)
	case c.Expect == nil:
		return saved.Event{}, fmt.Errorf("%w: it needs expect, the game's version", ErrBadCommand)
	}
	unseen, err := s.crossed(owner, c)
	switch {
	case err != nil || s.forestalled(owner, c, unseen):
		return saved.Event{}, err
	case me == board.Empty:
		return saved.Event{}, ErrNotYourTurn
	}
	if err := s.permit(rules[i], me); err != nil {
		return saved.Event{}, cmp.Or(onlyIf(len(unseen) == 0, ErrStale), err)
	}
	return rules[i].event(s, me, c)
}

func (s *State) permit(r rule, me board.Color) error {
	if s.Version >= maxEvents && r.name != Resign && r.name != Accept {
		return fmt.Errorf("%w: after %d commands a game can only be ended", ErrWrongPhase, maxEvents)
	}
	return r.allow(s, me)
}

func onlyIf(condition bool, otherwise error) error {
	if condition {
		return nil
	}
	return otherwise
}

func (s *State) myTurn(me board.Color) error {
	return cmp.Or(onlyIf(s.Phase == saved.Playing && !s.Paused(), ErrWrongPhase), onlyIf(s.Game.ToMove() == me, ErrNotYourTurn))
}

func (s *State) mayPass(me board.Color) error {
	return cmp.Or(s.myTurn(me), onlyIf(!s.Game.Rules().NoPassing, game.ErrNoPassing))
}

func (s *State) mayHint(me board.Color) error { return cmp.Or(s.myTurn(me), s.mayCoach(me)) }
func (s *State) mayCoach(board.Color) error   { return onlyIf(s.isFriendly(), ErrNoHelp) }

// A beginner may take back the move that lost at Atari Go; an agreed result stands.
func (s *State) mayUndo(me board.Color) error {
	_, decided := s.Game.Decided()
	return cmp.Or(
		s.notLeftBehind(me),
		onlyIf(!s.Refereed() || s.bothHuman() && s.Phase != saved.Finished, ErrWrongPhase),
		onlyIf((s.Phase != saved.Finished || decided) && s.UndoRequest != me, ErrWrongPhase),
		onlyIf(s.UndoRequest != board.Empty || s.movesToUndo(me) > 0, ErrNothingToUndo))
}

func (s *State) mayRematch(me board.Color) error {
	return cmp.Or(s.notLeftBehind(me),
		onlyIf(s.Phase == saved.Finished && s.facesFriend() && !s.Refereed() && s.RematchOffer != me, ErrWrongPhase))
}

// notLeftBehind refuses once the opponent has deleted the game, or both have gone on to the next.
func (s *State) notLeftBehind(me board.Color) error {
	return onlyIf(!s.Shared() || s.Seats.Of(me.Opponent()).Owner != saved.Departed && s.Rematch == "", ErrWrongPhase)
}

func (s *State) mayResign(board.Color) error {
	return onlyIf(s.Phase != saved.Finished, ErrWrongPhase)
}
func (s *State) mayResume(board.Color) error {
	return onlyIf(s.Phase == saved.Counting, ErrWrongPhase)
}

func (s *State) mayMark(board.Color) error {
	return onlyIf(s.Phase == saved.Counting && s.Marks != nil, ErrWrongPhase)
}

func (s *State) mayAccept(me board.Color) error {
	return cmp.Or(s.mayMark(me), onlyIf(s.Accepted != me || !s.Shared(), ErrWrongPhase))
}

func (s *State) mayAcceptResignation(me board.Color) error {
	return onlyIf(s.ResignOffer == me.Opponent(), ErrWrongPhase)
}

func (s *State) mayDecline(me board.Color) error {
	return onlyIf(cmp.Or(s.ResignOffer, s.UndoRequest, s.RematchOffer) == me.Opponent(), ErrWrongPhase)
}

// movesToUndo reaches back to before the player's last move; on one device, that is the last of all.
func (s *State) movesToUndo(me board.Color) int {
	oneDevice := s.bothHuman() && !s.Shared()
	for n := s.Game.Len(); n > s.Given; n-- {
		if oneDevice || s.Game.Move(n).Color == me {
			return s.Game.Len() - n + 1
		}
	}
	return 0
}

func plainEvent(t saved.EventType) func(*State, board.Color, Command) (saved.Event, error) {
	return func(_ *State, me board.Color, _ Command) (saved.Event, error) {
		return saved.Event{Type: t, Color: me}, nil
	}
}

func (c Command) point() (board.Point, error) {
	if c.Point == nil || *c.Point == board.Pass {
		return board.Pass, fmt.Errorf("%w: %s needs a point", ErrBadCommand, c.Type)
	}
	return *c.Point, nil
}

func moveEvent(_ *State, me board.Color, c Command) (saved.Event, error) {
	p, err := c.point()
	return saved.Event{Type: saved.Move, Color: me, Point: p}, err
}

func undoEvent(s *State, me board.Color, _ Command) (saved.Event, error) {
	if s.facesFriend() {
		if s.UndoRequest == board.Empty {
			return saved.Event{Type: saved.AskUndo, Color: me}, nil
		}
		me = s.UndoRequest
	}
	return saved.Event{Type: saved.Undo, Color: me, Moves: s.movesToUndo(me)}, nil
}

func rematchEvent(s *State, me board.Color, _ Command) (saved.Event, error) {
	if s.RematchOffer == board.Empty {
		return saved.Event{Type: saved.AskRematch, Color: me}, nil
	}
	return saved.Event{Type: saved.Rematch, Color: me}, nil
}

func markEvent(s *State, me board.Color, c Command) (saved.Event, error) {
	p, err := c.point()
	chain, _ := s.Game.Board().Chain(p)
	event := saved.Event{Type: saved.Mark, Color: me, Marks: ending.Toggle(s.Game, *s.Marks, chain), Undecided: s.Undecided}
	return event, cmp.Or(err, onlyIf(!chain.IsZero(), ErrNoStone))
}

func acceptEvent(s *State, me board.Color, _ Command) (saved.Event, error) {
	if s.Shared() && s.Accepted == board.Empty {
		return saved.Event{Type: saved.Accept, Color: me}, nil
	}
	return saved.Event{Type: saved.Accept}, nil
}

func resignationEvent(s *State, _ board.Color, _ Command) (saved.Event, error) {
	return saved.Event{Type: saved.Resign, Color: s.ResignOffer}, nil
}

func coachEvent(_ *State, me board.Color, c Command) (saved.Event, error) {
	if c.On == nil {
		return saved.Event{}, fmt.Errorf("%w: coach needs on, true or false", ErrBadCommand)
	}
	return saved.Event{Type: saved.Coach, Color: me, On: *c.On}, nil
}
