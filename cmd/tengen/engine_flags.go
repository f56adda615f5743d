package main

import (
	"errors"
	"fmt"
	"time"

	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/player"
)

// maxThreads is far above any computer's cores; each thread costs memory.
const maxThreads = 1024

// engineFlags is embedded by every command that runs the network.
type engineFlags struct {
	Threads   int               `help:"Threads to think on (default: one for each core)." placeholder:"N"`
	Model     string            `help:"A network in KataGo's format, instead of the built-in one." placeholder:"FILE"`
	Precision network.Precision `help:"Arithmetic: auto, float32 or int8." default:"auto" placeholder:"auto"`
}

func (f engineFlags) openEngine() (*engine.Engine, error) {
	if f.Threads < 0 || f.Threads > maxThreads {
		return nil, fmt.Errorf("--threads is from 1 to %d, not %d", maxThreads, f.Threads)
	}
	net, err := f.openNetwork()
	if err != nil {
		return nil, err
	}
	return engine.New(net, engine.Config{Threads: f.Threads, Precision: f.Precision}), nil
}

func (f engineFlags) openNetwork() (*network.Network, error) {
	if f.Model == "" {
		return network.Embedded(), nil
	}
	return network.Load(f.Model)
}

// playerFlags is embedded by the commands that choose moves.
type playerFlags struct {
	Level  int           `help:"Strength, from 1 to 5." default:"5"`
	Time   time.Duration `help:"Level 5's time for a move, as in 300ms (default: by the clock, or up to 2 s)." placeholder:"TIME"`
	Visits int           `help:"Level 5's visits for a move." placeholder:"N"`
	Seed   uint64        `help:"Repeat the same choices; level 5 also needs --visits and --threads 1." placeholder:"N"`
	Plain  bool          `help:"Search without the refinements, to measure them." hidden:""`
}

func (f playerFlags) playerConfig() (player.Config, error) {
	switch {
	case f.Level < 1 || f.Level > player.MaxLevel:
		return player.Config{}, fmt.Errorf("--level is from 1 to %d, not %d", player.MaxLevel, f.Level)
	case f.Time < 0:
		return player.Config{}, errors.New("--time cannot be negative: give one such as 300ms")
	case f.Visits < 0:
		return player.Config{}, errors.New("--visits cannot be negative: give a number such as 100")
	}
	return player.Config{Level: f.Level, Seed: f.Seed, Time: f.Time, Visits: f.Visits, Plain: f.Plain}, nil
}
