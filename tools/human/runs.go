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
var runLengths = []int{1, rating.PlacementGames, 5, 10}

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

// rateRuns takes held-out players' games in order, as if they had been played here.
func rateRuns(size, count int, cache string) {
	runs := readRuns(size)
	runs = runs[:min(len(runs), count)]
	moves := weighRuns(runs, cache)
	for _, trial := range []struct {
		name    string
		start   func(time.Time) rating.Belief
		results bool
	}{{"a newcomer", rating.Newcomer, true}, {"a placement", rating.Unplaced, true}, {"a placement by moves alone", rating.Unplaced, false}} {
		after := make([]accuracy, slices.Max(runLengths)+1)
		for number, run := range runs {
			b := trial.start(run[0].year())
			for i, s := range run {
				g := rating.Game{At: s.year(), Moves: moves[number][i]}
				if trial.results {
					g.Result = s.result()
				}
				b = b.After(g)
				after[i+1].add(b, s.rank)
			}
		}
		for _, games := range runLengths {
			fmt.Printf("%s, after %d: %v\n", trial.name, games, after[games])
		}
	}
}

// readRuns returns the first games of each held-out player who has enough for a placement.
func readRuns(size int) (runs [][]side) {
	players := map[int][]side{}
	for _, s := range readSides(size) {
		if s.isHeldOut() && len(s.moves) >= 2*human.MinMoves && !strings.HasSuffix(s.info.Result, "+T") {
			players[s.player] = append(players[s.player], s)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(players)) {
		if run := players[id]; len(run) >= rating.PlacementGames {
			slices.SortStableFunc(run, func(x, y side) int { return cmp.Compare(x.info.Date, y.info.Date) })
			runs = append(runs, run[:min(len(run), slices.Max(runLengths))])
		}
	}
	return runs
}

// weighRuns returns what each game's moves say, and keeps that in a file, so it can be stopped and resumed.
func weighRuns(runs [][]side, cache string) (moves [][]*rating.Evidence) {
	if text, err := os.ReadFile(cache); !errors.Is(err, fs.ErrNotExist) {
		check(cmp.Or(err, json.Unmarshal(text, &moves)))
	}
	e := newEngine()
	for _, run := range runs[min(len(moves), len(runs)):] {
		var weighed []*rating.Evidence
		for _, s := range run {
			weighed = append(weighed, weigh(e, s.before(len(s.moves)), s.color))
		}
		moves = append(moves, weighed)
		text, err := json.Marshal(moves)
		check(cmp.Or(err, os.WriteFile(cache, text, 0o644)))
	}
	return moves
}

// year is all that a record says of its date. One without is taken to be the oldest.
func (s side) year() time.Time {
	year, _ := time.Parse("2006", s.info.Date)
	return year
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
