package pybot

import (
	"context"
	"errors"
	"os/exec"
	"strings"
)

// ErrNoPython is what [FindPython] returns when nothing can run a bot.
var ErrNoPython = errors.New("bots need Python 3.8 or newer, and no such python3 is on the PATH: install it from python.org, then open a new terminal")

// Python is an interpreter that can run bots. It is safe for concurrent use.
type Python struct{ path string }

// FindPython looks on the PATH. It asks the interpreter where it really is,
// because launchers such as pyenv's take longer than a whole game.
func FindPython(ctx context.Context) (*Python, error) {
	const whereAreYou = "import sys; sys.version_info >= (3, 8) and sys.stdout.buffer.write(b'\\0' + sys.executable.encode())"
	for _, name := range []string{"python3", "python", "py"} {
		output, err := exec.CommandContext(ctx, name, "-c", whereAreYou).Output()
		if _, path, _ := strings.Cut(string(output), "\x00"); err == nil && path != "" {
			return &Python{path}, nil
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return nil, ErrNoPython
}
