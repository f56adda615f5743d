package gtp

import (
	"strings"
	"testing"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/player"
)

func TestClocks(t *testing.T) {
	const second = time.Second
	setup, _ := game.Standard(19, 0, game.Chinese())
	g, _ := game.New(setup)
	for _, c := range []struct {
		commands string
		spent    time.Duration
		want     player.Clock
	}{
		{"time_settings 0 1 0", second, player.Clock{}},
		{"time_settings 60 0 0", second, player.Clock{Main: 59 * second}},
		{"time_settings 0 5 1", second, player.Clock{Period: 5 * second, Stones: 1}},
		{"time_settings 1 60 10", 3 * second, player.Clock{Period: 58 * second, Stones: 9}},
		{"time_settings 60 60 10;time_left b 20 3", 0, player.Clock{Period: 20 * second, Stones: 3}},
		{"time_settings 60 0 0;time_left b -1 0", 0, player.Clock{Main: time.Nanosecond}},
		{"time_settings 60 0 0;time_left w 1 0", 0, player.Clock{Main: 60 * second}},
		{"time_settings 60 0 0;time_left b 1 0;clear_board", 0, player.Clock{Main: 60 * second}},
		{"kgs-time_settings byoyomi 60 10 5;time_left b 10 3", 0, player.Clock{Period: 10 * second, Stones: 1}},
		{"time_settings 60 0 0;kgs-time_settings none", 0, player.Clock{}},
		{"kata-time_settings fischer 10 2.5", second, player.Clock{Main: 11500 * time.Millisecond, Increment: 2500 * time.Millisecond}},
		{"kata-time_settings fischer-capped 10 5 12 -1", second, player.Clock{Main: 12 * second, Increment: 5 * second}},
		{"kata-time_settings fischer-capped 90 1 -1 3", 0, player.Clock{Main: 90 * second, Increment: second, Most: 2700 * time.Millisecond}},
		{"kgs-time_settings absolute 864000", 0, player.Clock{Period: longestThought, Stones: 1}},
	} {
		s := &session{game: g}
		for command := range strings.SplitSeq(c.commands, ";") {
			if _, err := s.execute(t.Context(), split(command)); err != nil {
				t.Fatal(err)
			}
		}
		if c.spent > 0 {
			s.clocks.spend(board.Black, c.spent)
		}
		if c.want.Main > 0 && c.want.Most == 0 {
			c.want.Most = player.Clock{Period: longestThought, Stones: 1}.Budget(g)
		}
		if got := s.clocks.forMove(board.Black, g, 0); got != c.want {
			t.Errorf("%s gives %+v, want %+v", c.commands, got, c.want)
		}
	}
}
