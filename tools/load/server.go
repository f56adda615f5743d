package main

import (
	"bufio"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
)

// server is the process under test.
type server struct {
	binary, dir string
	process     *exec.Cmd
	url         string
	// key is the query of the link that it printed.
	key string
}

func (s *server) start() error {
	s.process = exec.Command(s.binary, "serve", "--addr", "127.0.0.1:0", "--no-browser", "--data", s.dir)
	var messages strings.Builder
	s.process.Stderr = &messages
	output, err := s.process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := s.process.Start(); err != nil {
		return err
	}
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		s.kill()
		return fmt.Errorf("the server did not start: %s", &messages)
	}
	link, err := url.Parse(strings.TrimSpace(line))
	if err == nil {
		s.url, s.key = "http://"+link.Host+"/", link.RawQuery
	}
	return err
}

// kill gives the server no chance to tidy up.
func (s *server) kill() {
	if s.process != nil && s.process.Process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
		s.process = nil
	}
}

func (s *server) peakMemory() string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	match := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status)
	if match == nil {
		return "peak memory is known on Linux only"
	}
	kibibytes, _ := strconv.Atoi(string(match[1]))
	return fmt.Sprintf("peak memory %d MB", kibibytes*1024/1e6)
}
