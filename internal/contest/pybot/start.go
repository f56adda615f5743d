//go:build !js

package pybot

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"time"

	"tengen/internal/contest/child"
)

//go:embed host.py
var hostScript string

// Start loads a bot in a fresh process.
func (py *Python) Start(ctx context.Context, bot Bot, options Options) (*Process, error) {
	if bot.unreadable != nil {
		return nil, &Fault{Kind: Unreadable, Detail: bot.unreadable.Error()}
	}
	options = options.withDefaults()
	lifetime := time.Minute + 2*Size*Size*options.MoveTime
	// -S skips the search for packages; -B writes no __pycache__.
	cmd := exec.Command(py.path, "-S", "-B", "-X", "utf8", "-c", hostScript,
		bot.Path, bot.home(), fmt.Sprint(options.Seed), fmt.Sprint(options.memory()), fmt.Sprint(int(lifetime.Seconds())))
	cmd.Dir = filepath.Dir(bot.Path)
	cmd.Env = append(cmd.Environ(), "PYTHONPATH="+py.modulePath, safePath, "PYTHONHASHSEED=0",
		"PYTHONIOENCODING=utf-8:replace", "OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1")
	process, err := child.Start(cmd)
	if err != nil {
		return nil, fmt.Errorf("cannot start Python: %w", err)
	}
	return Load(ctx, childHost{process, options.memory()}, bot, options)
}

// childHost is a Python process, held to a limit on memory.
type childHost struct {
	child  *child.Process
	memory int64
}

func (h childHost) Ask(ctx context.Context, request string, limit time.Duration) (string, error) {
	h.child.Send(request + "\n")
	reply, err := h.await(ctx, limit)
	if fault, ok := errors.AsType[*Fault](err); ok && fault.Kind == Time && h.child.Interrupt() == nil {
		last, _ := h.await(ctx, tracebackTime)
		return "", OutOfTime(limit, last)
	}
	return reply, err
}

func (h childHost) Close() string {
	h.child.Stop()
	return h.child.Stderr()
}
