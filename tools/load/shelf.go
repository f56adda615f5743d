package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"tengen/internal/store"
)

type shelfCmd struct {
	Games []int `default:"100,10000" help:"Numbers of stored games to compare, rising."`
}

func (c *shelfCmd) Run(ctx context.Context, s *server) error {
	if err := s.start(); err != nil {
		return err
	}
	b := s.browser()
	v, err := b.begin(ctx, 9, object{"kind": "human"})
	for err == nil && len(v.Moves) < 50 {
		v, err = b.play(ctx, v, v.anyMove())
	}
	if err != nil {
		return err
	}
	for _, games := range c.Games {
		s.kill()
		if err := stock(ctx, s.dir, v.ID, games); err != nil {
			return err
		}
		var starts, lists timings
		for range 9 {
			s.kill()
			start := time.Now()
			if err := s.start(); err != nil {
				return err
			}
			starts.since(start)
			start = time.Now()
			if _, err := b.fetch(ctx, "GET", "api/v1/games", nil); err != nil {
				return err
			}
			lists.since(start)
		}
		fmt.Printf("%d games: start-up %v, first list %v (medians of 9)\n", games, starts.percentile(50), lists.percentile(50))
	}
	return nil
}

// stock copies a game until its owner has so many. It writes to the store
// directly, as the server would limit the rate.
func stock(ctx context.Context, dir, id string, games int) error {
	data, err := store.Open(ctx, dir)
	if err != nil {
		return err
	}
	defer data.Close()
	original, err := data.Game(ctx, id)
	if err != nil {
		return err
	}
	listings, err := data.Listings(ctx, original.Owner, store.Cursor{}, games)
	for n := len(listings); err == nil && n < games; n++ {
		duplicate, listing := original, listings[0]
		duplicate.ID = rand.Text()[:len(id)]
		listing.ID, listing.Updated = duplicate.ID, time.Now()
		err = data.CreateGame(ctx, duplicate, listing)
	}
	return err
}
