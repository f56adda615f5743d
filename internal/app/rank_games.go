package app

import (
	"context"
	"errors"
	"slices"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/play/rating"
	"tengen/internal/play/table"
	"tengen/internal/store/saved"
)

// Exclusion says why a finished game of Go does not count towards the rank.
type Exclusion string

// The reasons.
const (
	OneDevice    Exclusion = "one_device"    // two people shared it
	FromPosition Exclusion = "from_position" // it did not begin on an empty board or with a handicap
	SmallBoard   Exclusion = "small_board"   // under 9×9
	TooShort     Exclusion = "too_short"     // under 20 moves
	OnTime       Exclusion = "on_time"       // a clock decided it
	MuchHelp     Exclusion = "much_help"     // over three hints and undos
	Superseded   Exclusion = "superseded"    // a rank was stated, or a placement begun, after it
)

const (
	minRatedSize = 9
	// judgingMethod is raised when games must be judged again, as after the model of human play is fitted anew.
	judgingMethod = 1
)

// judgement is what takes time to find out about a game. It is only a cache: a finished game of Go never changes.
type judgement struct {
	Method int         `json:"method"`
	Ended  time.Time   `json:"ended"`
	Help   rating.Help `json:"help"`
	// Moves is nil if too few were the player's own.
	Moves *rating.Evidence `json:"moves"`
	// Damaged keeps a game that cannot be opened from being tried for ever.
	Damaged bool `json:"damaged,omitempty"`
}

// playedGame is a finished game of Go in which the owner had a seat.
type playedGame struct {
	saved.Listing
	// side is Empty if they had both.
	side board.Color
	// judgement is nil until there is one, and may be out of date.
	*judgement
}

// playedGames returns the owner's, the latest change first.
func (a *App) playedGames(ctx context.Context, owner string) (games []playedGame, err error) {
	list, listErr := a.wholeList(ctx, owner)
	judged, err := documents[*judgement](ctx, a, owner, judgedGames)
	for _, line := range list {
		g := playedGame{Listing: line, judgement: judged[line.ID]}
		black, white := line.Seats.Black.Owner == owner, line.Seats.White.Owner == owner
		if black && !white {
			g.side = board.Black
		} else if white && !black {
			g.side = board.White
		}
		if line.Kind == saved.GameKind && line.Settings.Game == saved.Go && line.Result != nil && (black || white) {
			games = append(games, g)
		}
	}
	return games, errors.Join(listErr, err)
}

func (g playedGame) listed(owner string) ListingView {
	return ListingView{g.Listing, newSeatViews(owner, g.Seats)}
}

func (g playedGame) isLongEnough() bool { return g.Listing.Moves >= 2*human.MinMoves }

// unfit is the exclusion that needs no judgement, if any.
func (g playedGame) unfit() Exclusion {
	switch {
	case g.side == board.Empty:
		return OneDevice
	case g.Settings.From != nil:
		return FromPosition
	case g.Settings.Size < minRatedSize:
		return SmallBoard
	case !g.isLongEnough():
		return TooShort
	case g.Result.Reason == game.ByTime:
		return OnTime
	}
	return ""
}

func (g playedGame) exclusion() Exclusion {
	if g.unfit() == "" && g.judgement != nil && g.Help.Share() == 0 {
		return MuchHelp
	}
	return g.unfit()
}

func (g playedGame) awaitsJudgement() bool {
	return g.unfit() == "" && (g.judgement == nil || g.Method != judgingMethod)
}

// rated returns what the game says of the owner, or false if that is nothing, or not known yet.
func (g playedGame) rated() (rating.Game, bool) {
	if g.exclusion() != "" || g.judgement == nil {
		return rating.Game{}, false
	}
	rated, set := rating.Game{At: g.Ended, Help: g.Help, Moves: g.judgement.Moves}, g.Settings
	if other := g.Seats.Of(g.side.Opponent()); other.Kind == saved.Computer && g.Result.Winner != board.Empty {
		against := rating.EvenFor(rating.Strength(other.Level, other.Rank, set.Size), g.side, rating.Advantage(set.Size, set.Handicap, set.Komi))
		rated.Result = &rating.Result{Against: against, Won: g.Result.Winner == g.side}
	}
	return rated, !g.Damaged && (rated.Moves != nil || rated.Result != nil)
}

// judge looks at each of the owner's moves, when the engine has nothing else to do, and stores what it finds.
func (a *App) judge(ctx context.Context, owner string, g playedGame) error {
	found := judgement{Method: judgingMethod}
	stored, state, err := a.storedGame(ctx, g.ID)
	if found.Damaged = isDamaged(g.ID, err); found.Damaged {
		err = nil
	} else if err == nil {
		found.Help, found.Ended = helpIn(stored.Events, g.side)
		if found.Help.Share() > 0 {
			found.Moves, err = a.weighMoves(ctx, owner, state, g.side)
		}
	}
	if err == nil {
		err = a.store.PutDocumentAbout(ctx, owner, judgedGames, g.ID, found)
	}
	if errors.Is(err, saved.ErrNotFound) { // deleted meanwhile
		return nil
	}
	return err
}

func (a *App) weighMoves(ctx context.Context, owner string, state *table.State, side board.Color) (*rating.Evidence, error) {
	unhinted := func(number int) bool { _, hinted := state.Hints[number]; return !hinted }
	signs, err := a.engine.Signs(ctx, engine.Ticket{Owner: owner, Priority: engine.Ponder}, state.Game, side, unhinted)
	if evidence, enough := human.Weigh(signs, state.Game.Board().Area()); enough {
		return new(rating.Evidence(evidence)), err
	}
	return nil, err
}

// helpIn returns the help that a side had, and when the last move was made.
func helpIn(events []saved.Event, side board.Color) (help rating.Help, ended time.Time) {
	coached := false
	for _, e := range events {
		switch own := e.Color == side; {
		case e.Type == saved.Coach:
			coached = e.On
		case e.Type == saved.Undo && own:
			help.Undos++
		case e.Type == saved.Hint && own:
			help.Hints++
		case e.Type == saved.Move, e.Type == saved.Pass:
			help.Coach, ended = help.Coach || coached && own, e.Time
		}
	}
	return help, ended
}

// ratedGames returns those that count, the oldest first.
func ratedGames(games []playedGame) (rated []rating.Game) {
	for _, g := range games {
		if game, counts := g.rated(); counts {
			rated = append(rated, game)
		}
	}
	slices.SortFunc(rated, func(x, y rating.Game) int { return x.At.Compare(y.At) })
	return rated
}
