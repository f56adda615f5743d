package gtp

import (
	"context"
	"strings"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/player"
)

// longestThought keeps a correspondence game's clock from buying hours for a move.
const longestThought = 30 * time.Second

// clocks runs both players' time, for clients that never send time_left.
type clocks struct {
	settings player.Clock
	// japanese overtime is reported as periods left, and Canadian as stones left.
	japanese bool
	// bank caps a Fischer clock, and perMove one move on it; 0 is no cap.
	bank, perMove time.Duration
	left          [board.White + 1]player.Clock
}

func (c *clocks) reset() { c.left[board.Black], c.left[board.White] = c.settings, c.settings }

func (c *clocks) forMove(color board.Color, g *game.Game, timeFlag time.Duration) player.Clock {
	most := max(longestThought, timeFlag)
	if c.perMove > 0 {
		most = min(most, c.perMove)
	}
	clock, capped := c.left[color], player.Clock{Period: most, Stones: 1}
	if clock.Budget(g) > capped.Budget(g) {
		return capped
	}
	if clock.Main > 0 {
		clock.Most = capped.Budget(g)
	}
	return clock
}

// spend charges color for a move.
func (c *clocks) spend(color board.Color, spent time.Duration) {
	clock := &c.left[color]
	switch {
	case *clock == player.Clock{}:
	case spent < clock.Main || clock.Stones == 0:
		clock.Main = max(clock.Main-spent, time.Nanosecond) + clock.Increment
		if c.bank > 0 {
			clock.Main = min(clock.Main, c.bank)
		}
	case clock.Stones > 1:
		*clock = player.Clock{Period: max(clock.Period+clock.Main-spent, 0), Stones: clock.Stones - 1}
	default:
		*clock = player.Clock{Period: c.settings.Period, Stones: c.settings.Stones}
	}
}

func (s *session) setClocks(args *arguments, c clocks) (string, error) {
	if err := args.done(); err != nil {
		return "", err
	}
	if c.settings.Period == 0 || c.settings.Stones == 0 {
		c.settings.Period, c.settings.Stones = 0, 0
	}
	s.clocks = c
	s.clocks.reset()
	return "", nil
}

func (s *session) timeSettings(_ context.Context, args *arguments) (string, error) {
	settings := player.Clock{Main: args.seconds(), Period: args.seconds(), Stones: args.count()}
	if settings.Period > 0 && settings.Stones == 0 {
		settings = player.Clock{} // the protocol's way to say no limit
	}
	return s.setClocks(args, clocks{settings: settings})
}

func (s *session) listTimeSettings(context.Context, *arguments) (string, error) {
	return "none absolute byoyomi canadian fischer fischer-capped", nil
}

func (s *session) namedTimeSettings(_ context.Context, args *arguments) (string, error) {
	var c clocks
	switch system := strings.ToLower(args.word()); system {
	case "none":
	case "absolute":
		c.settings.Main = args.seconds()
	case "byoyomi":
		c.settings = player.Clock{Main: args.seconds(), Period: args.seconds(), Stones: min(args.count(), 1)}
		c.japanese = true
	case "canadian":
		c.settings = player.Clock{Main: args.seconds(), Period: args.seconds(), Stones: args.count()}
	case "fischer":
		c.settings = player.Clock{Main: args.seconds(), Increment: args.seconds()}
	case "fischer-capped":
		c.settings = player.Clock{Main: args.seconds(), Increment: args.seconds()}
		c.bank, c.perMove = args.seconds(), args.seconds()
	default:
		args.reject(system, "a time system")
	}
	return s.setClocks(args, c)
}

func (s *session) timeLeft(_ context.Context, args *arguments) (string, error) {
	color, seconds, stones := args.color(), args.seconds(), args.count()
	if err := args.done(); err != nil {
		return "", err
	}
	clock := s.clocks.settings
	switch {
	case stones == 0:
		// An empty clock must not become the zero one, which has no limit.
		clock.Main = max(seconds, time.Nanosecond)
	case s.clocks.japanese:
		clock = player.Clock{Period: seconds, Stones: 1}
	default:
		clock = player.Clock{Period: seconds, Stones: stones}
	}
	s.clocks.left[color] = clock
	return "", nil
}
