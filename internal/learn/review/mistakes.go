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
		if r.caseOf(f[0].Number) == nil {
			moves = append(moves, f[0])
		}
	}
	return moves
}

func (r *Review) explainMistakes(ctx context.Context, e *engine.Engine, ticket engine.Ticket, moves []Move) error {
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

func (r *Review) explainMistake(ctx context.Context, e *engine.Engine, ticket engine.Ticket, m Move) (c explained, err error) {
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
	c.Found, c.Clear = people.Peers.within(before, m.tolerance()), c.isClear(g, before, people)
	return c, nil
}

// suggest returns a look that begins with the move to teach. That is the best one,
// unless a stronger player would much sooner think of another that proves nearly as good.
func (r *Review) suggest(ctx context.Context, e *engine.Engine, ticket engine.Ticket, g *game.Game, m Move) (look, error) {
	before, betters := r.Looks[r.turns[m.Number-1].before], r.Odds[m.Number-1].Betters
	allowed := min(m.tolerance(), m.Loss/3)
	for _, point := range betters.inOrder() {
		if betters[point] < plainer*max(betters[m.Best], leastChance) {
			break
		}
		// A move that the search hardly tried may be better than it seems.
		if lost, searched := before.Rivals[point]; point == m.Point || point == board.Pass || !searched || lost > 1.5*allowed {
			continue
		}
		after, err := lookAfter(ctx, e, ticket, g, board.Move{Color: m.Color, Point: point}, r.effort.close/2)
		if err != nil || loss(m.Color, before, after) <= allowed {
			return after.ledBy(point), err
		}
		break
	}
	return before, nil
}

func compare(g *game.Game, color board.Color, played, better look) cause.Mistake {
	return cause.Mistake{Game: g, Color: color, Played: played.forCause(), Better: better.forCause()}
}

// Compare returns the two lines from which a move's cause is told, in a finished review.
// It reports false for a move that lost nothing, or had no close look.
func (r *Review) Compare(number int) (cause.Mistake, bool) {
	m, t := r.Moves()[number-1], r.turns[number-1]
	g, err := r.game(t.before)
	if err != nil || m.Loss == 0 || !r.seenClosely(m) {
		return cause.Mistake{}, false
	}
	better := r.Looks[t.before]
	if c := r.caseOf(number); c != nil {
		better = c.Suggested
	}
	return compare(g, m.Color, r.Looks[t.after].ledBy(m.Point), better), true
}

// explain says what is wrong with a move in g, from looks that begin with it and with a better one.
func explain(ctx context.Context, e *engine.Engine, ticket engine.Ticket, g *game.Game, color board.Color, played, better look) (x Explanation, err error) {
	m := compare(g, color, played, better)
	if x.Cause, err = cause.Explain(ctx, e, ticket, m, cause.Full); x.Cause == nil {
		x.Clue = cause.FindClue(m)
	} else {
		x.Cause.Line = local(x.Cause.Line, x.Cause.Points)
	}
	x.Lost = lostPoints(g.Board(), color, better, played)
	return x, err
}

// conclude settles what is told, and drops what only served to choose it.
func (r *Review) conclude(ctx context.Context, e *engine.Engine, ticket engine.Ticket) (err error) {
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
	slices.SortFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(a.Number, b.Number) })
	praised, err := r.praise(ctx, e, ticket)
	if err != nil {
		return err
	}
	for _, i := range r.shallowerThan(r.effort.close) {
		r.Looks[i].Ownership, r.Looks[i].Rivals = nil, nil
	}
	r.Mistakes, r.Praised, r.Odds, r.Done = mistakes, praised, nil, true
	return nil
}
