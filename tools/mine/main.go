// Mine makes the puzzles that Tengen ships: "find" proves and rates them in people's games, "check"
// has KataGo judge each, and "choose" writes the collection. See docs/internals/puzzles.md.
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
	Find   findCmd   `cmd:"" help:"Find, prove and rate the puzzles in games."`
	Rate   rateCmd   `cmd:"" help:"Rate puzzles anew, and find their mistakes again."`
	Check  checkCmd  `cmd:"" help:"Have KataGo judge puzzles."`
	Choose chooseCmd `cmd:"" help:"Write the collection: the puzzles that KataGo found clear, each fight once."`
	Show   showCmd   `cmd:"" help:"Draw a sample of puzzles as a web page."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	// One thread keeps every result repeatable.
	m := &mind{network.Embedded().NewEvaluator(network.Auto), engine.New(network.Embedded(), engine.Config{Threads: 1})}
	command := kong.Parse(new(cli), kong.Name("mine"), kong.BindTo(ctx, (*context.Context)(nil)), kong.Bind(m))
	command.FatalIfErrorf(command.Run())
}
