package cause

import (
	"context"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
)

// longestLine is the most moves that show a cause.
const longestLine = 6

// A budget is what one explanation may spend.
type budget struct {
	visits  int // on each line that it has to look at
	reading int // positions, on each question
}

var budgets = map[Effort]budget{Full: {40, 30_000}, Quick: {8, 4_000}}

// An outlook is a [Line] from the side of the player who made the mistake.
type outlook struct {
	moves []board.Point
	lead  float64
	owner [board.MaxSize][board.MaxSize]float32
}

func (o *outlook) move() board.Point { return o.moves[0] }

// reply returns the opponent's expected answer, or Pass.
func (o *outlook) reply() board.Point {
	if len(o.moves) < 2 {
		return board.Pass
	}
	return o.moves[1]
}

// playsNext reports whether the player's next move is p.
func (o *outlook) playsNext(p board.Point) bool { return len(o.moves) > 2 && o.moves[2] == p }

// comesBackTo reports whether the player's next move is at p, or next to it.
func (o *outlook) comesBackTo(p board.Point) bool {
	return len(o.moves) > 2 && distance(o.moves[2], p) <= 1
}

// at returns the ownership of a point of the board, from -1 to +1.
func (o *outlook) at(p board.Point) float64 { return float64(o.owner[p.Y()][p.X()]) }

// share returns the mean ownership of some points.
func (o *outlook) share(points board.Set) (sum float64) {
	for p := range points.All() {
		sum += o.at(p)
	}
	return sum / float64(max(1, points.Len()))
}

// An inquiry holds the evidence on one mistake: what follows the move played,
// the better one and a pass. The pass tells harm that a move did from good that
// it failed to do.
type inquiry struct {
	game                 *game.Game
	us, them             board.Color
	before, after        *board.Board // the move played
	played, better, pass *outlook
	budget               budget
	pause                func()
}

// inquire gathers the evidence. It returns nil unless both moves are legal.
func inquire(ctx context.Context, e Engine, ticket engine.Ticket, m Mistake, effort Effort) (*inquiry, error) {
	q := &inquiry{game: m.Game, us: m.Color, them: m.Color.Opponent(), before: m.Game.Board(), budget: budgets[effort]}
	var outlooks []*outlook
	for _, line := range []Line{m.Played, m.Better, {Moves: []board.Point{board.Pass}}} {
		g, move := m.Game.Clone(), line.Moves[0]
		// A pass is left out, since a second one would end the game.
		if move != board.Pass && g.Play(board.Move{Color: q.us, Point: move}) != nil {
			return nil, nil
		}
		if q.after == nil {
			q.after = g.Board()
		}
		if line.Ownership == nil {
			seen, err := e.Search(ctx, ticket, engine.Request{
				Game: g, Mover: q.them, Visits: q.budget.visits, Threads: 1, Detail: search.Detail{Ownership: true},
			})
			if err != nil {
				return nil, err
			}
			line = lineOf(move, seen)
		}
		outlooks = append(outlooks, q.outlookOf(line))
	}
	q.played, q.better, q.pass = outlooks[0], outlooks[1], outlooks[2]
	return q, nil
}

// lineOf returns the line of a move, from a search of the position after it.
func lineOf(move board.Point, seen search.Snapshot) Line {
	reply, sign := seen.Candidates[0], seen.Mover.Sign() // a pass is always allowed
	line := Line{Moves: slices.Concat([]board.Point{move}, reply.PV), Lead: sign * reply.Lead}
	for _, owner := range seen.Ownership {
		line.Ownership = append(line.Ownership, float32(sign)*owner)
	}
	return line
}

func (q *inquiry) outlookOf(line Line) *outlook {
	o := &outlook{moves: line.Moves, lead: q.us.Sign() * line.Lead}
	for i, owner := range line.Ownership {
		p := q.before.Point(i)
		o.owner[p.Y()][p.X()] = float32(q.us.Sign()) * owner
	}
	return o
}

// loss is how many points the mistake cost.
func (q *inquiry) loss() float64 { return q.better.lead - q.played.lead }

// worth is how many points a line's move gains over a pass.
func (q *inquiry) worth(o *outlook) float64 { return o.lead - q.pass.lead }

// fall is how much of the ownership of some points the mistake cost, out of 2.
func (q *inquiry) fall(points board.Set) float64 {
	return q.better.share(points) - q.played.share(points)
}

// lastMove returns the opponent's move just before the mistake, or Pass.
func (q *inquiry) lastMove() board.Point {
	if n := q.game.Len(); n > 0 && q.game.Move(n).Color == q.them {
		return q.game.Move(n).Point
	}
	return board.Pass
}

// because makes a judged cause. Its line ends before any pass or illegal move.
func (q *inquiry) because(code string, points board.Set, line []board.Point) *Cause {
	c := &Cause{Code: code, Points: points}
	c.Lesson, c.Theme = Practice(code)
	g, color := q.game.Clone(), q.us
	for i, p := range line[:min(len(line), longestLine)] {
		move := board.Move{Color: color, Point: p}
		if p == board.Pass && i > 0 || g.Play(move) != nil {
			break
		}
		c.Line, color = append(c.Line, move), color.Opponent()
	}
	return c
}

// proven makes a cause that the rules or reading establish.
func (q *inquiry) proven(code string, points board.Set, line []board.Point) *Cause {
	c := q.because(code, points, line)
	c.Proven = true
	return c
}
