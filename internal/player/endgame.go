package player

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
	"tengen/internal/judge/ending"
)

// The network learnt its game under rules in which dead stones must be captured,
// so left to itself it passes late. Here a pass is decided as people decide it:
// by whether the count, with the dead stones removed, is what play would give.

// mayBeEnding is the cheap test for whether to spend evaluations on a judgement.
func (t *turn) mayBeEnding() bool {
	if t.isTooSoonToGiveUp() {
		return false
	}
	unsure := 0
	for _, owner := range t.search.Ownership {
		if math.Abs(float64(owner)) < 0.7 {
			unsure++
		}
	}
	return t.game.Passes() > 0 || t.Cleanup || t.prior(board.Pass) > 0.05 || unsure <= 6+len(t.search.Ownership)/25
}

// isTooSoonToGiveUp reports a handicap so large that the network gives Black the
// board while it is still open. That looks finished, but Black came for a game.
func (t *turn) isTooSoonToGiveUp() bool {
	area, free := t.game.Board().Area(), t.game.Board().Stones(board.Empty).Len()
	return t.givesHandicap() && 4*free > 3*area && t.search.Lead < -0.4*float64(area)
}

// judge finds what is left to play for. It spends the visits only where a
// glance says that the game is over, or the opponent does.
func (t *turn) judge(ctx context.Context, visits int) (err error) {
	var j ending.Judgement
	if !t.opponentPassed() {
		j, err = t.judgeAtAGlance(ctx)
	}
	if err == nil && (t.opponentPassed() || visits > 1 && j.Unsettled.IsZero()) {
		j, err = ending.Foresee(ctx, t.engine, t.ticket, t.game, visits)
	}
	if err != nil {
		return err
	}
	if t.search.Visits > visits {
		j.Unsettled = j.Unsettled.Union(j.Disputed(t.game, t.ownershipForBlack()))
	}
	if t.Cleanup {
		j.Unsettled = j.Unsettled.Union(j.Marks.Dead.Intersect(t.game.Board().Stones(t.color.Opponent())))
	}
	t.judgement = &j
	return nil
}

// judgeAtAGlance costs a weak level nothing: it has seen the position, and needs that after a pass to check its move.
func (t *turn) judgeAtAGlance(ctx context.Context) (ending.Judgement, error) {
	if t.search.Visits > 1 || t.game.Passes() > 0 || t.game.Rules().AllStonesLive {
		return ending.Foresee(ctx, t.engine, t.ticket, t.game, 1)
	}
	if _, err := t.leadAfterPass(ctx); err != nil {
		return ending.Judgement{}, err
	}
	var views [3]search.Value
	views[t.color] = t.search.Value
	views[t.color.Opponent()] = search.Value{Lead: float64(t.afterPass.Lead), Ownership: t.afterPass.Ownership}
	return ending.FromViews(ctx, t.engine, t.ticket, t.game, views)
}

func (t *turn) ownershipForBlack() []float32 {
	ownership := slices.Clone(t.search.Ownership)
	if t.color == board.White {
		for i := range ownership {
			ownership[i] = -ownership[i]
		}
	}
	return ownership
}

func (t *turn) isFinished() bool { return t.judgement != nil && t.judgement.Unsettled.IsZero() }

// leadAsItStands returns the mover's lead if the game ended now with no stone removed.
func (t *turn) leadAsItStands() float64 { return t.forMover(t.game.Count(game.Marks{}).Lead()) }

func (t *turn) forMover(blacksLead float64) float64 {
	if t.color == board.White {
		return -blacksLead
	}
	return blacksLead
}

// winsByPassing reports whether, where all stones live, a pass would end the
// game in a greater win than capturing the dead stones on both sides would.
func (t *turn) winsByPassing() bool {
	return t.game.Rules().AllStonesLive && t.game.Passes() == 1 && t.judgement != nil &&
		t.leadAsItStands() > max(0, t.forMover(t.judgement.Lead))
}

// hasPurpose reports whether p is on no one's territory, or at something unsettled.
func (t *turn) hasPurpose(p board.Point) bool {
	return p != board.Pass && (t.judgement.Count.Neutral.Has(p) || t.judgement.Unsettled.Has(p) || t.touchesUnsettledStone(p))
}

func (t *turn) touchesUnsettledStone(p board.Point) bool {
	for _, n := range p.Neighbors() {
		if t.judgement.Unsettled.Has(n) && t.game.Board().At(n) != board.Empty {
			return true
		}
	}
	return false
}

// permittedMoves returns the stones that the rules and restrictions allow, in the policy's order.
func (t *turn) permittedMoves() (moves []board.Point) {
	limits := slices.DeleteFunc(slices.Clone(t.Restrictions), func(r search.Restriction) bool {
		return r.Color != t.color || r.Depth < 1
	})
	for p := range t.game.Board().Points() {
		if t.prior(p) > 0 && search.Permits(limits, p) {
			moves = append(moves, p)
		}
	}
	slices.SortStableFunc(moves, t.byPolicy)
	return moves
}

