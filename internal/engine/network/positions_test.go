package network

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/sgf"
)

var mixedRules = []game.Rules{
	game.Chinese(),
	game.Japanese(),
	{Ko: game.SituationalSuperko, Suicide: true},
	{Ko: game.SimpleKo},
	{Ko: game.PositionalSuperko, Scoring: game.Territory},
}

func newGame(width, height int, rules game.Rules, komi float64) *game.Game {
	b, _ := board.New(width, height)
	g, _ := game.New(game.Setup{Board: b, Rules: rules, Komi: komi})
	return g
}

// selfPlay continues a game with moves drawn from the embedded network's
// policy, and some at random. It never passes twice in a row.
func selfPlay(g *game.Game, moves int, blunders float64, r *rand.Rand) *game.Game {
	e := Embedded().NewEvaluator(Auto)
	var out Output
	for range moves {
		i := r.IntN(g.Board().Area() + 1)
		if r.Float64() >= blunders {
			e.Evaluate(g, Query{Symmetry: r.IntN(board.Symmetries)}, &out)
			left := r.Float32()
			for i = 0; i < g.Board().Area() && left >= out.Policy[i]; i++ {
				left -= out.Policy[i]
			}
		}
		if p := g.Board().Point(i); p != board.Pass || g.Passes() == 0 {
			_ = g.Play(board.Move{Color: g.ToMove(), Point: p}) // an illegal blunder is skipped
		}
	}
	return g
}

// ownGames returns games of all kinds, stopped at any stage.
func ownGames(width, height, count int, r *rand.Rand) (games []*game.Game) {
	for i := range count {
		rules := mixedRules[i%len(mixedRules)]
		g := newGame(width, height, rules, []float64{7.5, 7, 6.5, 0.5, -3, 140}[r.IntN(6)])
		if setup, err := game.Standard(width, 2+r.IntN(3), rules); err == nil && width == height && i%4 == 3 {
			g, _ = game.New(setup)
		}
		selfPlay(g, r.IntN(width*height*4/3), []float64{0, 0.3, 1}[i%3], r)
		games = append(games, maybePass(g, r))
	}
	return games
}

func maybePass(g *game.Game, r *rand.Rand) *game.Game {
	if g.Passes() == 0 && r.IntN(6) == 0 {
		_ = g.Play(board.Move{Color: g.ToMove()})
	}
	return g
}

// realGames returns people's games under mixed rules, stopped at any stage.
func realGames(t *testing.T, folder string, count int, r *rand.Rand) (games []*game.Game) {
	paths, _ := filepath.Glob(filepath.Join(needed(t, "TENGEN_SHARED"), "records", folder, "*.sgf"))
	if len(paths) == 0 {
		t.Fatalf("no records in %s", folder)
	}
	for i := range count {
		data, err := os.ReadFile(paths[i%len(paths)])
		if err != nil {
			t.Fatal(err)
		}
		records, err := sgf.Parse(data, "")
		if err != nil {
			t.Fatal(err)
		}
		whole, err := records[0].Game(records[0].End())
		if err != nil {
			continue
		}
		setup := whole.Setup()
		setup.Rules = mixedRules[r.IntN(len(mixedRules))]
		if setup.Board.Stones(board.Black).Len() != setup.Handicap || !setup.Board.Stones(board.White).IsZero() {
			continue // GTP cannot set it up
		}
		g, _ := game.New(setup)
		for _, m := range whole.Moves()[:r.IntN(whole.Len()+1)] {
			if m.Point == board.Pass || g.Play(m) != nil {
				break
			}
		}
		games = append(games, maybePass(g, r))
	}
	return games
}

func needed(t *testing.T, variable string) string {
	if os.Getenv(variable) == "" {
		t.Skipf("%s is not set", variable)
	}
	return os.Getenv(variable)
}
