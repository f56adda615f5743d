package arena

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tengen/board"
	"tengen/game"
)

// movesPerPoint ends the game of programs that never pass, or that cycle under simple ko.
const movesPerPoint = 4

// A counter is a player that has its own view of a finished game's score.
type counter interface {
	// count returns a result such as "W+3.5" or "0", or else nothing.
	count(ctx context.Context, g *game.Game) string
}

// A referee sees one game through.
type referee struct {
	contest *Contest
	game    *game.Game
	players map[board.Color]Player
	record  Game
	earlier []Game // the contest's finished games
}

func (c *Contest) play(ctx context.Context, j job, earlier []Game) (Game, error) {
	g, err := game.New(c.Setup)
	if err != nil {
		return Game{}, err
	}
	r := &referee{contest: c, game: g, earlier: earlier, players: map[board.Color]Player{}, record: Game{
		Key: j.key(), File: j.file(), Pair: j.pair, Opening: len(j.opening),
		Black: Side{Name: j.black.Name}, White: Side{Name: j.white.Name},
	}}
	for _, p := range j.opening {
		if err := r.place(p); err != nil {
			return Game{}, err
		}
	}
	for i, entrant := range []Entrant{j.black, j.white} {
		color := board.Black + board.Color(i)
		player, err := entrant.Join(ctx, digest(j.seed, i))
		if err != nil {
			err = r.lose(color, err)
			return r.record, err
		}
		defer player.Close()
		r.players[color] = player
	}
	err = r.playOut(ctx)
	return r.record, err
}

func (r *referee) playOut(ctx context.Context) error {
	for ctx.Err() == nil {
		if result, over := r.game.Decided(); over {
			r.record.Result = result
			return nil
		}
		if r.game.Passes() == 2 || r.game.Len() >= movesPerPoint*r.game.Board().Area() {
			return r.count(ctx)
		}
		color := r.game.ToMove()
		if err := r.equalize(ctx, color); err != nil {
			return err
		}
		began := time.Now()
		p, err := r.players[color].Move(ctx, r.game)
		if err != nil {
			return r.lose(color, err)
		}
		r.record.Side(color).Moves++
		r.record.Side(color).Thinking += time.Since(began)

		switch err := r.place(p); {
		case errors.Is(err, game.ErrSuicide) && r.contest.SelfCaptureLoses:
			r.record.Moves, r.record.SelfCapture = append(r.record.Moves, p), true
			r.record.Result = game.Result{Winner: color.Opponent(), Reason: game.ByCapture}
			return nil
		case err != nil:
			return r.lose(color, &Forfeit{Reason: fmt.Sprintf("played %s, but %v", r.game.Board().Vertex(p), err)})
		}
	}
	return ctx.Err()
}

func (r *referee) place(p board.Point) error {
	err := r.game.Play(board.Move{Color: r.game.ToMove(), Point: p})
	if err == nil {
		r.record.Moves = append(r.record.Moves, p)
	}
	return err
}

// lose ends the game against color, or hands back an error that is not the player's doing.
func (r *referee) lose(color board.Color, err error) error {
	r.record.Result = game.Result{Winner: color.Opponent(), Reason: game.ByResignation}
	if forfeit, ok := errors.AsType[*Forfeit](err); ok {
		r.record.Result.Reason, r.record.Forfeit = game.ByForfeit, forfeit
	} else if !errors.Is(err, ErrResigned) {
		return fmt.Errorf("%s: %w", r.record.Side(color).Name, err)
	}
	return nil
}

func (r *referee) count(ctx context.Context) error {
	if r.game.Rules().CaptureGoal > 0 {
		r.record.Result, r.record.Unfinished = game.Result{Reason: game.Void}, true
		return nil
	}
	marks, err := r.contest.Judge(ctx, r.game)
	if err != nil {
		return fmt.Errorf("finding the dead stones: %w", err)
	}
	r.record.Result, r.record.Dead = r.game.Count(marks).Result(), marks.Dead
	r.record.Unfinished = r.game.Passes() < 2
	for color, player := range r.players {
		if player, ok := player.(counter); ok {
			r.record.Side(color).Claim = player.count(ctx, r.game)
		}
	}
	return nil
}
