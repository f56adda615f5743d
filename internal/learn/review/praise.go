package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tengen/board"
	"tengen/internal/engine"
)

const (
	// Of each player's sound moves, so many get a glance, then a search, and then praise.
	mostGlanced, mostSearched, mostPraised = 12, 3, 2
	// soundLoss is the most that a good move may seem to lose.
	soundLoss = 1
	// leastGain is how many points it must be ahead of the usual move, and leastTempting that move's chance.
	leastGain     = 2
	leastTempting = 0.1
	// sameEpisode is how many moves apart two good moves are told as one.
	sameEpisode = 6
)

// A GoodMove is a sound move, where many of the player's rank would have gone wrong.
type GoodMove struct {
	board.Move
	Number int `json:"number"`
	// Usual is what they would play, and Gain how many points that loses.
	Usual board.Point `json:"usual"`
	Gain  float64     `json:"gain"`
}

func (r *Review) praise(ctx context.Context, e Engine, ticket engine.Ticket) ([]GoodMove, error) {
	moves := slices.Concat(r.nominate(board.Black), r.nominate(board.White))
	for _, round := range []struct{ visits, kept int }{{1, mostSearched}, {max(2, r.effort.close/6), mostPraised}} {
		err := inParallel(e, moves, func(i int, m GoodMove) (err error) {
			moves[i].Gain, err = r.gainOf(ctx, e, ticket, m, round.visits)
			return err
		})
		if err != nil {
			return nil, err
		}
		moves = r.finest(moves, round.kept)
	}
	slices.SortFunc(moves, func(a, b GoodMove) int { return cmp.Compare(a.Number, b.Number) })
	return moves, nil
}

// nominate returns the player's sound moves at which their peers and the network differ most.
func (r *Review) nominate(color board.Color) (nominated []GoodMove) {
	for i, m := range r.Moves() {
		t, peers := r.turns[i], r.Odds[i].Peers
		if m.Color != color || !m.judged() || !t.plain || m.Point == board.Pass || r.drop(t) > soundLoss {
			continue
		}
		others := slices.DeleteFunc(peers.inOrder(), func(p board.Point) bool { return p == m.Point || p == board.Pass })
		if len(others) > 0 && peers[others[0]] >= leastTempting {
			nominated = append(nominated, GoodMove{Move: m.Move, Number: m.Number, Usual: others[0]})
		}
	}
	contrast := func(m GoodMove) float64 {
		o := r.Odds[m.Number-1]
		return o.Sound[m.Point] - o.Peers[m.Point] + o.Peers[m.Usual] - o.Sound[m.Usual]
	}
	slices.SortStableFunc(nominated, func(a, b GoodMove) int { return cmp.Compare(contrast(b), contrast(a)) })
	return nominated[:min(len(nominated), mostGlanced)]
}

// finest keeps a few of each player's moves that gained enough, and were hardest for their rank.
func (r *Review) finest(moves []GoodMove, few int) []GoodMove {
	merit := func(m GoodMove) float64 { return math.Sqrt(m.Gain) * (1 - r.Odds[m.Number-1].Peers[m.Point]) }
	slices.SortStableFunc(moves, func(a, b GoodMove) int { return cmp.Compare(merit(b), merit(a)) })
	kept, count := []GoodMove{}, map[board.Color]int{}
	for _, m := range moves {
		beside := func(k GoodMove) bool { return k.Color == m.Color && apart(k.Number, m.Number) <= sameEpisode }
		if m.Gain >= leastGain && count[m.Color] < few && !slices.ContainsFunc(kept, beside) {
			kept = append(kept, m)
			count[m.Color]++
		}
	}
	return kept
}

// gainOf compares a move with the usual one, by so many visits after each. It is 0 if the move proves unsound.
func (r *Review) gainOf(ctx context.Context, e Engine, ticket engine.Ticket, m GoodMove, visits int) (float64, error) {
	t := r.turns[m.Number-1]
	g, err := r.game(t.before)
	played := r.Looks[t.after]
	if err == nil && played.Visits < visits {
		played, err = lookAfter(ctx, e, ticket, g, m.Move, visits)
	}
	if err != nil || loss(m.Color, r.Looks[t.before], played) > 2*soundLoss {
		return 0, err
	}
	usual, err := lookAfter(ctx, e, ticket, g, board.Move{Color: m.Color, Point: m.Usual}, visits)
	return loss(m.Color, played, usual), err
}
