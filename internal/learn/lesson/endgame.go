package lesson

import (
	"errors"
	"math"

	"tengen/board"
	"tengen/game"
)

// This file judges endgame moves by trying every order of play in the region,
// and counting the board by area when both sides have passed.

// maxEndgameRegion keeps the search within a few thousand positions.
const maxEndgameRegion = 8

// endgame is the search of one step. It plays on a fenced board: the
// territory that touches the region is filled with its owner's stones, so that
// an intruder gets no liberties from points where no one may play.
type endgame struct {
	*game.Game
	// region holds the points in play: the teacher's, and those that captures free.
	region board.Set
	values endgameValues
}

func (s *Step) newEndgame() (*endgame, error) {
	fenced := *s.start.Board()
	region := s.region.Union(s.answers)
	if region.IsZero() || region.Len() > maxEndgameRegion {
		return nil, errors.New("the signs * and ! must mark a region of one to eight points")
	}
	for p := range region.All() {
		for _, n := range p.Neighbors() {
			if fenced.At(n) == board.Empty && !region.Has(n) {
				owner := ownerBehind(s.start.Board(), region, n)
				if owner == board.Empty {
					return nil, errors.New(fenced.Vertex(n) + " is neither in the region nor one side's territory")
				}
				fenced.Set(n, owner)
			}
		}
	}
	g, err := game.New(game.Setup{Board: fenced, First: learner})
	stones := s.start.Board().Stones(learner).Union(s.start.Board().Stones(opponent))
	region = region.Union(stones)
	// No lock: whoever waited for it would hold a thread that its paused holder needs.
	if s.endgameValues.Load() == nil {
		s.endgameValues.Store(new(solveEndgame(s.pause, &fenced, region)))
	}
	return &endgame{g, region, *s.endgameValues.Load()}, err
}

// Prepare does what is the same for every answer, while the learner reads. Answer does not need it.
func (s *Step) Prepare(pause func()) (err error) {
	if s.Task == "endgame" || s.Task == "swing" {
		_, err = s.pausingWith(pause).newEndgame()
	}
	return err
}

// whiteTerritory returns the points outside the region that are White's.
func (s *Step) whiteTerritory() (territory board.Set) {
	b, region := s.start.Board(), s.region.Union(s.answers)
	for p := range b.Stones(board.Empty).Minus(region).All() {
		if ownerBehind(b, region, p) == opponent {
			territory.Add(p)
		}
	}
	return territory
}

// ownerBehind returns the one colour that p reaches without crossing the region, or Empty.
func ownerBehind(b *board.Board, region board.Set, p board.Point) board.Color {
	closed := *b
	for q := range region.All() {
		closed.Set(q, learner)
	}
	_, border := closed.Region(p)
	border = border.Minus(region)
	owner := b.At(border.First())
	if border.IsZero() || !border.Minus(b.Stones(owner)).IsZero() {
		return board.Empty
	}
	return owner
}

// value returns Black's final lead with best play.
func (e *endgame) value() float64 {
	key := endgameKey{stones: e.Board().Hash(), mover: e.ToMove(), passes: e.Passes()}
	if last := e.Len(); last > 0 {
		key.ko = e.Board().Ko(e.Move(last).Point, e.Captured(last))
	}
	return e.values[key].value
}

// best returns the mover's best move. Among equals it prefers a pass, and then
// the move with the most liberties, which is the plainest to see.
func (e *endgame) best() (move board.Point) {
	sign := e.ToMove().Sign()
	value, plainest := -sign*math.MaxFloat64, 0
	for _, p := range append([]board.Point{board.Pass}, e.region.Intersect(e.Board().Stones(board.Empty)).Points()...) {
		if play(e.Game, p) != nil {
			continue
		}
		after, plainness := e.value(), math.MaxInt
		if p != board.Pass {
			plainness = e.Board().CountLiberties(p, 3)
		}
		if sign*after > sign*value || after == value && plainness > plainest {
			move, value, plainest = p, after, plainness
		}
		e.Undo()
	}
	return move
}

// follow plays moves of the real board. A pass, or a move outside the region,
// only hands over the turn: were it to count towards the end, White would punish
// an open border by passing, and show the learner nothing. So does a move whose
// only liberties are behind the fence.
func (e *endgame) follow(moves ...board.Point) (err error) {
	for _, p := range moves {
		if e.region.Has(p) && play(e.Game, p) == nil {
			continue
		}
		if e.Game, err = game.New(game.Setup{Board: *e.Board(), First: e.ToMove().Opponent()}); err != nil {
			return err
		}
	}
	return nil
}

func judgeEndgame(s *Step, a Attempt) (Response, error) {
	g := s.Start()
	if err := play(g, a.Moves...); err != nil {
		return Response{}, err
	}
	e, err := s.newEndgame()
	if err == nil {
		err = e.follow(a.Moves[:len(a.Moves)-1]...)
	}
	if err != nil {
		return Response{}, err
	}
	if move := a.last(); move != board.Pass && !e.region.Has(move) {
		if r, answered := s.answerStray(g, s.whiteTerritory()); answered {
			r.Line = s.lineOf(g)
			return r, nil
		}
	}
	before := e.value()
	if err := e.follow(a.last()); err != nil {
		return Response{}, err
	}
	r := Response{Verdict: Right}
	if lost := int(before - e.value()); lost > 0 {
		r = Response{Verdict: Wrong, Note: counted("points_lost", lost)}
	}
	for e.Passes() < 2 {
		move := e.best()
		if r.Verdict == Right && e.ToMove() == learner && move != board.Pass {
			return Response{Verdict: More, Moves: a.then(g.Move(g.Len()).Point).Moves, Line: s.lineOf(g)}, nil
		}
		if play(g, move) != nil || play(e.Game, move) != nil {
			break // a stray move of the learner's has changed the real board
		}
	}
	for g.Len() > s.start.Len()+len(a.Moves) && g.Move(g.Len()).Point == board.Pass {
		g.Undo()
	}
	r.Line, r.Marks = s.lineOf(g), e.marks(g.Board())
	return r, nil
}

// marks shows the final count on the real board.
func (e *endgame) marks(shown *board.Board) Marks {
	count, free := e.Count(game.Marks{}), shown.Stones(board.Empty)
	white := count.White.Points.Union(e.Board().Stones(opponent))
	dead := white.Intersect(shown.Stones(learner))
	return Marks{
		Black: count.Black.Points.Union(e.Board().Stones(learner)).Intersect(free),
		White: white.Intersect(free.Union(dead)),
		Dead:  dead,
	}
}

func suggestEndgame(s *Step, a Attempt) (Attempt, error) {
	if err := play(s.Start(), a.Moves...); err != nil {
		return a, err
	}
	e, err := s.newEndgame()
	if err == nil {
		err = e.follow(a.Moves...)
	}
	if err != nil {
		return a, err
	}
	return a.then(e.best()), nil
}
