package pybot

import (
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"tengen/board"
)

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

func (o Options) withDefaults() Options {
	o.MoveTime, o.Megabytes = cmp.Or(o.MoveTime, time.Second), cmp.Or(o.Megabytes, 512)
	return o
}

// loadTime allows for imports, and for the tests that files run as they load.
func (o Options) loadTime() time.Duration { return 2*time.Second + 2*o.MoveTime }

func (o Options) memory() int64 { return int64(o.Megabytes) << 20 }

// A Host is host.py, running somewhere: in a process here, or in a browser.
type Host interface {
	// Ask sends a line and returns the reply. Past the limit, it returns [OutOfTime].
	Ask(ctx context.Context, request string, limit time.Duration) (string, error)
	// Close ends it, and returns the end of what the bot printed. It may be called again.
	Close() (output string)
}

// A Starter loads a bot afresh for each game. The context governs the loading only.
type Starter interface {
	Start(ctx context.Context, bot Bot, options Options) (*Process, error)
}

// Process is one bot in one game, which the caller must Close. Close may be
// called at any time; Move is not safe for concurrent use.
type Process struct {
	host    Host
	options Options
	home    string
	// failure is why the process is gone.
	failure error
}

// Load has a new host load a bot.
func Load(ctx context.Context, host Host, bot Bot, options Options) (*Process, error) {
	p := &Process{host: host, options: options.withDefaults(), home: bot.home()}
	files := fmt.Sprintf("%x;%x", forPython(bot.Source), strings.Join(bot.outranked, "/"))
	if _, err := p.ask(ctx, files, p.options.loadTime()); err != nil {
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
func (p *Process) Close() { p.host.Close() }

func (p *Process) ask(ctx context.Context, request string, limit time.Duration) (string, error) {
	reply, err := p.host.Ask(ctx, request, limit)
	if fault := parseFault(reply); fault != nil {
		return "", fault
	}
	return reply, err
}

func (p *Process) fail(err error, call string) error {
	output := p.host.Close()
	if fault, ok := errors.AsType[*Fault](err); ok {
		fault.Call, fault.Output = call, output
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

// OutOfTime is the fault of a bot that passed a limit. If it answered being interrupted, that shows where it was stuck.
func OutOfTime(limit time.Duration, lastReply string) *Fault {
	fault := &Fault{Kind: Time, Detail: fmt.Sprintf("the limit is %v", limit)}
	if interrupted := parseFault(lastReply); interrupted != nil {
		fault.Traceback = interrupted.Traceback
	}
	return fault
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
