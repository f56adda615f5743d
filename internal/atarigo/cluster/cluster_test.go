package cluster

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"

	"tengen/board"
	"tengen/game"
	"tengen/internal/atarigo"
	"tengen/internal/atarigo/verify"
)

// TestMain makes the test program a worker or a coordinator when it starts
// itself, so that a test can kill one outright.
func TestMain(m *testing.M) {
	patience = 2 * time.Second
	role, url := os.Getenv("TENGEN_TEST_ROLE"), os.Getenv("TENGEN_TEST_URL")
	if role == "" {
		os.Exit(m.Run())
	}
	ctx := context.Background()
	note := func(note string) { log.Println(role, note) }
	c, err := Connect(ctx, url, note)
	for tries := 0; err != nil && tries < 100; tries++ { // the test may have just killed the server
		time.Sleep(patience / 10)
		c, err = Connect(ctx, url, note)
	}
	if err == nil && role == "worker" {
		err = c.Work(ctx, atarigo.NewWorker(0, 1), func(j atarigo.Job) {
			// It holds the job until the test lets it go on.
			fmt.Println(j.Position)
			if _, err := fmt.Scanln(); err != nil {
				os.Exit(1)
			}
		})
	} else if err == nil {
		_, err = solve(ctx, c, role)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// solve proves 5×5, in jobs so small that there are dozens.
func solve(ctx context.Context, c *Cluster, certificate string) (atarigo.Solution, error) {
	b, _ := board.New(5, 5)
	g, _ := game.New(game.Setup{Board: b, Rules: game.AtariGo(1)})
	queue, err := c.NewQueue(ctx)
	if err != nil {
		return atarigo.Solution{}, err
	}
	return atarigo.Solve(ctx, g, atarigo.SolveOptions{Jobs: queue, JobSize: 300, Threads: 1, Certificate: certificate})
}

// lab is a real server, on a port and in a folder of the test's own.
type lab struct {
	*testing.T
	dir    string
	port   int
	server *exec.Cmd
}

func newLab(t *testing.T) *lab {
	if os.Getenv("TENGEN_NATS") == "" {
		t.Skip("TENGEN_NATS does not name nats-server")
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	free.Close()
	return &lab{T: t, dir: t.TempDir(), port: free.Addr().(*net.TCPAddr).Port}
}

func (l *lab) url() string { return fmt.Sprint("nats://127.0.0.1:", l.port) }

func (l *lab) start(command *exec.Cmd) *exec.Cmd {
	if err := command.Start(); err != nil {
		l.Fatal(err)
	}
	l.Cleanup(func() { kill(command) })
	return command
}

func kill(command *exec.Cmd) {
	_ = command.Process.Kill()
	_ = command.Wait()
}

func (l *lab) serve(flags ...string) {
	l.server = exec.Command(os.Getenv("TENGEN_NATS"), append(flags, "--addr", "127.0.0.1", "--port", strconv.Itoa(l.port))...)
	logs, _ := l.server.StderrPipe()
	l.start(l.server)
	for lines := bufio.NewScanner(logs); !strings.Contains(lines.Text(), "Server is ready"); {
		if !lines.Scan() {
			l.Fatal("the server did not start")
		}
	}
	go func() { _, _ = io.Copy(io.Discard, logs) }()
}

func (l *lab) serveJetStream() { l.serve("--jetstream", "--store_dir", l.dir) }

func (l *lab) self(role string) *exec.Cmd {
	command := exec.CommandContext(l.Context(), os.Args[0])
	command.Env, command.Stderr = append(os.Environ(), "TENGEN_TEST_ROLE="+role, "TENGEN_TEST_URL="+l.url()), os.Stderr
	return command
}

// finishedJob is one that a worker has stored, and not yet acknowledged.
type finishedJob struct {
	position string
	worker   *exec.Cmd
	goOn     func()
}

func (l *lab) work(finished chan<- finishedJob) {
	worker := l.self("worker")
	in, _ := worker.StdinPipe()
	out, _ := worker.StdoutPipe()
	l.start(worker)
	go func() {
		for lines := bufio.NewScanner(out); lines.Scan(); {
			finished <- finishedJob{lines.Text(), worker, func() { _, _ = fmt.Fprintln(in) }}
		}
	}()
}

func (l *lab) connect(note func(string)) *Cluster {
	c, err := Connect(l.Context(), l.url(), note)
	if err != nil {
		l.Fatal(err)
	}
	l.Cleanup(c.Close)
	return c
}

func (l *lab) checkBlackWins(certificate string) {
	data, _ := os.ReadFile(certificate)
	theorem, err := verify.Check(bytes.NewReader(data), func(uint64) error { return nil })
	if err != nil || theorem.Winner != 'X' || strings.Join(theorem.Rows, "") != strings.Repeat(".", 25) {
		l.Fatalf("%+v, %v", theorem, err)
	}
}

func TestProofOutlivesWorkerCoordinatorAndServer(t *testing.T) {
	l, finished, ended := newLab(t), make(chan finishedJob, 8), make(chan error, 1)
	certificate := filepath.Join(t.TempDir(), "5x5.cert")
	l.serveJetStream()
	coordinator := l.start(l.self(certificate))

	// The first job goes to a worker that is never heard from again.
	silent := l.connect(func(string) {})
	if _, err := silent.workers.Next(jetstream.FetchMaxWait(time.Minute)); err != nil {
		t.Fatal(err)
	}
	silent.Close()

	l.work(finished)
	l.work(finished)
	// safe holds the jobs that were finished before the latest kill.
	deadline := time.After(2 * time.Minute)
	for done, safe := map[string]bool{}, map[string]bool{}; ; {
		select {
		case j := <-finished:
			if safe[j.position] {
				t.Errorf("%s was done again", j.position)
			} else if done[j.position] { // a slow worker was taken for dead
				j.goOn()
				continue
			}
			switch done[j.position] = true; len(done) {
			case 3:
				kill(j.worker)
				l.work(finished)
			case 6:
				kill(coordinator)
				second := l.self(certificate)
				go func() { ended <- second.Run() }()
			case 9:
				kill(l.server)
				l.serveJetStream()
			}
			if len(done) <= 9 && len(done)%3 == 0 {
				safe = maps.Clone(done)
			}
			j.goOn()
		case err := <-ended:
			if err != nil || len(done) < 12 {
				t.Fatalf("after %d jobs: %v", len(done), err)
			}
			l.checkBlackWins(certificate)
			return
		case <-deadline:
			t.Fatalf("stuck after %d jobs", len(done))
		}
	}
}

func TestBadResultsAndJobsAreThrownAway(t *testing.T) {
	l, notes := newLab(t), make(chan string, 1000)
	l.serveJetStream()
	c := l.connect(func(note string) { notes <- note })
	if _, err := c.results.PutString(t.Context(), "_____-_____-_____-_____-_____", "{}\nWhite wins, believe me."); err != nil {
		t.Fatal(err)
	}
	if _, err := c.js.Publish(t.Context(), jobSubject+"odd", []byte(`{"position":"XO"}`)); err != nil {
		t.Fatal(err)
	}
	working, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- c.Work(working, atarigo.NewWorker(0, 1), func(atarigo.Job) {}) }()
	certificate := filepath.Join(t.TempDir(), "5x5.cert")
	first, err := solve(t.Context(), c, certificate)
	if stop(); err != nil || <-stopped != nil {
		t.Fatal(err)
	}
	l.checkBlackWins(certificate)
	all := ""
	for len(notes) > 0 {
		all += <-notes
	}
	if !strings.Contains(all, "is refused") || !strings.Contains(all, "job is dropped") {
		t.Errorf("the notes were %q", all)
	}

	// The server now has all that the proof needs, and no worker is left.
	if again, err := solve(t.Context(), c, ""); err != nil || again.Winner != first.Winner {
		t.Errorf("%+v, then %+v, %v", first, again, err)
	}
}

// A server that dies in mid-upload may keep a result's name, and lose its chunks.
func TestResultWithoutItsChunksIsGone(t *testing.T) {
	l := newLab(t)
	l.serveJetStream()
	c, j := l.connect(func(string) {}), atarigo.Job{Position: "___"}
	queue, err := c.NewQueue(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for left := range uint64(2) {
		info, err := c.results.PutBytes(t.Context(), j.Position, make([]byte, 200<<10)) // two chunks
		if err != nil {
			t.Fatal(err)
		}
		if err := queue.chunks.Purge(t.Context(), jetstream.WithPurgeSubject(chunkSubject+info.NUID), jetstream.WithPurgeKeep(left)); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		result, err := queue.Result(ctx, j)
		cancel()
		if has, _ := c.has(t.Context(), j.Position); result != nil || err != nil || has {
			t.Errorf("with %d chunks left: %d bytes, %v, still stored: %v", left, len(result), err, has)
		}
	}
}

func TestJobThatTheServerWillNotHandOutIsOfferedAgain(t *testing.T) {
	l := newLab(t)
	l.serveJetStream()
	c, plan := l.connect(func(string) {}), []atarigo.Job{{Position: "___"}}
	once := c.workers.CachedInfo().Config
	once.MaxDeliver, once.AckWait = 1, patience/20
	err := c.jobs.DeleteConsumer(t.Context(), once.Durable)
	if err == nil {
		c.workers, err = c.jobs.CreateConsumer(t.Context(), once)
	}
	if err != nil {
		t.Fatal(err)
	}
	queue, err := c.NewQueue(t.Context())
	for deliveries, deadline := 0, time.Now().Add(time.Minute); err == nil && deliveries < 2; {
		if _, err = queue.Await(t.Context(), plan); time.Now().After(deadline) {
			t.Fatalf("the job came %d times", deliveries)
		}
		if _, err := c.workers.Next(jetstream.FetchMaxWait(patience / 10)); err == nil {
			deliveries++
		}
	}
	if err != nil {
		t.Error(err)
	}
}

func TestStoredResultIsFoundFarDownThePlan(t *testing.T) {
	l := newLab(t)
	l.serveJetStream()
	c := l.connect(func(string) {})
	var plan []atarigo.Job
	for width := range atarigo.MaxSize {
		plan = append(plan, atarigo.Job{Position: strings.Repeat("_", width+1)})
	}
	last := plan[len(plan)-1]
	if _, err := c.results.PutString(t.Context(), last.Position, "{}"); err != nil {
		t.Fatal(err)
	}
	queue, err := c.NewQueue(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if done, err := queue.Await(t.Context(), plan); err != nil || len(done) != 1 || done[0] != last {
		t.Errorf("%v, %v", done, err)
	}
}

func TestServerWithoutJetStreamIsNamed(t *testing.T) {
	l := newLab(t)
	l.serve()
	if _, err := Connect(t.Context(), l.url(), func(string) {}); err == nil || !strings.Contains(err.Error(), "--jetstream") {
		t.Error(err)
	}
	kill(l.server)
	if _, err := Connect(t.Context(), l.url(), func(string) {}); err == nil || !strings.Contains(err.Error(), "cannot reach") {
		t.Error(err)
	}
}

// A lab's machines are often started by one script.
func TestTwoMayPrepareTheServerAtOnce(t *testing.T) {
	l := newLab(t)
	l.serveJetStream()
	for range 60 {
		var machines errgroup.Group
		var pair [2]*Cluster
		for i := range pair {
			machines.Go(func() (err error) {
				pair[i], err = Connect(t.Context(), l.url(), func(string) {})
				return err
			})
		}
		if err := machines.Wait(); err != nil {
			t.Fatal(err)
		}
		if js := pair[0].js; errors.Join(js.DeleteStream(t.Context(), jobStream), js.DeleteObjectStore(t.Context(), resultBucket)) != nil {
			t.Fatal("the server could not be emptied")
		}
		pair[0].Close()
		pair[1].Close()
	}
}
