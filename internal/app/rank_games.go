package app

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/play/rating"
	"tengen/internal/store"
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
	// maxOwnRecords is how many of the latest records count towards the rank. Older ones would hardly move it.
	maxOwnRecords = 100
	// judgingMethod is raised when games must be judged again, as after the model of human play is fitted anew.
	judgingMethod = 1
)

// judgement is what takes time to find out about a game. It is only a cache.
type judgement struct {
	Method int `json:"method"`
	// Edition is the playedGame's.
	Edition string      `json:"edition,omitempty"`
	Ended   time.Time   `json:"ended"`
	Help    rating.Help `json:"help"`
	// Moves is nil if too few were the player's own.
	Moves *rating.Evidence `json:"moves"`
	// Damaged keeps a game that cannot be opened from being tried for ever.
	Damaged bool `json:"damaged,omitempty"`
}

// playedGame is a finished game of Go in which the owner had a seat, or a record with one of their names.
type playedGame struct {
	saved.Listing
	// side is Empty if they had both.
	side board.Color
	// judgement is nil until there is one, and may be out of date.
	*judgement
}

// playedGames returns the owner's, the latest played first.
func (a *App) playedGames(ctx context.Context, owner string) (games []playedGame, err error) {
	list, listErr := a.store.PlayedHere(ctx, owner)
	for _, line := range list {
		if seated := line.Seats.Black.Owner == owner || line.Seats.White.Owner == owner; seated && line.Settings.Game == saved.Go && line.Result != nil {
			games = append(games, playedGame{Listing: line, side: line.Side(owner, nil)})
		}
	}
	games, recordsErr := a.withOwnRecords(ctx, owner, games)
	judged, err := documents[*judgement](ctx, a, owner, judgedGames)
	for i, g := range games {
		games[i].judgement = judged[g.ID]
	}
	return games, errors.Join(listErr, recordsErr, err)
}

// withOwnRecords adds the latest records that the owner played a side of. A game that is there twice, as with a study of it, counts once.
func (a *App) withOwnRecords(ctx context.Context, owner string, games []playedGame) ([]playedGame, error) {
	names, err := a.names(ctx, owner)
	if err != nil || len(names) == 0 {
		return games, err
	}
	if err := a.catalogue(ctx, owner); err != nil {
		return games, err
	}
	found, err := a.store.Search(ctx, owner, store.Query{Mine: true, Names: names}, maxOwnRecords+len(games))
	seen, most := map[[2]board.Set]bool{}, maxOwnRecords+len(games)
	for _, g := range games {
		seen[[2]board.Set{g.Black, g.White}] = true
	}
	for _, line := range found {
		side, ending := line.Side(owner, names), [2]board.Set{line.Black, line.White}
		isGo := line.Settings.Game == saved.Go && line.Height == line.Settings.Size
		if line.Kind == saved.StudyKind && isGo && side != board.Empty && !seen[ending] && len(games) < most {
			games, seen[ending] = append(games, playedGame{Listing: line.Listing, side: side}), true
		}
	}
	slices.SortStableFunc(games, func(x, y playedGame) int { return y.Played().Compare(x.Played()) })
	return games, err
}

// edition changes when what was found out about a record may no longer hold. A game that was played here never changes.
func (g playedGame) edition() string {
	if g.Kind == saved.GameKind {
		return ""
	}
	hash := fnv.New64a()
	fmt.Fprint(hash, g.side, g.Listing.Moves, g.Black, g.White, g.Settings.Komi, g.Settings.Scoring)
	return strconv.FormatUint(hash.Sum64(), 36)
}

func (g playedGame) listed(owner string) ListingView {
	view := listingViews(owner, []saved.Listing{g.Listing})[0]
	view.Side = g.side
	return view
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
	case g.Result != nil && g.Result.Reason == game.ByTime: // of a record, only the moves count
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
	return g.unfit() == "" && (g.judgement == nil || g.Method != judgingMethod || g.Edition != g.edition())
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
	found := judgement{Method: judgingMethod, Edition: g.edition(), Ended: g.Played()}
	play, err := a.playOf(ctx, owner, g.Listing)
	if found.Damaged = isDamaged(g.ID, err); found.Damaged {
		err = nil
	} else if err == nil {
		if g.Kind == saved.GameKind {
			found.Help, found.Ended = helpIn(play.events, g.side)
		}
		if found.Help.Share() > 0 {
			found.Moves, err = a.weighMoves(ctx, owner, play, g.side)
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

func (a *App) weighMoves(ctx context.Context, owner string, p play, side board.Color) (*rating.Evidence, error) {
	signs, err := a.engine.Signs(ctx, engine.Ticket{Owner: owner, Priority: engine.Ponder}, p.game, side, p.isOwn)
	if evidence, enough := human.Weigh(signs, p.game.Board().Area()); enough {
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
