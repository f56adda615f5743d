// Command agree measures how often the move that KataGo finds costliest in a
// low-level 9×9 game is among the three that a review finds costliest.
//
// Games and KataGo's answers are kept in a folder, so a run that is stopped
// carries on, and a change to the review is measured without KataGo's cost.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"

	"github.com/alecthomas/kong"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/learn/review"
	"tengen/internal/player"
	"tengen/internal/safefile"
	"tengen/sgf"
)

const (
	size     = 9
	maxMoves = 2 * size * size
	top      = 3
)

type commandLine struct {
	Dir          string `arg:"" help:"A scratch folder. Records already there as 01.sgf, 02.sgf… are used instead of new games."`
	KataGo       string `name:"katago" default:"katago" help:"The KataGo program."`
	Model        string `required:"" type:"existingfile" help:"KataGo's network."`
	Visits       int    `default:"200" help:"KataGo's visits for each position."`
	ReviewVisits int    `help:"The review's visits, instead of its default."`
	Games        int    `default:"20" help:"How many games."`
	Threads      int    `default:"2" help:"Cores for KataGo, and then for the review."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var cli commandLine
	kong.Parse(&cli).FatalIfErrorf(cli.run(ctx))
}

func (c *commandLine) run(ctx context.Context) error {
	if err := os.MkdirAll(c.Dir, 0o750); err != nil {
		return err
	}
	e := engine.New(network.Embedded(), engine.Config{Threads: c.Threads})
	agreed := 0
	for number := 1; number <= c.Games; number++ {
		record, err := c.game(ctx, number)
		if err != nil {
			return err
		}
		theirs, err := c.kataGoLosses(ctx, record)
		if err != nil {
			return err
		}
		ours, err := c.reviewLosses(ctx, e, record)
		if err != nil {
			return err
		}
		worst, ranked := costliestFirst(theirs)[0], costliestFirst(ours)
		place := slices.Index(ranked, worst) + 1
		if place <= top {
			agreed++
		}
		fmt.Printf("game %2d, %3d moves: KataGo's costliest is move %3d (%4.1f points), our number %d (%.1f; our costliest lost %.1f)\n",
			number, len(ours), worst+1, theirs[worst], place, ours[worst], ours[ranked[0]])
	}
	fmt.Printf("among our top %d in %d of %d games\n", top, agreed, c.Games)
	return nil
}

// costliestFirst returns the indexes of the losses, from the largest down.
func costliestFirst(losses []float64) []int {
	order := make([]int, len(losses))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(losses[b], losses[a]) })
	return order
}

func (c *commandLine) reviewLosses(ctx context.Context, e *engine.Engine, record *sgf.Record) (losses []float64, err error) {
	r, err := review.New(record, review.Options{Visits: c.ReviewVisits})
	for err == nil && !r.Done {
		err = r.Step(ctx, e, "")
	}
	if err != nil {
		return nil, err
	}
	for _, m := range r.Moves() {
		losses = append(losses, m.Loss)
	}
	return losses, nil
}

// game reads a game from the folder, and first plays it if it is not there.
func (c *commandLine) game(ctx context.Context, number int) (*sgf.Record, error) {
	path := filepath.Join(c.Dir, fmt.Sprintf("%02d.sgf", number))
	data, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		if data, err = play(ctx, number); err == nil {
			err = safefile.Write(path, data)
		}
	}
	if err != nil {
		return nil, err
	}
	records, err := sgf.Parse(data, "")
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return records[0], nil
}

// play makes the game with that number. Every four games hold each pairing of levels 1 and 2.
func play(ctx context.Context, number int) ([]byte, error) {
	setup, err := game.Standard(size, 0, game.Chinese())
	if err != nil {
		return nil, err
	}
	g, err := game.New(setup)
	if err != nil {
		return nil, err
	}
	e := engine.New(network.Embedded(), engine.Config{Threads: 1})
	var players []*player.Player
	var names []string
	for side, level := range []int{1 + number%2, 1 + number/2%2} {
		players = append(players, player.New(e, player.Config{Level: level, Seed: uint64(2*number + side)}))
		names = append(names, fmt.Sprint("Level ", level))
	}
	for g.Passes() < 2 && g.Len() < maxMoves {
		decision, err := players[g.Len()%2].Move(ctx, g, g.ToMove())
		if err != nil {
			return nil, err
		}
		if err := g.Play(board.Move{Color: g.ToMove(), Point: decision.Point}); err != nil {
			return nil, err
		}
	}
	return []byte(sgf.FromGame(g, names[0], names[1], nil).String()), nil
}
