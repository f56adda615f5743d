// Command causes measures the causes that reviews give in amateurs' games: how
// many mistakes get one, how many of those KataGo confirms, and what they cost.
//
// Reviews, searches and KataGo's answers are kept in a folder, so a run that is
// stopped carries on, and a change to the rules is measured in seconds.
package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"

	"github.com/alecthomas/kong"

	"tengen/internal/engine"
	"tengen/internal/engine/network"
)

type commandLine struct {
	Dir      string `arg:"" help:"A scratch folder."`
	Amateurs string `required:"" type:"existingdir" help:"The folder with 9x9.sgf.gz and 19x19.sgf.gz."`
	Size     int    `default:"9" help:"The board's size."`
	Games    int    `default:"20" help:"How many games."`
	Skip     int    `help:"Leave out so many games first, such as those that have been read."`
	Tuning   bool   `help:"Use the players that the rules were tuned on, instead of those held out."`
	Visits   int    `help:"The review's visits, instead of its default."`
	KataGo   string `name:"katago" default:"katago" help:"The KataGo program."`
	Model    string `type:"existingfile" help:"KataGo's network. Without it, nothing is confirmed."`
	Show     int    `help:"Instead of the figures, draw a seeded sample of so many mistakes that have a cause."`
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
	records, err := c.records()
	if err != nil {
		return err
	}
	e := &cachedEngine{Engine: engine.New(network.Embedded(), engine.Config{Threads: 1}), dir: c.Dir}
	var all []*mistake
	for i, record := range records {
		r, err := c.review(ctx, e, record)
		if err != nil {
			return err
		}
		found, err := mistakes(r, record, fmt.Sprintf("%dx%[1]d game %d", c.Size, c.Skip+i+1))
		if err != nil {
			return err
		}
		all = append(all, found...)
	}
	if c.Show > 0 {
		show(all, c.Show)
		return nil
	}
	if c.Model != "" {
		if err := c.confirm(ctx, all); err != nil {
			return err
		}
	}
	printFigures(all)
	fmt.Printf("a review took %d visits and %.0f ms of reading\n", e.visits/len(records), 1000*e.reading.Seconds()/float64(len(records)))
	return nil
}

func shuffle[T any](list []T) {
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
