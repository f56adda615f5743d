package lesson

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
	"tengen/internal/judge/tactics"
)

// This file asks the network who will own the points that a response speaks of.

const (
	// sure is the ownership, out of 1, from which the network contradicts us.
	sure = 0.5
	// pointsApart is how far the network's price of an endgame move may be from ours.
	pointsApart = 2.5
)

// efforts are the visits of each look. Only a disagreement gets the next.
var efforts = []int{1, 24, 200}

// misjudged holds the answers about which the network is wrong, and how we know.
var misjudged = map[string]string{
	"eye-races/big-small B8": "the capture leaves a three-point eye, which is a small eye like White's: the race is closed and read to the end",
	"seki/inside D9":         "three in a row inside five: the space is closed and read to the end, and any book gives it as seki",
	"edge/corner D7":         "White connects, and is weak but not caught: KataGo's best line attacks from outside at C7 and takes nothing",
	"edge/third-line C8":     "White gains its liberties, and is weak but not caught: KataGo's best line attacks from outside at C4 and takes nothing",
}

var thinker = sync.OnceValue(func() *engine.Engine { return engine.New(network.Embedded(), engine.Config{}) })

// secondOpinion is the network's view of one step.
type secondOpinion struct {
	key  string
	seen map[glimpse]search.Value
}

type glimpse struct {
	stones uint64
	mover  board.Color
	visits int
}

func newSecondOpinion(key string) secondOpinion {
	return secondOpinion{key, map[glimpse]search.Value{}}
}

func (o secondOpinion) check(tr trial) (err error) {
	for _, visits := range efforts {
		if err = o.checkOwners(tr, visits); err == nil {
			err = o.checkPrice(tr, visits)
		}
		if err == nil {
			break
		}
	}
	if misjudged[o.key+" "+tr.answer()] != "" {
		return nil
	}
	return err
}

// look returns the value for Black, at a komi that makes the game even: a side
// that is far ahead or behind does not fight for its stones.
func (o secondOpinion) look(g *game.Game, visits int) search.Value {
	key := glimpse{g.Board().Hash(), g.ToMove(), visits}
	if _, known := o.seen[key]; !known {
		komi := 0.5
		if visits > 1 {
			komi += math.Floor(o.look(g, efforts[slices.Index(efforts, visits)-1]).Lead)
		}
		even, err := game.New(game.Setup{Board: *g.Board(), First: g.ToMove(), Rules: game.Chinese(), Komi: komi})
		if err != nil {
			panic(err)
		}
		request := engine.Request{Game: even, Visits: visits, Threads: 1, Detail: search.Detail{Ownership: true}}
		found, err := thinker().Search(context.Background(), engine.Ticket{}, request)
		if err != nil {
			panic(err)
		}
		if g.ToMove() == opponent {
			found.Lead = -found.Lead
			for i := range found.Ownership {
				found.Ownership[i] *= -1
			}
		}
		found.Lead += komi
		o.seen[key] = found.Value
	}
	return o.seen[key]
}

// holding says that a side ends up with some points.
type holding struct {
	owner  board.Color
	points board.Set
	// any says that one of the chains on them is enough.
	any bool
	// fled says only that the stones get away from a chase.
	fled bool
}

func (o secondOpinion) checkOwners(tr trial, visits int) error {
	b := tr.end.Board()
	for _, h := range holdings(tr) {
		var shares []float64
		for p := range h.points.All() {
			share := float64(o.look(tr.end, visits).Ownership[b.Index(p)])
			if h.owner == opponent {
				share = -share
			}
			shares = append(shares, share)
		}
		if len(shares) == 0 {
			continue
		}
		share := slices.Min(shares)
		if h.any {
			share = slices.Max(shares)
		}
		// A first glance that is merely unsure earns a search too.
		if (share < -sure || visits == 1 && share < 0) && (!h.fled || !o.isRouted(tr.end, h.owner, visits)) {
			return fmt.Errorf("we give %s to %s, whose share the network puts at %.2f", names(tr.Step, h.points), h.owner, share)
		}
	}
	return nil
}

