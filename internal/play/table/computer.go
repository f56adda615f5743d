package table

import (
	"context"
	"log/slog"
	"time"

	"tengen/board"
	"tengen/internal/atarigo"
	"tengen/internal/engine"
	"tengen/internal/judge/ending"
	"tengen/internal/player"
	"tengen/internal/store/saved"
)

const (
	// retryTime is the pause after a failure that may pass, such as a full disk.
	retryTime = 2 * time.Second
	// watchPace lets a watcher follow a game in which no person plays.
	watchPace = 600 * time.Millisecond
)

// computer does all that a table does not wait for a person to do. One
// goroutine owns it.
type computer struct {
	config  Config
	pool    *botPool
	table   *table
	players [3]*player.Player // by colour, made when first needed
	bots    [3]Bot
	// ended is how the computer judged the board on which it last passed, if a count can use that.
	ended   *ending.Judgement
	endedOn board.Board
}

// work acts on each state of the game in turn, until the table closes.
func (c *computer) work() {
	defer c.dismiss()
	for c.table.loaded.Err() == nil {
		state, current := c.table.snapshot()
		if err := c.act(current, state); err != nil && current.Err() == nil {
			if state.Stalled == nil {
				slog.Error("the computer cannot move", "game", state.ID, "error", err)
				c.table.stall(state, err)
			}
			pause(current, retryTime)
			continue
		}
		<-current.Done()
	}
}

func (c *computer) act(ctx context.Context, s *State) (err error) {
	var event saved.Event
	switch {
	case s.Phase == saved.Finished:
		c.dismiss()
		if s.remarked || s.Settings.Game != saved.AtariGo {
			return nil
		}
		event, err = c.remark(ctx, s)
	case !s.Thinking():
		if opponent := c.players[s.Game.ToMove().Opponent()]; opponent != nil && s.Phase == saved.Playing && !s.Paused() && !c.config.NoPondering {
			opponent.Ponder(ctx, s.Game)
		}
		return nil
	case s.Phase == saved.Counting && s.Marks == nil:
		event, err = c.proposeDead(ctx, s)
	case s.Phase == saved.Counting: // no person is there to accept
		event.Type = saved.Accept
	default:
		event, err = c.move(ctx, s)
	}
	if err == nil && event.Type != "" {
		_, err = c.table.append(ctx, s, event)
	}
	return err
}

func (c *computer) move(ctx context.Context, s *State) (saved.Event, error) {
	if s.onlyWatched() {
		pause(ctx, watchPace)
	}
	color := s.Game.ToMove()
	seat := s.Seats.Of(color)
	if seat.Kind == saved.Bot {
		return c.botMove(ctx, s)
	}
	if c.players[color] == nil {
		c.players[color] = player.New(c.config.Engine, player.Config{Level: seat.Level, Rank: seat.Rank, Owner: s.Owner})
	}
	decision, err := c.players[color].Think(ctx, s.Game, color, s.computersTurn())
	event := saved.Event{Type: saved.Move, Color: color, Point: decision.Point, Hopeless: decision.Hopeless}
	if decision.Point == board.Pass {
		event.Type, c.ended, c.endedOn = saved.Pass, decision.Ending, *s.Game.Board()
	}
	if decision.Reason != "" {
		event.Notes = []saved.Note{{Code: string(decision.Reason), Points: decision.Points}}
	}
	return event, err
}

func (c *computer) proposeDead(ctx context.Context, s *State) (_ saved.Event, err error) {
	var judgement ending.Judgement
	if c.ended != nil && c.endedOn == *s.Game.Board() {
		judgement = *c.ended
	} else {
		judgement, err = ending.Judge(ctx, c.config.Engine, engine.Ticket{Owner: s.Owner, Priority: engine.Reply, Asked: time.Now()}, s.Game)
	}
	return saved.Event{Type: saved.Mark, Marks: judgement.Marks, Undecided: judgement.Undecided}, err
}

// remark looks for the move that lost a game of Atari Go.
func (c *computer) remark(ctx context.Context, s *State) (saved.Event, error) {
	var mistake atarigo.Mistake
	var found bool
	err := c.config.Engine.Think(ctx, engine.Ticket{Owner: s.Owner, Priority: engine.Hint}, func(pause func()) {
		mistake, found = atarigo.FindMistake(pause, s.Game)
	})
	if !found {
		return saved.Event{}, err
	}
	note := saved.Note{Code: "no_escape", Points: board.SetOf(mistake.Played)}
	note.Params = map[string]any{"move": mistake.Number, "played": mistake.Played, "better": mistake.Better}
	if mistake.Wins {
		note.Code = "losing_move"
	}
	return saved.Event{Type: saved.Remark, Notes: []saved.Note{note}}, err
}

// dismiss frees the search trees and ends the bots' processes.
func (c *computer) dismiss() {
	for color, bot := range c.bots {
		if bot != nil && c.pool.wake(bot) {
			bot.Close()
		}
		c.bots[color], c.players[color] = nil, nil
	}
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
