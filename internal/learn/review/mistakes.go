package review

import (
	"cmp"
	"context"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/cause"
)

// plainer is how many times likelier than the best move another must be, to be suggested in its place.
const plainer = 1.5

// A Mistake is one of the few moves that a player has most to learn from.
type Mistake struct {
	Move
	Explanation
	// Better is the move to suggest: Best, or one nearly as good that a somewhat stronger player would sooner find.
	Better board.Point `json:"better"`
	// Gain is how many points Better saves.
	Gain float64 `json:"gain"`
	// Again holds the numbers of the player's other costly moves in the same fight.
	Again []int `json:"again,omitempty"`
	// Clear says that its answer is clear enough for a puzzle.
	Clear bool `json:"clear,omitempty"`
	// Puzzle says that it has joined the player's puzzles.
	Puzzle bool `json:"puzzle,omitempty"`
	// WonBack says that the player has since found a good move in its place.
	WonBack bool `json:"wonBack,omitempty"`
}

// An Explanation says what was wrong with a move.
type Explanation struct {
	// Cause is missing unless one is clear.
	Cause *cause.Cause `json:"cause"`
	// Clue may stand in for a missing cause, with what the engine sees.
	Clue *cause.Clue `json:"clue,omitempty"`
	// Lost holds the points that changed hands.
	Lost board.Set `json:"lost"`
}

// explained is a mistake, with what its second attempts and its puzzle need.
type explained struct {
	Mistake
	// Suggested begins with Better.
	Suggested look `json:"suggested"`
	// Goal and Target pose the fight that reading proved, if there is one.
	Goal   tactics.Goal `json:"goal,omitempty"`
	Target board.Set    `json:"target,omitzero"`
	// Found is how often a player of the same rank finds a good move.
	Found float64 `json:"found"`
}

// tolerance is how many points a move in this one's place may lose, and still be nearly as good as the best.
func (m Move) tolerance() float64 { return min(max(m.Loss/5, 1), 3) }

func (r *Review) caseOf(number int) *explained {
	if i := slices.IndexFunc(r.Cases, func(c explained) bool { return c.Number == number }); i >= 0 {
		return &r.Cases[i]
	}
	return nil
}

// told returns the case behind one of Mistakes, and the game just before it.
func (r *Review) told(number int) (*explained, *game.Game, error) {
	if !slices.ContainsFunc(r.Mistakes, func(m Mistake) bool { return m.Number == number }) {
		return nil, nil, ErrNoMistake
	}
	g, err := r.game(r.turns[number-1].before)
	return r.caseOf(number), g, err
}

func (r *Review) unexplained() (moves []Move) {
	for _, f := range r.chosen() {
		moves = append(moves, f[0])
	}
	for _, m := range r.largest() {
		if r.seenClosely(m) && !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}
	return slices.DeleteFunc(moves, func(m Move) bool { return r.caseOf(m.Number) != nil })
}

func (r *Review) explainMistakes(ctx context.Context, e Engine, ticket engine.Ticket, moves []Move) error {
	cases := make([]explained, len(moves))
	err := inParallel(e, moves, func(i int, m Move) (err error) {
		cases[i], err = r.explainMistake(ctx, e, ticket, m)
		return err
	})
	if err == nil {
		r.Cases = append(r.Cases, cases...)
	}
	return err
}

func (r *Review) explainMistake(ctx context.Context, e Engine, ticket engine.Ticket, m Move) (c explained, err error) {
	t, people := r.turns[m.Number-1], r.Odds[m.Number-1]
	before, after := r.Looks[t.before], r.Looks[t.after]
	g, err := r.game(t.before)
	if err != nil {
		return c, err
	}
	if c.Suggested, err = r.suggest(ctx, e, ticket, g, m); err != nil {
		return c, err
	}
	c.Move, c.Better, c.Gain = m, c.Suggested.best(), min(m.Loss, loss(m.Color, c.Suggested, after))
	if c.Explanation, err = explain(ctx, e, ticket, g, m.Color, after.ledBy(m.Point), c.Suggested); err != nil {
		return c, err
	}
	if c.Cause != nil && c.Cause.Problem != nil {
		c.Goal, c.Target = c.Cause.Problem.Goal, c.Cause.Problem.Target
	}
	c.Found, c.Clear = people.Peers.within(before, m.tolerance()), c.isClear(g, before)
	return c, nil
}

