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
type Python struct {
	path string
	// modulePath is its sys.path, in the form of PYTHONPATH.
	modulePath string
}

// safePath keeps Python from importing a student's file before our code has begun.
const safePath = "PYTHONSAFEPATH=1"

const probe = `import os, sys
assert sys.version_info >= (3, 8)
for text in sys.executable, os.pathsep.join(filter(None, sys.path)):
    sys.stdout.buffer.write(b"\0" + os.fsencode(text))`

// FindPython looks on the PATH. It asks the interpreter where it and its
// packages really are, so that each game can skip the search for them: a
// launcher such as pyenv's, or a package's start-up hook, takes longer than a game.
func FindPython(ctx context.Context) (*Python, error) {
	for _, name := range []string{"python3", "python", "py"} {
		cmd := exec.CommandContext(ctx, name, "-c", probe)
		cmd.Env = append(cmd.Environ(), safePath)
		output, err := cmd.Output()
		if fields := strings.Split(string(output), "\x00"); err == nil && len(fields) == 3 {
			return &Python{path: fields[1], modulePath: fields[2]}, nil
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return nil, ErrNoPython
}
