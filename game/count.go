package game

import (
	"math"

	"tengen/board"
)

// Marks is what the players agree about the stones before they count.
type Marks struct {
	// Dead stones are taken off the board.
	Dead board.Set `json:"dead"`
	// Seki stones live, but under territory scoring surround no points.
	Seki board.Set `json:"seki"`
	// Protective holds the free points on which their owner will have to connect
	// as the neutral points are filled. Under territory scoring they are no one's.
	Protective board.Set `json:"protective,omitzero"`
}

// Tally is one side's sum. What the rules do not count is zero.
type Tally struct {
	Stones    int     `json:"stones"`    // living stones, under area scoring
	Territory int     `json:"territory"` // surrounded points, those under dead stones included
	Prisoners int     `json:"prisoners"` // captured and dead stones, under territory scoring
	Handicap  int     `json:"handicap"`  // White's compensation for the handicap, under area scoring
	Komi      float64 `json:"komi"`
	Total     float64 `json:"total"`
	// Points is where the territory lies.
	Points board.Set `json:"points"`
}

// Count is a counted board.
type Count struct {
	Black Tally `json:"black"`
	White Tally `json:"white"`
	// Neutral holds the free points that count for neither side.
	Neutral board.Set `json:"neutral"`
}

// Count scores the present position with the marked stones dead, unless the rules
// say that all stones live.
func (g *Game) Count(marks Marks) Count {
	byTerritory := g.setup.Rules.Scoring == Territory
	if g.setup.Rules.AllStonesLive {
		marks.Dead = board.Set{}
	}
	b := *g.Board()
	b.Remove(marks.Dead)
	if !byTerritory {
		marks.Seki, marks.Protective = board.Set{}, board.Set{}
	}
	tally := func(c board.Color) Tally {
		t := Tally{Points: surrounded(&b, c, marks.Seki).Minus(marks.Protective)}
		t.Territory = t.Points.Len()
		if byTerritory {
			t.Prisoners = g.Prisoners(c) + g.Board().Stones(c.Opponent()).Intersect(marks.Dead).Len()
		} else {
			t.Stones = b.Stones(c).Len()
		}
		if c == board.White {
			t.Komi, t.Handicap = g.setup.Komi, g.Compensation()
		}
		t.Total = rounded(float64(t.Stones+t.Territory+t.Prisoners+t.Handicap) + t.Komi)
		return t
	}
	count := Count{Black: tally(board.Black), White: tally(board.White)}
	count.Neutral = b.Stones(board.Empty).Minus(count.Black.Points).Minus(count.White.Points)
	return count
}

// surrounded returns the free regions that touch stones of c only, none of them barren.
func surrounded(b *board.Board, c board.Color, barren board.Set) (points board.Set) {
	walls := b.Stones(c).Minus(barren)
	for free := b.Stones(board.Empty); !free.IsZero(); {
		region, border := b.Region(free.First())
		if !border.IsZero() && border.Minus(walls).IsZero() {
			points = points.Union(region)
		}
		free = free.Minus(region)
	}
	return points
}

// Lead returns Black's total minus White's.
func (c Count) Lead() float64 { return rounded(c.Black.Total - c.White.Total) }

// Result returns who has won by this count.
func (c Count) Result() Result {
	result := Result{Reason: ByScore, Margin: math.Abs(c.Lead())}
	if c.Lead() > 0 {
		result.Winner = board.Black
	} else if c.Lead() < 0 {
		result.Winner = board.White
	}
	return result
}

// rounded drops the binary noise that a komi such as 6.3 leaves in a sum.
func rounded(points float64) float64 { return math.Round(points*1e6) / 1e6 }