func (t *turn) byPolicy(p, q board.Point) int { return cmp.Compare(t.prior(q), t.prior(p)) }

// sensibleMoves returns those of the permitted moves that a person might consider.
func (t *turn) sensibleMoves() []board.Point {
	moves := t.permittedMoves()
	if len(moves) == 0 {
		return nil
	}
	plausible := t.prior(moves[0]) / 5
	if !t.isTooSoonToGiveUp() {
		plausible = max(plausible, t.prior(board.Pass)/5)
	}
	return slices.DeleteFunc(moves, func(p board.Point) bool { return !t.isSensible(p, t.prior(p) >= plausible) })
}

// isSensible lets an odd-looking move through only if the policy finds it plausible.
func (t *turn) isSensible(p board.Point, plausible bool) bool {
	b := t.game.Board()
	if t.Cleanup && t.touchesUnsettledStone(p) {
		return true
	}
	if !plausible && (isEye(b, t.move(p)) || isSelfAtari(b, t.move(p))) {
		return false
	}
	if t.judgement == nil {
		return plausible || math.Abs(float64(t.search.Ownership[b.Index(p)])) < 0.9
	}
	return t.judgement.Count.Neutral.Has(p) || plausible && (t.hasPurpose(p) || t.prior(p) > 0.5 || t.Cleanup)
}

// isEye reports whether m fills a point that only the mover's stones touch.
func isEye(b *board.Board, m board.Move) bool {
	for _, n := range m.Point.Neighbors() {
		if c := b.At(n); c != m.Color && c != board.Edge {
			return false
		}
	}
	return true
}

func isSelfAtari(b *board.Board, m board.Move) bool {
	after := *b
	removed, _ := after.Play(m)
	return removed.Has(m.Point) || removed.IsZero() && after.CountLiberties(m.Point, 2) < 2
}

// maxChecks bounds the evaluations that firstHarmless spends on moves.
const maxChecks = 5

// firstHarmless returns the first of the moves that is no worse than passing,
// or else, near the end, a pass. It keeps every level from ruining a seki or an eye.
func (t *turn) firstHarmless(ctx context.Context, moves []board.Point) (board.Point, error) {
	moves = moves[:min(len(moves), maxChecks)]
	for _, p := range moves {
		if t.judgement == nil && t.prior(p) > 0.1 {
			return p, nil
		}
		leadAfterPass, err := t.leadAfterPass(ctx)
		if err != nil {
			return board.Pass, err
		}
		lead, err := t.leadAfter(ctx, p)
		if err != nil {
			return board.Pass, err
		}
		// The network's lead is good to a point or so, and less in a rout.
		if lead >= leadAfterPass-1.5-0.03*math.Abs(leadAfterPass) {
			return p, nil
		}
	}
	if t.judgement == nil && len(moves) > 0 {
		// With the end not in sight, it is the estimate of the pass that is wrong.
		return slices.MinFunc(moves, t.byPolicy), nil
	}
	return board.Pass, nil
}

func (t *turn) leadAfterPass(ctx context.Context) (lead float64, err error) {
	if t.afterPass == nil {
		if t.afterPass, err = t.opponentsView(ctx, t.game); err != nil {
			return 0, err
		}
	}
	lead = -float64(t.afterPass.Lead)
	if t.game.Rules().AllStonesLive {
		lead = min(lead, t.leadAsItStands()) // the opponent may end the game there
	}
	return lead, nil
}

func (t *turn) leadAfter(ctx context.Context, p board.Point) (float64, error) {
	if err := t.game.Play(t.move(p)); err != nil {
		return 0, err
	}
	defer t.game.Undo()
	out, err := t.opponentsView(ctx, t.game)
	if err != nil {
		return 0, err
	}
	return -float64(out.Lead), nil
}

func (t *turn) opponentsView(ctx context.Context, g *game.Game) (*network.Output, error) {
	return t.engine.Evaluate(ctx, t.ticket, g, network.Query{Mover: t.color.Opponent(), HideHistory: true})
}

// reasonToPlayOn explains the stone at p to an opponent who has passed.
func (t *turn) reasonToPlayOn(p board.Point) (Reason, board.Set) {
	b, j := t.game.Board(), t.judgement
	if t.isTooSoonToGiveUp() || j.Unsettled.Union(j.Count.Neutral).Len() > b.Area()/2 {
		return OpenBoard, board.Set{}
	}
	open := ending.OpenBorders(b, j.Marks.Dead)
	contested := j.Unsettled.Minus(j.Count.Neutral).Minus(open)
	switch neutral := j.Count.Neutral.Has(p); {
	case neutral && !open.IsZero():
		return OpenBorder, open
	case neutral && contested.IsZero() && t.game.Rules().Scoring == game.Area:
		return NeutralPoints, j.Unsettled.Union(board.SetOf(p))
	}
	return Unsettled, contested.Union(board.SetOf(p))
}
