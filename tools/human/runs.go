package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/play/rating"
)

// runLengths are the numbers of games after which the rank is tried.
var runLengths = []int{1, rating.PlacementGames, 5, 10, 20}

// A ratedGame is a real one, with the rank that its player had on their server.
type ratedGame struct {
	rating.Game
	Truth human.Rank
}

// accuracy is how well beliefs agree with true ranks.
type accuracy struct{ miss, behind, inRange, firm mean }

func (a *accuracy) add(b rating.Belief, truth human.Rank) {
	e := b.Estimate()
	a.miss.add(math.Abs(float64(e.Rank - truth)))
	a.behind.add(float64(truth - e.Rank))
	a.inRange.add(100 * is(e.Weakest <= truth && truth <= e.Strongest))
	a.firm.add(100 * is(e.Firm))
}

func (a accuracy) String() string {
	return fmt.Sprintf("%d cases, error %v, too weak by %.1f, %.0f%% in range, %.0f%% firm",
		a.miss.count, a.miss, a.behind.value(), a.inRange.value(), a.firm.value())
}

// rateRuns takes each held-out player's games in order, as if they had been played here.
func rateRuns(size int, cache string) {
	var runs [][]ratedGame
	text, err := os.ReadFile(cache)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = json.Marshal(judgeRuns(size))
		check(cmp.Or(err, os.WriteFile(cache, text, 0o644)))
	}
	check(cmp.Or(err, json.Unmarshal(text, &runs)))

	for _, trial := range []struct {
		name    string
		start   func(time.Time) rating.Belief
		results bool
	}{{"a newcomer", rating.Newcomer, true}, {"a placement", rating.Unplaced, true}, {"a placement by moves alone", rating.Unplaced, false}} {
		after := make([]accuracy, slices.Max(runLengths)+1)
		for _, run := range runs {
			b := trial.start(time.Time{})
			for i, g := range run {
				if !trial.results {
					g.Result = nil
				}
				b = b.After(g.Game)
				after[i+1].add(b, g.Truth)
			}
		}
		for _, games := range runLengths {
			fmt.Printf("%s, after %d: %v\n", trial.name, games, after[games])
		}
	}
}

// judgeRuns returns the first games of each held-out player who has enough for a placement.
// A record gives only its year, so no time passes between them.
func judgeRuns(size int) (runs [][]ratedGame) {
	e, players := newEngine(), map[int][]side{}
	for _, s := range readSides(size) {
		if s.isHeldOut() && len(s.moves) >= 2*human.MinMoves && !strings.HasSuffix(s.info.Result, "+T") {
			players[s.player] = append(players[s.player], s)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(players)) {
		sides := players[id]
		if len(sides) < rating.PlacementGames {
			continue
		}
		slices.SortStableFunc(sides, func(x, y side) int { return cmp.Compare(x.info.Date, y.info.Date) })
		var run []ratedGame
		for _, s := range sides[:min(len(sides), slices.Max(runLengths))] {
			run = append(run, ratedGame{rating.Game{Moves: weigh(e, s.before(len(s.moves)), s.color), Result: s.result()}, s.rank})
		}
		runs = append(runs, run)
	}
	return runs
}

func weigh(e *engine.Engine, g *game.Game, color board.Color) *rating.Evidence {
	signs, err := e.Signs(context.Background(), engine.Ticket{}, g, color, func(int) bool { return true })
	check(err)
	if evidence, enough := human.Weigh(signs, g.Board().Area()); enough {
		return new(rating.Evidence(evidence))
	}
	return nil
}

// result is nil if nobody won.
func (s side) result() *rating.Result {
	winner, _, decided := strings.Cut(s.info.Result, "+")
	if !decided {
		return nil
	}
	name := s.info.BlackRank
	if s.color == board.Black {
		name = s.info.WhiteRank
	}
	opponent, err := human.ParseRank(name)
	check(err)
	advantage := rating.Advantage(s.info.Width, s.setup.Handicap, s.setup.Komi)
	return &rating.Result{Against: rating.EvenFor(float64(opponent), s.color, advantage), Won: (winner == "B") == (s.color == board.Black)}
}
