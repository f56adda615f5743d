package games

import (
	"math"
	"math/rand/v2"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/network/inputs"
)

// selfPlay is one game after another, with rules and a playing style drawn at random.
type selfPlay struct {
	random *rand.Rand
	frame  int // the side of the square that the board is padded to

	game     *game.Game
	position inputs.Position
	komi     float64 // apart from the game's, since it may change during play

	temperature, blunders float64
	keepEven              bool // by moving the komi
}

// sizes lists the boards of each frame, as often as they are to be drawn.
var sizes = map[int][]int{
	9:  {9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 7, 7, 8, 6, 5},
	13: {13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 11, 11, 12, 10},
	19: {19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 17, 15},
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func (s *selfPlay) chance(p float64) bool { return s.random.Float64() < p }

// index returns where p lies in the frame.
func (s *selfPlay) index(p board.Point) int { return p.Y()*s.frame + p.X() }

func (s *selfPlay) reset() {
	r := s.random
	width := pick(r, sizes[s.frame]...)
	height := width
	if s.chance(0.02) {
		height = s.frame - r.IntN(s.frame/2+1)
	}
	setup := game.Setup{Rules: s.drawRules()}
	setup.Board, _ = board.New(width, height) // every size above fits
	s.komi, s.keepEven = pick(r, 7.5, 7.5, 7.5, 7.5, 7.5, 7, 6.5, 6.5, 5.5, 0.5), s.chance(0.4)
	if min(width, height) >= 9 && s.chance(0.08) {
		points, _ := game.HandicapPoints(width, height, 2+r.IntN(min(8, width/2))) // none, if they do not fit
		for _, p := range points {
			setup.Board.Set(p, board.Black)
		}
		setup.Handicap, s.komi = len(points), 0.5
	}
	s.game, _ = game.New(setup)

	s.temperature, s.blunders = 0.55+0.55*r.Float64(), 0.002
	if s.chance(0.18) { // beginners
		s.temperature, s.blunders = 1.1+r.Float64(), 0.08*r.Float64()
	}
}

func (s *selfPlay) drawRules() game.Rules {
	const positional, situational, simple = game.PositionalSuperko, game.SituationalSuperko, game.SimpleKo
	if s.chance(0.2) {
		return game.Rules{Scoring: game.Territory, Ko: pick(s.random, simple, simple, simple, positional)}
	}
	return game.Rules{Ko: pick(s.random, positional, positional, positional, situational, simple), Suicide: s.chance(0.1)}
}

// sign is +1 when White is to move.
func (s *selfPlay) sign() float64 {
	if s.game.ToMove() == board.White {
		return 1
	}
	return -1
}

// observe encodes the present position, now and then with part of its history hidden.
func (s *selfPlay) observe(e *inputs.Encoder) {
	history := inputs.MaxHistory
	if s.chance(0.1) {
		history = s.random.IntN(inputs.MaxHistory)
	}
	e.Encode(&s.position, s.game, s.game.ToMove(), history)
	s.position.SetKomi(s.position.Komi()+s.sign()*s.komi, s.game.Board().Area())
}

// write copies the position into row i of a batch.
func (s *selfPlay) write(to Batch, i int) {
	b, planes := s.game.Board(), row(to.Planes, i, s.frame*s.frame)
	clear(planes)
	for p := range b.Points() {
		if planes[s.index(p)] = s.position.Planes[b.Index(p)]; s.position.Legal.Has(p) {
			planes[s.index(p)] |= legalBit
		}
	}
	copy(row(to.Globals, i, inputs.Globals), s.position.Globals[:])
}

// bounded rounds komi to half points, within what the teacher has seen.
func (s *selfPlay) bounded(komi float64) float64 {
	limit := 10 + 0.3*float64(s.game.Board().Area())
	return math.Round(2*max(-limit, min(limit, komi))) / 2
}

// choose samples a legal move from the policy's logits, by Gumbel's method.
func (s *selfPlay) choose(logits []float32) board.Point {
	if s.chance(0.001) {
		return board.Pass
	}
	sharpness := 1 / s.temperature
	if s.game.Len() < s.frame/2 && s.chance(0.3) {
		sharpness *= 0.5
	}
	draw := func(i int) float64 { return float64(logits[i])*sharpness - math.Log(s.random.ExpFloat64()) }
	best, top := board.Pass, draw(len(logits)-1)
	if s.chance(s.blunders) {
		sharpness, top = 0, math.Inf(-1)
	}
	for p := range s.position.Legal.All() {
		if v := draw(s.index(p)); v > top {
			best, top = p, v
		}
	}
	return best
}

// advance plays on p, and starts a new game when this one is over.
func (s *selfPlay) advance(p board.Point) {
	g := s.game
	if err := g.Play(board.Move{Color: g.ToMove(), Point: p}); err != nil {
		panic(err) // choose takes only legal moves
	}
	if g.Passes() == 2 || g.Len() > 3*g.Board().Area()/2+20 {
		s.reset()
	}
}
