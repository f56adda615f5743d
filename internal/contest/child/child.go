// Package child holds a line-by-line conversation with another program, and
// ends that program together with everything it started. Begin at Start.
package child

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

const (
	maxLine = 1 << 20
	// KeptStderr is how many bytes of a program's standard error are kept.
	KeptStderr = 4 << 10
	// drainTime bounds the wait for pipes that a runaway descendant holds open.
	drainTime = 2 * time.Second
)

// Process is a running program. Its methods are safe for concurrent use.
type Process struct {
	cmd    *exec.Cmd
	family family
	input  chan string
	lines  chan string
	stderr tail

	stop     func()
	stopping chan struct{}
	done     chan struct{}
}

// Usage is what a process has consumed so far.
type Usage struct {
	CPU    time.Duration
	Memory int64 // bytes
	// Runnable reports that it is computing or waiting for the computer (a
	// processor, the disk), as opposed to sleeping. Windows does not say, so
	// there it reports that the process has computed since the last look.
	Runnable bool
}

// Start runs cmd, whose standard streams must be unset. The program does not
// receive the terminal's Ctrl-C: the caller ends it with Stop.
func Start(cmd *exec.Cmd) (*Process, error) {
	// Plain pipes, unlike exec's, let Wait return while a descendant holds them.
	stdout, stdoutEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer closeAll(stdoutEnd)
	stderr, stderrEnd, err := os.Pipe()
	if err != nil {
		closeAll(stdout)
		return nil, err
	}
	defer closeAll(stderrEnd)
	cmd.Stdout, cmd.Stderr = stdoutEnd, stderrEnd

	p := &Process{
		cmd:      cmd,
		input:    make(chan string, 1),
		lines:    make(chan string),
		stopping: make(chan struct{}),
		done:     make(chan struct{}),
	}
	p.stop = sync.OnceFunc(func() { close(p.stopping) })
	stdin, err := cmd.StdinPipe()
	if err == nil {
		p.family, err = startFamily(cmd)
	}
	if err != nil {
		closeAll(stdout, stderr)
		return nil, err
	}
	go p.feed(stdin)
	go p.supervise(stdout, stderr)
	return p, nil
}

// Send queues text for the program's input. A program that has ended shows as
// the end of Lines, not as an error here.
func (p *Process) Send(text string) {
	select {
	case p.input <- text:
	case <-p.done:
	}
}

// Lines delivers standard output without line endings. It is closed when the
// program ends, closes its output, or writes a line of over a megabyte.
func (p *Process) Lines() <-chan string { return p.lines }

// Stderr returns the end of what the program has written to standard error.
// It is complete once Stop has returned.
func (p *Process) Stderr() string { return p.stderr.String() }

// Usage fails when the program has ended.
func (p *Process) Usage() (Usage, error) { return p.family.usage() }

// Interrupt does what Ctrl-C would. It fails on Windows.
func (p *Process) Interrupt() error { return p.cmd.Process.Signal(os.Interrupt) }

// Stop kills the program and its descendants, waits for them, and says how the
// program ended, such as "exit status 1". It may be called more than once.
func (p *Process) Stop() string {
	p.stop()
	_ = p.cmd.Process.Kill() // It may have ended already.
	<-p.done
	return p.cmd.ProcessState.String()
}

func (p *Process) feed(stdin io.Writer) {
	for {
		select {
		case text := <-p.input:
			_, _ = io.WriteString(stdin, text) // See Send.
		case <-p.done:
			return
		}
	}
}

func (p *Process) supervise(stdout, stderr *os.File) {
	var readers sync.WaitGroup
	readers.Go(func() { p.readLines(stdout) })
	readers.Go(func() { _, _ = io.Copy(&p.stderr, stderr) })

	_ = p.cmd.Wait() // Stop reports the exit status.
	p.family.kill()
	giveUp := time.AfterFunc(drainTime, func() { closeAll(stdout, stderr) })
	readers.Wait()
	giveUp.Stop()
	closeAll(stdout, stderr)
	close(p.done)
}

func (p *Process) readLines(stdout io.Reader) {
	defer close(p.lines)
	scanner := bufio.NewScanner(stdout)
	scanner.Buffer(nil, maxLine)
	for scanner.Scan() {
		select {
		case p.lines <- scanner.Text():
		case <-p.stopping:
			return
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		_, _ = io.WriteString(&p.stderr, "\n(a line of its output was over a megabyte long)\n")
	}
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close()
	}
}

// tail keeps the last KeptStderr bytes written to it.
type tail struct {
	mu   sync.Mutex
	kept []byte
	cut  bool
}

func (t *tail) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.kept = append(t.kept, data...)
	if extra := len(t.kept) - KeptStderr; extra > 0 {
		t.kept, t.cut = t.kept[:copy(t.kept, t.kept[extra:])], true
	}
	return len(data), nil
}

func (t *tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	text := strings.ReplaceAll(strings.ToValidUTF8(string(t.kept), "\uFFFD"), "\r\n", "\n")
	if t.cut {
		return "…" + text
	}
	return text
}
