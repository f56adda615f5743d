//go:build unix && !linux

package child

import (
	"fmt"
	"os/exec"
	"strconv"
	"syscall"
	"time"
)

// A family is a process group.
type family struct{ pid int }

func startFamily(cmd *exec.Cmd) (family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return family{}, err
	}
	return family{cmd.Process.Pid}, nil
}

func (f family) kill() { _ = syscall.Kill(-f.pid, syscall.SIGKILL) }

// usage asks ps, because macOS has no /proc and its own calls need cgo.
func (f family) usage() (Usage, error) {
	ps := exec.Command("/bin/ps", "-o", "state=", "-o", "rss=", "-o", "time=", "-p", strconv.Itoa(f.pid))
	ps.Env = []string{"LC_ALL=C"}
	line, err := ps.Output()
	if err != nil {
		return Usage{}, err
	}
	var (
		state              string
		kilobytes, minutes int64
		seconds            float64
	)
	if _, err := fmt.Sscanf(string(line), "%s %d %d:%f", &state, &kilobytes, &minutes, &seconds); err != nil {
		return Usage{}, fmt.Errorf("unexpected process status %q: %w", line, err)
	}
	return Usage{
		CPU:      time.Duration(minutes)*time.Minute + time.Duration(seconds*float64(time.Second)),
		Memory:   kilobytes << 10,
		Runnable: state[0] == 'R' || state[0] == 'U',
	}, nil
}