// suggest returns a look that begins with the move to teach: the best one, unless a plainer one proves nearly as good.
func (r *Review) suggest(ctx context.Context, e Engine, ticket engine.Ticket, g *game.Game, m Move) (look, error) {
	before, allowed := r.Looks[r.turns[m.Number-1].before], min(m.tolerance(), m.Loss/3)
	for _, point := range r.plainerMoves(m, allowed) {
		move := board.Move{Color: m.Color, Point: point}
		if point == m.Point || point == board.Pass || !g.Legal(move) {
			continue
		}
		after, err := lookAfter(ctx, e, ticket, g, move, r.effort.close/2)
		if err != nil || loss(m.Color, before, after) <= allowed {
			return after.ledBy(point), err
		}
		break
	}
	return before, nil
}

// plainerMoves returns those that a stronger player would much sooner think of than the best
// move, and then the one that follows it, if it is only a forcing move made on the way.
func (r *Review) plainerMoves(m Move, allowed float64) (points []board.Point) {
	before, betters := r.Looks[r.turns[m.Number-1].before], r.Odds[m.Number-1].Betters
	for _, point := range betters.inOrder() {
		// A move that the search hardly tried may be better than it seems.
		if lost, searched := before.Rivals[point]; betters[point] >= plainer*max(betters[m.Best], leastChance) && searched && lost <= 1.5*allowed {
			points = append(points, point)
		}
	}
	if line := before.Line; len(line) > 2 && within(line[0], line[1], 2) && !within(line[0], line[2], 3) && !within(line[1], line[2], 2) {
		points = append(points, line[2])
	}
	return points
}

func compare(g *game.Game, color board.Color, played, better look) cause.Mistake {
	return cause.Mistake{Game: g, Color: color, Played: played.forCause(), Better: better.forCause()}
}

// explain says what is wrong with a move in g, from looks that begin with it and with a better one.
func explain(ctx context.Context, e Engine, ticket engine.Ticket, g *game.Game, color board.Color, played, better look) (x Explanation, err error) {
	m := compare(g, color, played, better)
	if x.Cause, err = cause.Explain(ctx, e, ticket, m, cause.Full); x.Cause == nil {
		x.Clue = cause.FindClue(m)
	} else {
		x.Cause.Line = local(x.Cause.Line, x.Cause.Marked())
	}
	x.Lost = lostPoints(g.Board(), color, better, played)
	return x, err
}

// conclude settles what is told, and drops what only served to choose it.
func (r *Review) conclude(ctx context.Context, e Engine, ticket engine.Ticket) (err error) {
	mistakes := []Mistake{}
	for _, f := range r.chosen() {
		m := r.caseOf(f[0].Number).Mistake
		for _, other := range f[1:] {
			if other.Loss >= m.Loss/2 {
				m.Again = append(m.Again, other.Number)
			}
		}
		slices.Sort(m.Again)
		mistakes = append(mistakes, m)
	}
	var others []Mistake
	for _, m := range r.largest() {
		if c := r.caseOf(m.Number); c != nil && !slices.ContainsFunc(mistakes, func(told Mistake) bool { return told.Number == m.Number }) {
			others = append(others, c.Mistake)
		}
	}
	for _, list := range [][]Mistake{mistakes, others} {
		slices.SortFunc(list, func(a, b Mistake) int { return cmp.Compare(a.Number, b.Number) })
	}
	praised, err := r.praise(ctx, e, ticket)
	if err != nil {
		return err
	}
	for _, i := range r.shallowerThan(r.effort.close) {
		r.Looks[i].Ownership, r.Looks[i].Rivals = nil, nil
	}
	r.Mistakes, r.Others, r.Praised, r.Odds, r.Done = mistakes, others, praised, nil, true
	return nil
}