// isRouted reports whether the network expects a side to keep under a third
// of the board. A few stones against many on an open board die in the long run,
// wherever they stand, and that says nothing about one chase.
func (o secondOpinion) isRouted(g *game.Game, side board.Color, visits int) bool {
	lead := o.look(g, visits).Lead
	if side == opponent {
		lead = -lead
	}
	return lead < -float64(g.Board().Area())/3
}

// holdings returns what the response says will belong to whom, once its line is played.
func holdings(tr trial) []holding {
	b := tr.end.Board()
	black, white := b.Stones(learner), b.Stones(opponent)
	all := []holding{{owner: learner, points: tr.Marks.Black}, {owner: opponent, points: tr.Marks.White}}
	if tr.Note.Code != "would_capture" {
		all = append(all, holding{owner: learner, points: tr.Marks.Dead.Intersect(white)}, holding{owner: opponent, points: tr.Marks.Dead.Intersect(black)})
	}
	if tr.Task == "pass" && !tr.Marks.Black.IsZero() || tr.Task == "count" || tr.Task == "winner" || tr.Task == "find-dead" {
		living := black.Union(white).Minus(tr.noted).Minus(tr.Marks.Dead)
		all = append(all, holding{owner: learner, points: living.Intersect(black)}, holding{owner: opponent, points: living.Intersect(white)})
	}
	start := tr.start.Board()
	ours, theirs := tr.target().Intersect(start.Stones(learner)).Intersect(black), tr.target().Intersect(start.Stones(opponent)).Intersect(white)
	if ours.Union(theirs) != tr.target() {
		return all // a capture is on the board for all to see
	}
	switch winner, decided := fightWinner(tr); {
	case !decided:
	case winner == board.Empty:
		all = append(all, holding{owner: learner, points: ours}, holding{owner: opponent, points: theirs})
	default:
		keeps := start.At(tr.target().First()) == winner
		all = append(all, holding{winner, tr.target(), isChase(tr.goal()) && !keeps, isChase(tr.goal()) && keeps})
	}
	return all
}

func (tr trial) goal() tactics.Goal {
	if tr.Task == "outcome" {
		return tr.Goal
	}
	return tactics.Goal(tr.Task)
}

// fightWinner returns who is said to get the marked stones: Empty in a seki.
func fightWinner(tr trial) (winner board.Color, decided bool) {
	if tr.Task == "status" {
		if winner = tr.start.Board().At(tr.target().First()); tr.RightChoice != "alive" {
			winner = winner.Opponent() // the line shown for an unsettled group kills it
		}
		return winner, tr.RightChoice != "seki"
	}
	goal := tr.goal()
	if !isFight(tr.Step) && tr.Task != "outcome" || goal == tactics.Connect || goal == tactics.Cut {
		return board.Empty, false
	}
	solver := tr.problem(goal).Color
	switch {
	case tr.Note.Code == "only_seki" || tr.Expect == tactics.Seki && tr.Verdict != Wrong:
		return board.Empty, true
	case tr.Note.Code == "only_ko" || tr.Expect == tactics.Ko && tr.Verdict != Wrong:
		return board.Empty, false
	case tr.Task == "outcome" && tr.RightChoice == "no" || tr.Task != "outcome" && tr.Verdict == Wrong:
		return solver.Opponent(), true
	}
	return solver, true
}

// checkPrice compares what an endgame move loses against the move that we suggest.
func (o secondOpinion) checkPrice(tr trial, visits int) error {
	if tr.Task != "endgame" || tr.Verdict == Wrong && tr.Note.Code != "points_lost" {
		return nil
	}
	best, err := tr.suggest(Attempt{Moves: tr.Attempt.Moves[:len(tr.Attempt.Moves)-1]})
	g := tr.Start()
	if err == nil {
		err = play(g, best.Moves...)
	}
	if err != nil {
		return err
	}
	lost, said := o.look(g, visits).Lead-o.look(tr.after, visits).Lead, tr.Note.Params["count"]
	if math.Abs(lost-said) > pointsApart {
		return fmt.Errorf("we say that it loses %v points, and the network %.1f", said, lost)
	}
	return nil
}
