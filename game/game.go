// Package game plays Go and Atari Go by the rules: legal moves, ko and
// superko, undo, the end of play, and counting.
//
// Start with [New] and [Game.Play]; [Game.Count] is the scorer.
package game

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"tengen/board"
)

// Game is a set-up and the moves played from it. Once its history has
// grown, Play and Undo do not allocate, so a search can walk a tree with them.
// Any number of goroutines may read a Game that none is changing.
type Game struct {
	setup Setup
	// turns[n] and hashes[n] describe the game after n moves. The hashes stand
	// apart so that the search for a repetition runs through one small array.
	turns  []turn
	hashes []uint64
}

type turn struct {
	board     board.Board
	move      board.Move
	removed   board.Set
	used      board.Set // points that have ever held a stone
	prisoners [3]int    // by the colour that took them
	passes    int       // in a row, since play began or resumed
	resumed   int       // moves before play last began or resumed
}

// New starts a game. It refuses a set-up without a board, or with a komi,
// handicap or rule that is out of range.
func New(setup Setup) (*Game, error) {
	switch {
	case setup.Board.Area() == 0:
		return nil, errors.New("the set-up has no board")
	case math.IsNaN(setup.Komi) || math.Abs(setup.Komi) > MaxKomi:
		return nil, fmt.Errorf("komi is between -%d and %d, not %v", MaxKomi, MaxKomi, setup.Komi)
	case setup.Handicap < 0 || setup.Handicap > setup.Board.Area():
		return nil, fmt.Errorf("a handicap of %d stones does not fit the board", setup.Handicap)
	case setup.Rules.Ko > SituationalSuperko || setup.Rules.Scoring > Territory || setup.Rules.Compensation > NoCompensation:
		return nil, errors.New("the rules name a ko rule, a way of scoring or a compensation that does not exist")
	case setup.Rules.CaptureGoal < 0:
		return nil, fmt.Errorf("a capture goal is 1 or more, or 0 for none, not %d", setup.Rules.CaptureGoal)
	}
	if setup.First != board.Black && setup.First != board.White {
		setup.First = board.Black
		if setup.Handicap >= 2 {
			setup.First = board.White
		}
	}
	start := turn{
		board: setup.Board,
		move:  board.Move{Color: setup.First.Opponent()},
		used:  setup.Board.Stones(board.Black).Union(setup.Board.Stones(board.White)),
	}
	return &Game{setup: setup, turns: []turn{start}, hashes: []uint64{setup.Board.Hash()}}, nil
}

// Clone returns an independent copy.
func (g *Game) Clone() *Game {
	return &Game{setup: g.setup, turns: slices.Clone(g.turns), hashes: slices.Clone(g.hashes)}
}

// Setup returns how the game began, with First filled in.
func (g *Game) Setup() Setup { return g.setup }

// Rules returns the rules in force.
func (g *Game) Rules() Rules { return g.setup.Rules }

// Komi returns White's komi, without any handicap compensation.
func (g *Game) Komi() float64 { return g.setup.Komi }

// Compensation returns the points that White gets for the handicap, beside komi.
func (g *Game) Compensation() int {
	switch rules := g.setup.Rules; {
	case rules.Scoring == Territory || rules.Compensation == NoCompensation:
		return 0
	case rules.Compensation == PointPerStoneButOne:
		return max(g.setup.Handicap-1, 0)
	}
	return g.setup.Handicap
}

// Len returns the number of moves played, passes included.
func (g *Game) Len() int { return len(g.turns) - 1 }

func (g *Game) now() *turn { return &g.turns[g.Len()] }

// Board returns the present position. Copy it to change it, or to keep it
// beyond the next Play or Undo.
func (g *Game) Board() *board.Board { return &g.now().board }

// BoardAfter is like Board for the position after n moves, from 0 to Len.
func (g *Game) BoardAfter(n int) *board.Board { return &g.turns[n].board }

// Move returns move number n, from 1 to Len.
func (g *Game) Move(n int) board.Move { return g.turns[1:][n-1].move }

// Moves returns all the moves in order, in a new slice.
func (g *Game) Moves() []board.Move {
	moves := make([]board.Move, g.Len())
	for i := range moves {
		moves[i] = g.Move(i + 1)
	}
	return moves
}

// Captured returns the stones that move number n, from 1 to Len, took off the board.
func (g *Game) Captured(n int) board.Set { return g.turns[n].removed }

// Prisoners returns how many stones c has captured.
func (g *Game) Prisoners(c board.Color) int { return g.now().prisoners[c] }

// ToMove returns the opponent of whoever moved last.
func (g *Game) ToMove() board.Color { return g.now().move.Color.Opponent() }

// Passes returns how many passes in a row have just been played: 0, 1 or 2.
// At 2, play has stopped for counting; any further move resumes it, and the
// passes then count from nothing again.
func (g *Game) Passes() int { return g.now().passes }

// Resumed returns how many moves had been played when two passes last stopped
// play, or 0 if they never did. Play goes on, if it does, from there.
func (g *Game) Resumed() int { return g.now().resumed }

// WithoutClosingPasses returns a copy for counting. If nothing but passes has
// followed two that stopped play, as when White must pass last, it ends at those two.
func (g *Game) WithoutClosingPasses() *Game {
	stopped := g.Clone()
	for n := g.Len(); n > 2 && g.Move(n).Point == board.Pass && g.Move(n-1).Point == board.Pass && g.Move(n-2).Point == board.Pass; n-- {
		stopped.Undo()
	}
	return stopped
}

// Play makes a move, or changes nothing and says why not: see [Game.Check].
// Either colour may move, as GTP and records need; a caller that takes turns
// compares with ToMove.
func (g *Game) Play(m board.Move) error { return g.play(m, false) }

// Force is Play for a move that was made elsewhere, perhaps under other rules: it
// also takes a ko, a repetition or a suicide. The moves after it are judged by
// the game's own rules, against its whole history.
func (g *Game) Force(m board.Move) error { return g.play(m, true) }

func (g *Game) play(m board.Move, forced bool) error {
	next := *g.now()
	removed, repeats, err := g.try(&next.board, m)
	if err != nil && (!forced || !dependsOnRules(err)) {
		return explain(err, repeats)
	}
	next.move, next.removed = m, removed
	if removed.Has(m.Point) {
		next.prisoners[m.Color.Opponent()] += removed.Len()
	} else {
		next.prisoners[m.Color] += removed.Len()
	}
	if m.Point != board.Pass {
		next.used.Add(m.Point)
		next.passes = 0
	} else if next.passes = next.passes%2 + 1; next.passes == 2 {
		next.resumed = g.Len() + 1
	}
	g.turns, g.hashes = append(g.turns, next), append(g.hashes, next.board.Hash())
	return nil
}

// Undo takes back the last move, and reports whether there was one.
func (g *Game) Undo() bool {
	n := g.Len()
	if n == 0 {
		return false
	}
	g.turns, g.hashes = g.turns[:n], g.hashes[:n]
	return true
}
