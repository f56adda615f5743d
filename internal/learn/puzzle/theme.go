package puzzle

import (
	"tengen/board"
	"tengen/internal/judge/tactics"
)

// Theme is the idea that solves a puzzle.
type Theme string

// The themes.
const (
	Capture     Theme = "capture"      // the target is in atari
	Escape      Theme = "escape"       // the target gets away by its own strength
	Rescue      Theme = "rescue"       // it gets away by a capture or an atari
	DoubleAtari Theme = "double_atari" // the target is two chains
	Chase       Theme = "chase"        // a run of ataris, in a ladder or to the edge
	Net         Theme = "net"          // a first move that is no atari
	Sacrifice   Theme = "sacrifice"    // a snapback or a throw-in
	Race        Theme = "race"         // a neighbour of the target is as short of liberties
	Kill        Theme = "kill"
	Live        Theme = "live"
	Endgame     Theme = "endgame" // the largest move on a board whose groups are settled, which the engine judges
	Own         Theme = "own"     // gathers those made of a player's mistakes, and is the theme of the judged ones
)

// Themes lists them in the order in which they are learnt.
var Themes = []Theme{Capture, Escape, Rescue, DoubleAtari, Chase, Net, Sacrifice, Race, Kill, Live, Endgame}

// themeOf tags a problem by its main line.
func themeOf(p tactics.Problem, line []board.Point) Theme {
	before, after := &p.Board, p.Board
	captured, _ := after.Play(board.Move{Color: p.Color, Point: line[0]}) // the line is legal
	chain, liberties := before.Chain(p.Target.First())
	switch {
	case p.Goal == tactics.Kill:
		return Kill
	case p.Goal == tactics.Live:
		return Live
	case p.Goal == tactics.Escape && (!captured.IsZero() || ataris(&after, line[0])):
		return Rescue
	case p.Goal == tactics.Escape:
		return Escape
	case !p.Target.Minus(chain).IsZero():
		return DoubleAtari
	case liberties.Len() == 1:
		return Capture
	case sacrifices(p, line):
		return Sacrifice
	case inRace(before, chain, liberties.Len()):
		return Race
	case after.CountLiberties(chain.First(), 2) > 1:
		return Net
	}
	return Chase
}

// ataris reports whether the stone on p touches an opposing chain in atari.
func ataris(b *board.Board, p board.Point) bool {
	for _, n := range p.Neighbors() {
		if b.At(n) == b.At(p).Opponent() && b.CountLiberties(n, 2) == 1 {
			return true
		}
	}
	return false
}

// sacrifices reports whether the solver offers a stone in the line.
func sacrifices(p tactics.Problem, line []board.Point) bool {
	b, mover := p.Board, p.Color
	for _, point := range line {
		captured, _ := b.Play(board.Move{Color: mover, Point: point})
		if mover == p.Color && captured.IsZero() && b.CountLiberties(point, 2) == 1 {
			return true
		}
		mover = mover.Opponent()
	}
	return false
}

// inRace reports whether two or more stones next to the chain have no more liberties than it.
func inRace(b *board.Board, chain board.Set, liberties int) bool {
	for p := range tactics.Touching(b, chain).All() {
		if stones, free := b.Chain(p); stones.Len() > 1 && free.Len() <= liberties {
			return chain.Len() > 1
		}
	}
	return false
}
