package pybot

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/hex"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"tengen/board"
	"tengen/internal/contest/child"
)

//go:embed host.py
var host string

// Options are the terms on which a bot plays. The zero value is ready to use.
type Options struct {
	// MoveTime is the limit for a move, 1 s by default. Time that the bot spends
	// waiting for a busy computer does not count.
	MoveTime time.Duration
	// Megabytes is the limit on memory, 512 by default.
	Megabytes int
	// Seed starts Python's random module, so a game can be repeated.
	Seed uint64
}

// loadTime allows for imports, and for the tests that files run as they load.
func (o Options) loadTime() time.Duration { return 2*time.Second + 2*o.MoveTime }

func (o Options) memory() int64 { return int64(o.Megabytes) << 20 }

// Process is one bot in one game. Close may be called at any time; Move is not
// safe for concurrent use.
type Process struct {
	child   *child.Process
	options Options
	home    string
	// failure is why the process is gone.
	failure error
}

// Start loads a bot in a fresh process, which the caller must Close. The
// context governs the loading only.
func (py *Python) Start(ctx context.Context, bot Bot, options Options) (*Process, error) {
	if bot.unreadable != nil {
		return nil, &Fault{Kind: Unreadable, Detail: bot.unreadable.Error()}
	}
	options.MoveTime = cmp.Or(options.MoveTime, time.Second)
	options.Megabytes = cmp.Or(options.Megabytes, 512)
	lifetime := time.Minute + 2*Size*Size*options.MoveTime
	// -S skips the search for packages; -B writes no __pycache__.
	cmd := exec.Command(py.path, "-S", "-B", "-X", "utf8", "-c", host,
		bot.Path, bot.home(), fmt.Sprint(options.Seed), fmt.Sprint(options.memory()), fmt.Sprint(int(lifetime.Seconds())))
	cmd.Dir = filepath.Dir(bot.Path)
	cmd.Env = append(cmd.Environ(), "PYTHONPATH="+py.modulePath, safePath, "PYTHONHASHSEED=0",
		"PYTHONIOENCODING=utf-8:replace", "OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1")
	process, err := child.Start(cmd)
	if err != nil {
		return nil, fmt.Errorf("cannot start Python: %w", err)
	}
	p := &Process{child: process, options: options, home: bot.home()}
	files := fmt.Sprintf("%x;%x", forPython(bot.Source), strings.Join(bot.outranked, "/"))
	if _, err := p.ask(ctx, files, options.loadTime()); err != nil {
		return nil, p.fail(err, "")
	}
	return p, nil
}

// Move asks the bot for its move. The point is on the board and free, but may
// be a self-capture, which the exercise allows and which loses the game.
// Any error ends the process; it is a [*Fault] unless ctx ended first.
func (p *Process) Move(ctx context.Context, b *board.Board, color board.Color) (board.Point, error) {
	if p.failure != nil {
		return board.Pass, p.failure
	}
	request := fmt.Sprintf("%s;%s;%s", color,
		joinPoints(b.Stones(board.Black), "%d,%d", " "), joinPoints(b.Stones(board.White), "%d,%d", " "))
	reply, err := p.ask(ctx, request, p.options.MoveTime)
	point := board.Pass
	if err == nil {
		point, err = freePoint(reply, b)
	}
	if err != nil {
		return board.Pass, p.fail(err, Call(b, color))
	}
	return point, nil
}

// Close ends the process and any that it started.
func (p *Process) Close() { p.child.Stop() }

func (p *Process) ask(ctx context.Context, request string, limit time.Duration) (string, error) {
	p.child.Send(request + "\n")
	reply, err := p.await(ctx, limit)
	if fault, ok := errors.AsType[*Fault](err); ok && fault.Kind == Time && p.child.Interrupt() == nil {
		// Interrupted, the bot shows where it was stuck.
		if reply, _ := p.await(ctx, tracebackTime); parseFault(reply) != nil {
			fault.Traceback = parseFault(reply).Traceback
		}
	}
	if fault := parseFault(reply); fault != nil {
		return "", fault
	}
	return reply, err
}

func (p *Process) fail(err error, call string) error {
	p.Close()
	if fault, ok := errors.AsType[*Fault](err); ok {
		fault.Call, fault.Output = call, p.child.Stderr()
		for _, text := range []*string{&fault.Detail, &fault.Traceback, &fault.Output} {
			// Reports are handed round: keep this computer's folders out.
			*text = strings.ReplaceAll(*text, p.home+string(filepath.Separator), "")
		}
		if fault.Kind == Memory {
			fault.Detail = fmt.Sprintf("the limit is %d MB", p.options.Megabytes)
		}
	}
	p.failure = err
	return err
}

func parseFault(reply string) *Fault {
	fields := strings.Split(reply, " ")
	if len(fields) != 4 || fields[0] != "fault" {
		return nil
	}
	detail, _ := hex.DecodeString(fields[2])
	traceback, _ := hex.DecodeString(fields[3])
	return &Fault{Kind: Kind(fields[1]), Detail: string(detail), Traceback: string(traceback)}
}

func freePoint(reply string, b *board.Board) (board.Point, error) {
	var x, y int
	if _, err := fmt.Sscanf(reply, "move %d %d", &x, &y); err != nil {
		return board.Pass, &Fault{Kind: NotAPoint}
	}
	answer := fmt.Sprintf("(%d, %d)", x, y)
	switch {
	case x < 0 || y < 0 || x >= b.Width() || y >= b.Height():
		return board.Pass, &Fault{Kind: OffBoard, Detail: answer}
	case b.At(board.At(x, y)) != board.Empty:
		return board.Pass, &Fault{Kind: Occupied, Detail: answer}
	}
	return board.At(x, y), nil
}
