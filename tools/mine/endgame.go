package main

import (
	"context"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/engine/search"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
)

const (
	// An endgame is looked for between so many moves from the end of a game, and not before its earliest move.
	farthest, nearest, earliest = 30, 3, 22
	// A point is open while its ownership is below sure.
	sure                = 0.75
	leastOpen, mostOpen = 4, 24
	// A rival to the answer is right if it loses no more than margin, and must otherwise lose clearLoss.
	margin, clearLoss = 1.0, 1.8
	// mostLoss is the most that the mistake may lose: beyond it a group is at stake.
	mostLoss = 9
	// rivals is how many of people's other moves are searched, each with so many visits.
	rivals, endgameVisits = 3, 16
	// shownMoves is the length of an endgame's mistake and what follows it.
	shownMoves = 4
)

// findEndgame keeps the first position of a game whose groups are settled, and whose largest move stands out.
func (f *finder) findEndgame(g *game.Game) {
	for n := max(earliest, g.Len()-farthest); n <= g.Len()-nearest; n++ {
		problem := tactics.Problem{Board: *g.BoardAfter(n), Color: g.Move(n).Color.Opponent(), Goal: tactics.Best}
		if g.Captured(n).IsZero() && !hasAtari(&problem.Board) && f.offerEndgame(toCorner(puzzle.Puzzle{Problem: problem})) {
			return
		}
	}
}

func hasAtari(b *board.Board) bool {
	for _, liberties := range b.Chains() {
		if liberties.Len() == 1 {
			return true
		}
	}
	return false
}

func (f *finder) offerEndgame(p puzzle.Puzzle) bool {
	start, err := f.glance(p.Problem)
	if err != nil || len(start.choices) <= rivals || !isEndgame(&p.Board, start) || !f.isNew(fightKey(p.Problem)) {
		return false
	}
	best := start.choices[0]
	p.Theme, p.Moves, p.Margin, p.Right = puzzle.Endgame, 1, margin, board.SetOf(best)
	rate := func() (ok bool) {
		p.Rating, ok = puzzle.RateByPeople(func(rank human.Rank) float64 { return start.finds(rank, p.Right) })
		return ok && f.hasRoom(p)
	}
	if !rate() {
		return false
	}
	tries := slices.DeleteFunc(start.popular(puzzle.RankOf(p.Rating)), p.Right.Has)[:rivals]
	if !slices.Contains(tries, start.choices[1]) {
		tries = append(tries, start.choices[1])
	}
	komi := f.closeKomi(p.Problem)
	// A glance at each move spares most positions the searches.
	for _, visits := range []int{1, endgameVisits} {
		if !f.compare(&p, komi, best, tries, visits) {
			return false
		}
	}
	if !rate() {
		return false
	}
	f.keep(p)
	return true
}

// isEndgame reports whether only a few points are open, and hardly a stone is dead or in doubt.
func isEndgame(b *board.Board, o *opinion) bool {
	open, unsafe := 0, 0
	for p := range b.Points() {
		share := o.share(board.SetOf(p))
		if b.At(p) != board.Empty && b.At(p).Sign()*share < sure {
			unsafe++
		} else if max(share, -share) < sure {
			open++
		}
	}
	return unsafe <= 4 && open >= leastOpen && open <= mostOpen
}

// compare sorts the tries into right and wrong ones, and reports whether each is clearly one or the other.
func (m *mind) compare(p *puzzle.Puzzle, komi float64, best board.Point, tries []board.Point, visits int) bool {
	lead, _, ok := m.searchAfter(p.Problem, komi, best, visits)
	p.Right, p.Mistake = board.SetOf(best), nil
	for _, try := range tries {
		if !ok {
			return false
		}
		var after float64
		var line []board.Point
		after, line, ok = m.searchAfter(p.Problem, komi, try, visits)
		switch loss := lead - after; {
		case loss >= -margin && loss <= margin/2:
			p.Right.Add(try)
		case loss < clearLoss:
			return false
		case p.Mistake == nil:
			ok = ok && loss <= mostLoss
			p.Mistake, p.Played = append([]board.Point{try}, line[:min(len(line), shownMoves-1)]...), board.SetOf(try)
		}
	}
	return ok && p.Right.Len() <= 2 && len(p.Mistake) > 1
}

// searchAfter returns the solver's lead after a move, and the play that follows.
func (m *mind) searchAfter(p tactics.Problem, komi float64, move board.Point, visits int) (lead float64, line []board.Point, ok bool) {
	g, err := frameOf(p).game(p, komi, move)
	if err != nil {
		return 0, nil, false
	}
	var found search.Snapshot
	if found, err = m.engine.Search(context.Background(), engine.Ticket{}, engine.Request{Game: g, Visits: visits}); err != nil {
		return 0, nil, false
	}
	line = found.Candidates[0].PV
	return -found.Lead, line[:slices.Index(append(slices.Clone(line), board.Pass), board.Pass)], true
}
