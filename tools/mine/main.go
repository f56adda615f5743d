// Mine makes the puzzles that Tengen ships: "play" has the levels play each
// other, "find" proves puzzles in their games, and "choose" picks a balanced
// set. "check" compares that with KataGo. See docs/internals/puzzles.md.
package main

import (
	"context"
	"os"
	"os/signal"

	"github.com/alecthomas/kong"

	"tengen/internal/engine"
	"tengen/internal/engine/network"
)

type cli struct {
	Play   playCmd   `cmd:"" help:"Play 9×9 games between levels 1 to 3, and write them as SGF."`
	Find   findCmd   `cmd:"" help:"Prove the puzzles in games, and write one on each line."`
	Choose chooseCmd `cmd:"" help:"Drop duplicates, spread the rest over the themes, and rate them."`
	Check  checkCmd  `cmd:"" help:"Compare a sample of puzzles with KataGo."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	// One thread keeps every result repeatable. For more, run several ranges of games.
	e := engine.New(network.Embedded(), engine.Config{Threads: 1})
	command := kong.Parse(new(cli), kong.Name("mine"), kong.BindTo(ctx, (*context.Context)(nil)), kong.Bind(e))
	command.FatalIfErrorf(command.Run())
}
