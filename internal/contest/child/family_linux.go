package child

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// A family is a process group, plus whatever left the group but still carries
// the family's mark in its environment.
type family struct {
	pid  int
	mark string
}

func startFamily(cmd *exec.Cmd) (family, error) {
	mark := "TENGEN_FAMILY=" + rand.Text()
	cmd.Env = append(cmd.Environ(), mark)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	if err := cmd.Start(); err != nil {
		return family{}, err
	}
	return family{cmd.Process.Pid, mark}, nil
}

func (f family) kill() {
	_ = syscall.Kill(-f.pid, syscall.SIGKILL)
	// Look again after each catch: a stray may have forked in the meantime.
	for range 100 {
		strays := f.strays()
		if len(strays) == 0 {
			return
		}
		for _, pid := range strays {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
		time.Sleep(time.Millisecond)
	}
}

func (f family) strays() []int {
	entries, _ := os.ReadDir("/proc")
	newest := newestPID()
	var strays []int
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		// Numbers go up until they wrap round, so a lower one is an older process.
		if err != nil || pid < f.pid && f.pid <= newest {
			continue
		}
		if environment, _ := os.ReadFile("/proc/" + entry.Name() + "/environ"); bytes.Contains(environment, []byte(f.mark)) {
			strays = append(strays, pid)
		}
	}
	return strays
}

// newestPID is the number that the system gave out last, or 0 if it won't say.
func newestPID() int {
	load, _ := os.ReadFile("/proc/loadavg")
	pid, _ := strconv.Atoi(string(bytes.TrimSpace(load[bytes.LastIndexByte(load, ' ')+1:])))
	return pid
}

func (f family) usage() (Usage, error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", f.pid))
	if err != nil {
		return Usage{}, err
	}
	// The fields of proc_pid_stat(5), counted from the one after the name.
	const state, userTicks, systemTicks, residentPages = 0, 11, 12, 21
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) <= residentPages {
		return Usage{}, fmt.Errorf("unexpected process status %q", stat)
	}
	number := func(field int) int64 {
		n, _ := strconv.ParseInt(fields[field], 10, 64)
		return n
	}
	return Usage{
		CPU:      time.Duration(number(userTicks)+number(systemTicks)) * 10 * time.Millisecond,
		Memory:   number(residentPages) * int64(os.Getpagesize()),
		Runnable: fields[state] == "R" || fields[state] == "D",
	}, nil
}
