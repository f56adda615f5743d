// Package coach says what matters in a game in progress, as codes that
// the page puts into words. It claims only what the rules or package tactics
// establish.
//
// Start with [Advise].
package coach

import (
	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/tactics"
	"tengen/internal/store/saved"
)

// Note is one thing to tell a player.
type Note = saved.Note

// The codes of [Advise]. The points of each note are the stones concerned.
const (
	AtariRun       = "atari_run"        // yours are in atari, and extending saves them
	AtariCapture   = "atari_capture"    // yours are in atari, and only a capture saves them
	AtariLost      = "atari_lost"       // yours are in atari, and running only loses more
	InAtari        = "in_atari"         // yours are in atari, and reading gave no plain result
	SelfAtari      = "self_atari"       // your last move left its own stones in atari
	SelfAtariTaken = "self_atari_taken" // it did, and they have just been captured
	CanCapture     = "can_capture"      // the opponent's can be captured at once
)

// budget bounds each reading, so that advice never holds up a game.
const budget = 20_000

// Advise returns at most two notes for the player of one colour: a warning
// and a chance. It speaks only of what the last two moves changed, so nothing
// is said twice.
func Advise(pause func(), g *game.Game, color board.Color) (notes []Note) {
	if g.Rules().CaptureGoal > 0 {
		return adviseFirstCapture(g, color)
	}
	if note, ok := selfAtariWarning(g, color); ok {
		notes = append(notes, note)
	} else if note, ok := atariWarning(pause, g, color); ok {
		notes = append(notes, note)
	}
	if note, ok := captureChance(pause, g, color); ok {
		notes = append(notes, note)
	}
	return notes
}

// adviseFirstCapture serves Atari Go, where any capture counts and a sacrifice never pays.
func adviseFirstCapture(g *game.Game, color board.Color) (notes []Note) {
	if _, over := g.Decided(); over || g.ToMove() != color {
		return nil
	}
	if stones, _ := newAtari(g, color); !stones.IsZero() {
		notes = append(notes, Note{Code: InAtari, Points: stones})
	}
	if stones, liberty := newAtari(g, color.Opponent()); !stones.IsZero() && g.Legal(board.Move{Color: color, Point: liberty}) {
		notes = append(notes, Note{Code: CanCapture, Points: stones})
	}
	return notes
}

func selfAtariWarning(g *game.Game, color board.Color) (Note, bool) {
	n := g.Len()
	if g.ToMove() == color {
		n--
	}
	if n < 1 || g.Move(n).Color != color {
		return Note{}, false
	}
	stones, ok := selfAtari(g.BoardAfter(n-1), g.Move(n))
	switch {
	case !ok:
		return Note{}, false
	case g.Board().At(g.Move(n).Point) != color:
		return Note{Code: SelfAtariTaken, Points: stones}, true
	}
	return Note{Code: SelfAtari, Points: stones}, g.Board().CountLiberties(g.Move(n).Point, 2) == 1
}

// selfAtari returns the stones that a move puts in atari for nothing: it
// captures none, and they are no bait for a snapback.
func selfAtari(before *board.Board, m board.Move) (board.Set, bool) {
	b := *before
	captured, err := b.Play(m)
	stones, liberties := b.Chain(m.Point)
	if err != nil || !captured.IsZero() || liberties.Len() != 1 {
		return board.Set{}, false
	}
	return stones, !snapsBack(&b, board.Move{Color: m.Color.Opponent(), Point: liberties.First()})
}

// snapsBack reports whether a capture leaves more stones in atari than it takes.
func snapsBack(before *board.Board, capture board.Move) bool {
	b := *before
	captured, _ := b.Play(capture)
	stones, liberties := b.Chain(capture.Point)
	return liberties.Len() == 1 && stones.Len() > captured.Len()
}

// newAtari returns the owner's largest chain that the last two moves put in
// atari, and its liberty.
func newAtari(g *game.Game, owner board.Color) (largest board.Set, liberty board.Point) {
	b, earlier := g.Board(), g.BoardAfter(max(0, g.Len()-2))
	for stones, liberties := range b.Chains() {
		first := stones.First()
		if b.At(first) != owner || liberties.Len() != 1 || stones.Len() <= largest.Len() {
			continue
		}
		if was, wasFree := earlier.Chain(first); was != stones || wasFree != liberties {
			largest, liberty = stones, liberties.First()
		}
	}
	return largest, liberty
}

func atariWarning(pause func(), g *game.Game, color board.Color) (Note, bool) {
	stones, liberty := newAtari(g, color)
	if stones.IsZero() || g.ToMove() != color {
		return Note{}, false
	}
	b := g.Board()
	note := Note{Code: AtariLost, Points: stones}
	rescues := board.SetOf(liberty)
	for p := range tactics.Touching(b, stones).Minus(rescues).All() {
		if _, liberties := b.Chain(p); liberties.Len() == 1 {
			rescues.Add(liberties.First())
		}
	}
	for p := range rescues.All() {
		if !g.Legal(board.Move{Color: color, Point: p}) {
			continue
		}
		switch outcome := flight(pause, b, stones, p); {
		case outcome == tactics.Works && p == liberty:
			return Note{Code: AtariRun, Points: stones}, true
		case outcome == tactics.Works:
			note.Code = AtariCapture
		case outcome != tactics.Fails && note.Code == AtariLost:
			note.Code = InAtari
		}
	}
	return note, true
}

// flight returns whether a move saves a chain, from a ladder of any length and from a net.
func flight(pause func(), b *board.Board, chain board.Set, move board.Point) tactics.Outcome {
	owner := b.At(chain.First())
	if outcome := solve(pause, tactics.Ladder(b, owner, chain.First()), move); outcome != tactics.Works {
		return outcome
	}
	return solve(pause, tactics.Chase(b, owner, tactics.Escape, chain), move)
}

// solve reads within the coach's budget. A move that is illegal has no outcome.
func solve(pause func(), p tactics.Problem, moves ...board.Point) tactics.Outcome {
	if p.Budget == 0 {
		p.Budget = budget
	}
	outcome, _ := tactics.Solve(pause, p, moves...)
	return outcome
}

// captureChance passes over a lone stone that cannot run and threatens nothing:
// taking it would waste a move.
func captureChance(pause func(), g *game.Game, color board.Color) (Note, bool) {
	stones, liberty := newAtari(g, color.Opponent())
	b, capture := g.Board(), board.Move{Color: color, Point: liberty}
	if stones.IsZero() || g.ToMove() != color || !g.Legal(capture) || snapsBack(b, capture) {
		return Note{}, false
	}
	urgent := stones.Len() > 1 || flight(pause, b, stones, liberty) == tactics.Works
	for p := range tactics.Touching(b, stones).All() {
		urgent = urgent || b.At(p) == color && b.CountLiberties(p, 2) == 1
	}
	return Note{Code: CanCapture, Points: stones}, urgent
}
