package sgf_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tengen/board"
	"tengen/game"
	"tengen/sgf"
)

func TestReplayEnforcesNothing(t *testing.T) {
	for _, c := range []struct {
		name, text, stones, faults string
		toMove                     board.Color
		gameMoves                  int
	}{
		{"a move on a stone", "(;SZ[3:1];B[aa];W[aa];B[ca])", "O . X", "occupied", board.White, 1},
		{"suicide", "(;SZ[4:1]AB[ca];W[aa];B[];W[ba])", ". . X .", "suicide", board.Black, 0},
		{"suicide by the rules", "(;SZ[4:1]RU[NZ]AB[ca];W[aa];B[];W[ba])", ". . X .", "", board.Black, 3},
		{"a ko taken back at once", "(;SZ[2:1];B[aa];W[ba];B[aa])", "X .", "", board.White, 0},
		{"set-up in mid-game", "(;SZ[4:1];B[aa];AE[aa]AW[ba];B[da])", ". O . X", "", board.White, 1},
		{"a change of turn", "(;SZ[3:1];B[aa];PL[B])", "X . .", "", board.Black, 0},
		{"a move in the root", "(;SZ[3:1]B[aa])", "X . .", "", board.White, 1},
		{"a handicap and no move", "(;SZ[4:1]HA[2]AB[aa][ca])", "X . X .", "", board.White, 0},
	} {
		record := parse(t, c.text, "")
		end := record.Position(record.End())
		if end.Board != board.MustParse(c.stones) || codes(end.Faults) != c.faults || end.ToMove != c.toMove {
			t.Errorf("%s: got %s, faults %v, %v to move", c.name, &end.Board, end.Faults, end.ToMove)
		}
		g, err := record.Game(record.End())
		if err != nil {
			t.Fatal(err)
		}
		if *g.Board() != end.Board || g.ToMove() != c.toMove || g.Len() != c.gameMoves {
			t.Errorf("%s: the game has %s, %v to move, %d moves", c.name, g.Board(), g.ToMove(), g.Len())
		}
	}
}

func TestAProblemsFirstMoveShowsWhoseTurnItIs(t *testing.T) {
	record := parse(t, "(;AB[aa]AW[bb](;W[ab])(;W[ba]))", "")
	if got := record.Position(record.Root).ToMove; got != board.White {
		t.Errorf("%v is to move", got)
	}
}

func TestGameKeepsWhatCounts(t *testing.T) {
	for text, want := range map[string]string{
		"(;KM[0]HA[0];B[dp];B[pd];B[pp];W[dd])":                "komi 0, handicap 3",
		"(;SZ[3]KM[0.5]RU[Japanese]AW[aa];B[ab];B[ba];AW[cc])": "komi -0.5, handicap 0",
		"(;RU[Japanese])": "komi 6.5, handicap 0",
	} {
		record := parse(t, text, "")
		g, err := record.Game(record.End())
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("komi %v, handicap %d", g.Komi(), g.Setup().Handicap); got != want {
			t.Errorf("%s has %s, want %s", text, got, want)
		}
	}
}

func TestAGameSurvivesItsRecord(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		rules := game.Rules{
			Ko:      rapid.SampledFrom([]game.KoRule{game.PositionalSuperko, game.SimpleKo, game.SituationalSuperko}).Draw(rt, "ko"),
			Scoring: rapid.SampledFrom([]game.Scoring{game.Area, game.Territory}).Draw(rt, "scoring"),
			Suicide: rapid.Bool().Draw(rt, "suicide"),
		}
		if goal := rapid.IntRange(-3, 3).Draw(rt, "goal"); goal > 0 {
			rules = game.AtariGo(goal)
		}
		setup, _ := game.Standard(7, rapid.SampledFrom([]int{0, 2, 4}).Draw(rt, "handicap"), rules)
		setup.Komi = float64(rapid.SampledFrom([]int{-100, 0, 1, 7, 13, 100, 150}).Draw(rt, "komi")) / 2
		g, _ := game.New(setup)
		for _, index := range rapid.SliceOfN(rapid.IntRange(0, 49), 0, 80).Draw(rt, "moves") {
			_ = g.Play(board.Move{Color: g.ToMove(), Point: g.Board().Point(index)}) // illegal ones are skipped
		}
		name := rapid.StringMatching(`[a-z\]\[\\:;()é青]{1,8}`).Draw(rt, "name")

		record := parse(t, sgf.FromGame(g, name, "", nil).String(), "")
		again, err := record.Game(record.End())
		if err != nil || again.Setup() != g.Setup() || !slices.Equal(again.Moves(), g.Moves()) ||
			record.Info().Black != name || len(record.Repairs) > 0 {
			rt.Fatalf("%s reads back differently: %v, %v", record, err, record.Repairs)
		}
	})
}

func TestEditing(t *testing.T) {
	record := parse(t, "(;C[old]XY[1];B[aa](;W[bb];B[cc])(;W[cc](;B[dd])(;B[ee]))(;W[dd]))", "")
	replies := record.Root.Next().Children()
	replies[1].Children()[1].Promote()
	replies[0].Remove()
	record.Root.Set("C", "a]\r\nb")
	record.Root.Set("XY")
	record.End().SetPoints("TR", board.SetOf(board.At(0, 0), board.At(1, 0)))
	replies[2].SetMove(board.Move{Color: board.Black})
	if got, want := brief(record), `(;C[a\]b];B[aa](;W[cc](;B[ee]TR[aa][ba])(;B[dd]))(;B[]))`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := record.End().IDs(); !slices.Equal(got, []string{"B", "TR"}) || record.Root.Get("C") != "a]\nb" {
		t.Errorf("the last node has %v, and the comment is %q", got, record.Root.Get("C"))
	}
	if count := len(slices.Collect(replies[1].All())); count != 3 {
		t.Errorf("a branch of 3 nodes yields %d", count)
	}
}
