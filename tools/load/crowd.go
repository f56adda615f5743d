package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"tengen/board"
)

type pacing struct {
	Every    time.Duration `help:"Time between the moves of a game." default:"2s"`
	Duration time.Duration `help:"Length of the run." default:"90s"`
}

// crowd repeats each of count jobs until the time is up. A job calls wait
// before each move; they start at random moments, as people do.
func (p pacing) crowd(ctx context.Context, count int, job func(ctx context.Context, n int, wait func()) error) error {
	ctx, cancel := context.WithTimeout(ctx, p.Duration)
	defer cancel()
	var group errgroup.Group
	for n := range count {
		group.Go(func() error {
			time.Sleep(rand.N(p.Every))
			ticker := time.NewTicker(p.Every)
			defer ticker.Stop()
			for {
				if err := job(ctx, n, func() { <-ticker.C }); ctx.Err() != nil {
					return nil
				} else if err != nil {
					cancel()
					return err
				}
			}
		})
	}
	return group.Wait()
}

type classCmd struct {
	Players int `default:"30" help:"People who play."`
	Reviews int `default:"2" help:"Reviews of 19×19 games kept running."`
	pacing
}

func (c *classCmd) Run(ctx context.Context, s *server) error {
	if err := s.start(); err != nil {
		return err
	}
	var replies timings
	var reviews atomic.Int32
	err := c.crowd(ctx, c.Players+c.Reviews, func(ctx context.Context, n int, wait func()) error {
		if n >= c.Players {
			reviews.Add(1)
			return reviewOnce(ctx, s.browser())
		}
		return playComputer(ctx, s.browser(), 9, 1+n%3, &replies, func(v view) (board.Point, error) {
			wait()
			return v.anyMove(), nil
		})
	})
	fmt.Printf("replies: %v; %d reviews begun; %s\n", &replies, reviews.Load(), s.peakMemory())
	return err
}

// playComputer plays one game with the moves that choose gives, and times the replies.
func playComputer(ctx context.Context, b *browser, size, level int, replies *timings, choose func(view) (board.Point, error)) error {
	v, err := b.begin(ctx, size, object{"kind": "computer", "level": level})
	if err != nil {
		return err
	}
	events, err := b.follow(ctx, v.ID)
	if err != nil {
		return err
	}
	defer events.Close()
	for v.Phase == "playing" {
		point, err := choose(v)
		if err != nil {
			return err
		}
		start := time.Now()
		if v, err = b.play(ctx, v, point); err != nil {
			return err
		}
		if v, err = events.until(v.Version); err != nil {
			return err
		}
		replies.since(start)
	}
	return nil
}

// reviewOnce makes a 19×19 game of random moves, and follows its review to the end.
func reviewOnce(ctx context.Context, b *browser) error {
	v, err := b.begin(ctx, 19, object{"kind": "human"})
	for err == nil && len(v.Moves) < 200 {
		v, err = b.play(ctx, v, v.anyMove())
	}
	if err == nil {
		v, err = b.command(ctx, v, "resign")
	}
	if err != nil {
		return err
	}
	review, err := b.open(ctx, "GET", "api/v1/games/"+v.ID+"/review/events", nil)
	if err != nil {
		return err
	}
	defer review.Close()
	_, err = io.Copy(io.Discard, review)
	return err
}

type pairsCmd struct {
	Games int `default:"500" help:"Games at once."`
	Size  int `default:"19" help:"Lines of the board."`
	pacing
}

func (c *pairsCmd) Run(ctx context.Context, s *server) error {
	if err := s.start(); err != nil {
		return err
	}
	var seen timings
	err := c.crowd(ctx, c.Games, func(ctx context.Context, _ int, wait func()) error {
		return playPair(ctx, [2]*browser{s.browser(), s.browser()}, c.Size, wait, &seen)
	})
	fmt.Printf("moves seen by the opponent: %v; %s\n", &seen, s.peakMemory())
	return err
}

func playPair(ctx context.Context, sides [2]*browser, size int, wait func(), seen *timings) error {
	v, err := sides[0].begin(ctx, size, object{"kind": "invited"})
	if err != nil {
		return err
	}
	if v, err = sides[1].game(ctx, "POST", "/"+v.ID+"/join", object{"token": v.Links.Invite}); err != nil {
		return err
	}
	var events [2]stream
	for i, side := range sides {
		if events[i], err = side.follow(ctx, v.ID); err != nil {
			return err
		}
		defer events[i].Close()
	}
	for mover := 0; v.Phase == "playing"; mover = 1 - mover {
		wait()
		start := time.Now()
		if v, err = sides[mover].play(ctx, v, v.anyMove()); err != nil {
			return err
		}
		if v, err = events[1-mover].until(v.Version); err != nil {
			return err
		}
		seen.since(start)
	}
	return nil
}
