// Command load measures a Tengen server under load and faults. It starts the
// binary itself, on loopback with a scratch data folder, and stops by itself.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"sync"
	"time"

	"github.com/alecthomas/kong"
)

type commandLine struct {
	Binary string `help:"The tengen program." default:"./tengen" type:"existingfile"`

	Class classCmd `cmd:"" help:"Players against levels 1 to 3 on 9×9, while reviews run."`
	Round roundCmd `cmd:"" help:"A class's round, with the teacher's screen, killed in mid-play."`
	Pairs pairsCmd `cmd:"" help:"Games between two devices."`
	Crash crashCmd `cmd:"" help:"Kill the server in mid-play, again and again."`
	Shelf shelfCmd `cmd:"" help:"Start-up and the list, with few stored games and with many."`
	Solo  soloCmd  `cmd:"" help:"One player on 19×19: start-up, each level's replies, and memory."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var cli commandLine
	command := kong.Parse(&cli, kong.BindTo(ctx, (*context.Context)(nil)))
	dir, err := os.MkdirTemp("", "tengen-load")
	command.FatalIfErrorf(err)
	target := &server{binary: cli.Binary, dir: dir}
	err = command.Run(target)
	target.kill()
	_ = os.RemoveAll(dir)
	command.FatalIfErrorf(err)
}

// timings collects durations from any number of goroutines.
type timings struct {
	mu  sync.Mutex
	all []time.Duration
}

func (t *timings) since(start time.Time) {
	elapsed := time.Since(start)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.all = append(t.all, elapsed)
}

func (t *timings) percentile(p int) time.Duration {
	if len(t.all) == 0 {
		return 0
	}
	slices.Sort(t.all)
	return t.all[(len(t.all)-1)*p/100].Round(10 * time.Microsecond)
}

func (t *timings) String() string {
	return fmt.Sprintf("%d timed: median %v, 99%% within %v, slowest %v", len(t.all), t.percentile(50), t.percentile(99), t.percentile(100))
}
