package main

import (
	"context"
	"fmt"
	"os"

	"tengen/internal/contest/arena"
)

// runContest runs a match or a tournament under a progress bar.
func runContest(ctx context.Context, contest *arena.Contest, describe func([]arena.Game) string) ([]arena.Game, error) {
	bar := newProgressBar(contest.Games(), describe(nil))
	contest.Resumed = func(kept, dropped int) {
		if kept > 0 {
			fmt.Fprintf(os.Stderr, "Resuming: %d of %d games were already played.\n", kept, contest.Games())
		}
		if dropped > 0 {
			fmt.Fprintf(os.Stderr, "Earlier games that no longer count, because a bot or a setting has changed: %d.\n", dropped)
		}
		bar.ChangeMax(max(contest.Games()-kept, 1))
	}
	contest.Finished = func(games []arena.Game) {
		bar.Describe(describe(games))
		_ = bar.Add(1)
	}
	games, err := contest.Run(ctx)
	_ = bar.Clear()
	if err != nil && ctx.Err() != nil {
		err = fmt.Errorf("interrupted after %d of %d games: run the same command to go on", len(games), contest.Games())
	}
	return games, err
}
