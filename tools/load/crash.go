package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"
)

type crashCmd struct {
	Kills   int `default:"100" help:"Times to kill the server."`
	Players int `default:"6" help:"Games at once; every other one is against the computer."`
}

// survivor is a player, with the last view that the server acknowledged.
type survivor struct {
	*browser
	white        object
	acknowledged view
	moves        int
}

func (c *crashCmd) Run(ctx context.Context, s *server) error {
	players := make([]survivor, c.Players)
	for i := range players {
		players[i] = survivor{browser: s.browser(), white: object{"kind": []string{"computer", "human"}[i%2]}}
	}
	moves, interrupted := 0, 0
	for kill := 0; ; kill++ {
		if err := s.start(); err != nil {
			return err
		}
		for i := range players {
			thinking, err := players[i].recover(ctx)
			if err != nil {
				return fmt.Errorf("after kill %d: %w", kill, err)
			}
			if moves += players[i].moves; thinking {
				interrupted++
			}
			players[i].moves = 0
		}
		if kill == c.Kills {
			fmt.Printf("%d kills: none of %d acknowledged moves lost; the computer was to move in %d games, and went on in each\n", kill, moves, interrupted)
			return nil
		}
		var playing sync.WaitGroup
		for i := range players {
			playing.Go(func() { players[i].playUntilCutOff(ctx) })
		}
		time.Sleep(20*time.Millisecond + rand.N(150*time.Millisecond))
		s.kill()
		playing.Wait()
	}
}

// recover checks the game against what was acknowledged, and waits for its
// turn. It reports whether the computer was found thinking.
func (p *survivor) recover(ctx context.Context) (thinking bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	if before := p.acknowledged; before.ID != "" {
		v, err := p.game(ctx, "GET", "/"+before.ID, nil)
		if err != nil {
			return false, err
		}
		if v.Version < before.Version || !v.beginsWith(before.Moves) {
			return false, fmt.Errorf("game %s had %v, and has %v", v.ID, before.Moves, v.Moves)
		}
		if thinking, err = v.Thinking, p.awaitTurn(ctx, v); err != nil || p.acknowledged.Phase == "playing" {
			return thinking, err
		}
	}
	p.acknowledged, err = p.begin(ctx, 9, p.white)
	return thinking, err
}

func (p *survivor) awaitTurn(ctx context.Context, v view) error {
	if p.acknowledged = v; !v.Thinking {
		return nil
	}
	events, err := p.follow(ctx, v.ID)
	if err != nil {
		return err
	}
	defer events.Close()
	if v, err = events.until(v.Version); err == nil {
		p.acknowledged = v
	}
	return err
}

func (p *survivor) playUntilCutOff(ctx context.Context) {
	for p.acknowledged.Phase == "playing" {
		v, err := p.play(ctx, p.acknowledged, p.acknowledged.anyMove())
		if err != nil {
			return
		}
		if p.moves++; p.awaitTurn(ctx, v) != nil {
			return
		}
	}
}
