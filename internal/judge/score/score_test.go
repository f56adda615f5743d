package score

import (
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/player"
	"tengen/sgf"
)

func TestNeutralPointsAreFilledBeforeCountingTerritory(t *testing.T) {
	// Once White fills D7, Black's stone on C7 is in atari, and B7 is no longer territory.
	stones := board.MustParse(`
		. . X . O . .
		. X O O O O O
		X X X X O . .
		. . . X O O O
		X X X X O . .
		. . . X O O O
		. . . X O . .`)
	e := engine.New(network.Embedded(), engine.Config{Threads: 1})
	for _, passes := range []int{0, 2} {
		g, _ := game.New(game.Setup{Board: stones, First: board.White, Rules: game.Japanese(), Komi: 0.5})
		for range passes {
			_ = g.Play(board.Move{Color: g.ToMove()})
		}
		r, err := Count(t.Context(), e, player.Filler(e), g, Custom{})
		if err != nil {
			t.Fatal(err)
		}
		if r.Black.Territory != 11 || r.White.Territory != 8 {
			t.Errorf("after %d passes, want 11 and 8 points, got\n%v", passes, r)
		}
		if strings.Contains(r.String(), "Added black B7\nAdded white D7\n") != (passes == 0) {
			t.Errorf("after %d passes, the added stones are told wrongly:\n%v", passes, r)
		}
	}
}

// Black's E1 and D1 will be in atari once F1 is filled, so Black must connect at C1.
const needsProtection = `RU[Japanese]KM[2.5]SZ[9]AB[ea:ee][cc][de:dg][cg][bh:ch][bi][di:ei]AW[fa:fh][hc][hf][ef:eh][dh][gh:gi];B[];W[]`

func TestAProtectivePointCountsOnlyWhereTheServerCountedIt(t *testing.T) {
	e := engine.New(network.Embedded(), engine.Config{Threads: 1})
	for header, want := range map[string]string{
		"":                                  "Protective  C1: no territory",
		"PC[The KGS Go Server]":             "Result      W+0.5",
		"PC[OGS: online-go.com]DT[2025-04]": "Result      W+0.5",
		"PC[OGS: online-go.com]DT[2019-04]": "Result      B+0.5",
		"PC[IGS:  igs.joyjoy.net]":          "Counted     C1: territory on IGS",
	} {
		record := parse(t, header+needsProtection+";B[]") // a closing pass changes nothing
		g, _ := record.Game(record.End())
		if r, err := Count(t.Context(), e, player.Filler(e), g, CustomOf(record)); err != nil || !strings.Contains(r.String(), want) {
			t.Errorf("%s: want %q, got %v\n%v", header, want, err, r)
		}
	}
}

func TestRulesAreAssumedFromTheServerOrTheKomi(t *testing.T) {
	for header, want := range map[string]struct {
		assumed bool
		scoring game.Scoring
	}{
		"RU[Chinese]KM[6.5]PC[IGS]": {false, game.Area},
		"KM[7.5]":                   {true, game.Area},
		"PC[Bigsby]":                {true, game.Area},
		"KM[6.5]":                   {true, game.Territory},
		"KM[0.5]PC[IGS]":            {true, game.Territory},
	} {
		record := parse(t, header)
		if assumed := AssumeRules(record); assumed != want.assumed || record.Info().Rules.Scoring != want.scoring {
			t.Errorf("%s: assumed %v, and counts %v", header, assumed, record.Info().Rules.Scoring)
		}
	}
}

func parse(t *testing.T, properties string) *sgf.Record {
	t.Helper()
	records, err := sgf.Parse([]byte("(;GM[1]"+properties+")"), "")
	if err != nil {
		t.Fatal(err)
	}
	return records[0]
}
