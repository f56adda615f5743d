package main

import (
	"context"
	"fmt"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/judge/ending"
	"tengen/internal/play/rating"
	"tengen/internal/player"
)

// gamesPerRank is how fast the player improves, at one game a day.
const gamesPerRank = 5

// rateImprovers lets our own opponent by rank stand in for count newcomers, who go
// from 25 to 5 kyu. They play each game that is offered, and it is judged as on the page.
func rateImprovers(size, count int) {
	e, from, to := newEngine(), human.Kyu(25), human.Kyu(5)
	var all accuracy
	var won mean
	stages := map[human.Rank]*accuracy{}
	gameSeed := *seed << 32
	for range count {
		b := rating.Newcomer(time.Time{})
		for truth := from; truth <= to; truth++ {
			for range gamesPerRank {
				gameSeed += 2
				offer := rating.Even(b.Rank(), size)
				g, winner := playOffer(e, offer, truth, gameSeed)
				result := rating.Result{Against: offer.Against(), Won: winner == offer.Color}
				b = b.After(rating.Game{At: b.At.AddDate(0, 0, 1), Moves: weigh(e, g, offer.Color), Result: &result})
				all.add(b, truth)
				won.add(100 * is(result.Won))
			}
			if stages[truth] == nil {
				stages[truth] = &accuracy{}
			}
			stages[truth].add(b, truth)
		}
	}
	for truth := from; truth <= to; truth += 5 {
		fmt.Printf("at %v: %v\n", truth, stages[truth])
	}
	fmt.Printf("throughout: %v; won %v%%\n", all, won)
}

func playOffer(e *engine.Engine, offer rating.Pairing, own human.Rank, seed uint64) (g *game.Game, winner board.Color) {
	setup, err := game.Standard(offer.Size, offer.Handicap, game.Chinese())
	check(err)
	g, err = game.New(setup)
	check(err)
	players := map[board.Color]*player.Player{
		offer.Color:            player.New(e, player.Config{Rank: own, Seed: seed}),
		offer.Color.Opponent(): player.New(e, player.Config{Level: offer.Level, Rank: offer.Rank, Seed: seed + 1}),
	}
	for g.Passes() < 2 && g.Len() < 3*g.Board().Area() {
		color := g.ToMove()
		d, err := players[color].Move(context.Background(), g, color)
		check(err)
		if d.Hopeless {
			return g, color.Opponent()
		}
		check(g.Play(board.Move{Color: color, Point: d.Point}))
	}
	j, err := ending.Judge(context.Background(), e, engine.Ticket{}, g)
	check(err)
	if j.Count.Lead() > 0 {
		return g, board.Black
	}
	return g, board.White
}
