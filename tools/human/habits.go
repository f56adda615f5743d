package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/judge/ending"
	"tengen/internal/player"
	"tengen/sgf"
)

// habits are what the opponents by rank are held to. Passes are left out.
type habits struct {
	lost [3]mean // points a move, by phase
	near mean    // per cent of the moves
}

// phase is 0 in the opening, 1 in the middle and 2 in the end, for the move after
// n others. They change at moves 60 and 150 on 19×19, and 13 and 33 on 9×9.
func phase(n, size int) int { return int(is(n >= size*size/6) + is(n >= size*size*5/12)) }

func (h habits) String() string {
	return fmt.Sprintf("loses %v, %v and %v; near the last move %v%%", h.lost[0], h.lost[1], h.lost[2], h.near)
}

// measurePeople prints the habits of people within two ranks of each one named,
// from count moves in each phase.
func measurePeople(size, count int, names []string) {
	e, sides := newEngine(), readSides(size)
	glance := func(g *game.Game, mover board.Color) float64 {
		found, err := e.Search(context.Background(), engine.Ticket{}, engine.Request{Game: g, Mover: mover, Visits: 1})
		check(err)
		return found.Lead
	}
	for _, name := range names {
		rank, err := human.ParseRank(name)
		check(err)
		var h habits
		for _, c := range shuffledChoices(sides, func(c choice) bool {
			return c.rank >= rank-2 && c.rank <= rank+2 && c.moves[c.n].Point != board.Pass
		}) {
			lost := &h.lost[phase(c.n, size)]
			if lost.count >= count && h.near.count >= 10*count {
				continue
			}
			g, move := c.before(c.n), c.moves[c.n]
			if h.near.count < 10*count {
				h.near.add(100 * is(isNearLast(g, move.Point)))
			}
			if lost.count < count {
				before := glance(g, c.color)
				check(g.Force(move))
				lost.add(max(0, before+glance(g, c.color.Opponent())))
			}
		}
		fmt.Println(name, h)
	}
}

// An opponent is one of our ranks or levels.
type opponent struct {
	name   string
	config player.Config
	habits
}

// playLadder has each of the ranks or levels named play count games against the next.
// It prints the totals after each round, since a ladder on 19×19 is long.
func playLadder(size, count int, names []string, records io.Writer) {
	e, opponents := newEngine(), make([]*opponent, len(names))
	for i, name := range names {
		opponents[i] = &opponent{name: name}
		var err error
		if opponents[i].config.Level, err = strconv.Atoi(name); err != nil {
			check(opponents[i].config.Rank.UnmarshalText([]byte(name)))
		}
	}
	steps := make([]struct{ wins, lead mean }, len(opponents)-1)
	for round := range count {
		for i := range steps {
			seats, sign := []*opponent{opponents[i], opponents[i+1]}, -1.0
			if round%2 == 1 {
				slices.Reverse(seats)
				sign = 1
			}
			g, blacksLead := playGame(e, size, seats, *seed<<32+uint64(round*len(steps)+i)+1)
			steps[i].wins.add(is(sign*blacksLead > 0))
			steps[i].lead.add(sign * blacksLead)
			fmt.Fprint(records, sgf.FromGame(g, seats[0].name, seats[1].name, nil))
		}
		for i, s := range steps {
			fmt.Printf("%s won %g of %d against %s, and led by %v\n", opponents[i+1].name, s.wins.sum, round+1, opponents[i].name, s.lead)
		}
		for _, o := range opponents {
			fmt.Println(o.name, o.habits)
		}
	}
}

// playGame is under the rules of most of the people's games, and like theirs may end in resignation.
func playGame(e *engine.Engine, size int, seats []*opponent, seed uint64) (g *game.Game, blacksLead float64) {
	setup, err := game.Standard(size, 0, game.Japanese())
	check(err)
	g, err = game.New(setup)
	check(err)
	var last player.Decision
	for n := 0; g.Passes() < 2 && n < 3*size*size; n++ {
		mover, other := seats[n%2], seats[1-n%2]
		mover.config.Seed = seed
		d, err := player.New(e, mover.config).Move(context.Background(), g, g.ToMove())
		check(err)
		if last.Point != board.Pass {
			other.lost[phase(n-1, size)].add(max(0, last.Search.Lead+d.Search.Lead))
		}
		if d.Hopeless {
			return g, d.Search.Lead * (2*is(g.ToMove() == board.Black) - 1)
		}
		if last = d; d.Point != board.Pass {
			mover.near.add(100 * is(isNearLast(g, d.Point)))
		}
		check(g.Play(board.Move{Color: g.ToMove(), Point: d.Point}))
	}
	j, err := ending.Judge(context.Background(), e, engine.Ticket{}, g)
	check(err)
	return g, j.Count.Lead()
}
