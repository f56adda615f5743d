// Command tengen is a place to learn and play Go, a GTP engine, and a
// classroom for Atari Go. Each subcommand has a file of flags and wiring.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"
)

type commandLine struct {
	Version versionFlag `help:"Print the version."`

	Serve     serveCmd     `cmd:"" default:"withargs" help:"Open the page to learn and play (the default)."`
	GTP       gtpCmd       `cmd:"" name:"gtp" help:"Be a GTP engine, for Sabaki, Lizzie, GoGui and servers."`
	Analysis  analysisCmd  `cmd:"" help:"Be a JSON analysis engine, for KaTrain."`
	Review    reviewCmd    `cmd:"" help:"Find the costliest moves of recorded games."`
	Solve     solveCmd     `cmd:"" help:"Find the goal and the first moves of problems."`
	SGF       sgfCmd       `cmd:"" name:"sgf" help:"Inspect and convert game records."`
	Score     scoreCmd     `cmd:"" help:"Find a record's dead stones and count it."`
	Diagram   diagramCmd   `cmd:"" help:"Draw a position or a range of moves as SVG."`
	Worksheet worksheetCmd `cmd:"" help:"Write a PDF of puzzles, with their answers."`
	Atari     atariCmd     `cmd:"" help:"Solve Atari Go, and run a class's place_stone bots."`
	Match     matchCmd     `cmd:"" help:"Play two GTP engines against each other."`
	Bench     benchCmd     `cmd:"" help:"Measure the engine's speed on this computer."`
}

type atariCmd struct {
	Solve      atariSolveCmd      `cmd:"" help:"Prove who wins a position."`
	Verify     atariVerifyCmd     `cmd:"" help:"Check a certificate that solve wrote."`
	Work       atariWorkCmd       `cmd:"" help:"Do the jobs of a proof that solve --nats hands out."`
	Move       atariMoveCmd       `cmd:"" help:"Answer one place_stone call."`
	Check      atariCheckCmd      `cmd:"" help:"Try a bot on telling positions, or mark a class's."`
	Tournament atariTournamentCmd `cmd:"" help:"Play a round robin between a folder's bots."`
	Sheet      atariSheetCmd      `cmd:"" help:"Write a PDF of the rules, a board and stones."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks the command to wind up; a second one ends the process.
	context.AfterFunc(ctx, stop)

	os.Args = withKataGoFlags(os.Args)
	command := kong.Parse(&commandLine{},
		kong.Name("tengen"),
		kong.Description("Learn and play the game of Go. Run it with no arguments to open the page, or with --lan to let phones on this network in too."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
	command.FatalIfErrorf(stdout.run(ctx, func(ctx context.Context) error {
		command.BindTo(ctx, (*context.Context)(nil))
		return command.Run()
	}))
}

// versionFlag differs from kong's in noticing a failed write.
type versionFlag bool

func (versionFlag) BeforeReset(app *kong.Kong) error { //nolint:unparam // kong sets the signature
	app.FatalIfErrorf(stdout.run(context.Background(), func(context.Context) error {
		stdout.Println("tengen", version())
		return nil
	}))
	app.Exit(0)
	return nil
}

// release is set by the linker in release archives.
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "0.1.0-dev"
}
