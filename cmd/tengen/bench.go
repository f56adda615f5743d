package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"tengen/game"
	"tengen/internal/contest/bench"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
)

type benchCmd struct {
	Sizes     []int             `help:"Board sizes." default:"9,13,19"`
	Threads   []int             `help:"Thread counts (default: 1, and one for each core)." placeholder:"N"`
	Time      time.Duration     `help:"How long to measure each figure." default:"3s"`
	Model     string            `help:"A network in KataGo's format, instead of the built-in one." placeholder:"FILE"`
	Precision network.Precision `help:"Arithmetic: auto, float32 or int8." default:"auto" placeholder:"auto"`
	KataGo    string            `help:"Measure this KataGo program too, on the same --model." name:"katago" placeholder:"PROGRAM"`
}

func (c *benchCmd) Run(ctx context.Context) error {
	if len(c.Threads) == 0 {
		c.Threads = slices.Compact([]int{1, runtime.GOMAXPROCS(0)})
	}
	switch {
	case c.Time < time.Millisecond:
		return errors.New("--time is too short: give one such as 3s")
	case slices.Min(c.Threads) < 1:
		return fmt.Errorf("--threads is from 1 to %d, not %d", maxThreads, slices.Min(c.Threads))
	case c.KataGo != "" && c.Model == "":
		return errors.New("--katago needs --model: name the network file that both are to run")
	}
	for _, size := range c.Sizes {
		if _, err := game.Standard(size, 0, game.Chinese()); err != nil {
			return fmt.Errorf("--sizes: %w", err)
		}
	}
	net, err := engineFlags{Model: c.Model}.openNetwork()
	if err != nil {
		return err
	}
	stdout.Printf("network    %s\nkernel     %s\nsignature  %08x\n\n", net.Name(), c.Precision.Kernel(), search.Signature())
	stdout.Print("board  threads  evaluations/s  visits/s")
	if c.KataGo != "" {
		stdout.Print("  KataGo visits/s  ratio")
	}
	stdout.Println()
	for _, size := range c.Sizes {
		positions, err := bench.Positions(size)
		if err != nil {
			return err
		}
		for _, threads := range c.Threads {
			if err := c.printRow(ctx, positions, threads); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *benchCmd) printRow(ctx context.Context, positions []*game.Game, threads int) error {
	e, err := engineFlags{Threads: threads, Model: c.Model, Precision: c.Precision}.openEngine()
	if err != nil {
		return err
	}
	evaluations, err := bench.Evaluations(ctx, e, positions, c.Time)
	if err != nil {
		return err
	}
	searchers := []bench.Searcher{bench.Tengen(e)}
	if c.KataGo != "" {
		kataGo, err := bench.StartKataGo(c.KataGo, c.Model, threads)
		if err != nil {
			return err
		}
		defer kataGo.Close()
		searchers = append(searchers, kataGo.Search)
	}
	visits, err := bench.Visits(ctx, searchers, positions, c.Time)
	if err != nil {
		return err
	}
	size := positions[0].Board().Width()
	stdout.Printf("%5s  %7d  %13.0f  %8.0f", fmt.Sprint(size, "x", size), threads, evaluations, visits[0])
	if c.KataGo != "" {
		stdout.Printf("  %15.0f  %5.2f", visits[1], visits[0]/visits[1])
	}
	stdout.Println()
	return nil
}
