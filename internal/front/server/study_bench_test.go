package server

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"testing"

	"golang.org/x/time/rate"

	"tengen/board"
	"tengen/internal/app/access"
	"tengen/internal/app/apptest"
	"tengen/internal/learn/study"
)

// openingNodes is how many nodes a dictionary gives to each first move.
const openingNodes = 1000

// dictionary is a tree of openings, of about 35 bytes a node. A larger one has more lines, not longer ones.
func dictionary(nodes int) string {
	const longestRun = 20
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	var branch func(level, nodes int)
	branch = func(level, nodes int) {
		fmt.Fprintf(&text, ";%c[%s]C[A comment on move %6d.]", "BW"[level%2], board.At(1+random.IntN(18), 1+random.IntN(18)), level)
		if nodes--; nodes > longestRun {
			for i := range 4 {
				text.WriteString("(")
				branch(level+1, (nodes+i)/4)
				text.WriteString(")")
			}
		} else if nodes > 0 {
			branch(level+1, nodes)
		}
	}
	text.WriteString("(;SZ[19]")
	for range nodes / openingNodes {
		text.WriteString("(")
		branch(0, openingNodes)
		text.WriteString(")")
	}
	return text.String() + ")"
}

// reader calls the handlers directly, so that a measure holds only the server's work.
type reader struct {
	tb             testing.TB
	server         *Server
	id             string
	nodes, version int
}

func newReader(tb testing.TB, nodes int) *reader {
	r := &reader{tb: tb, server: newSite(tb).server, nodes: nodes}
	read, err := r.server.app.Import(tb.Context(), access.Hash(apptest.FriendKey), []byte(dictionary(nodes)), "")
	if err != nil {
		tb.Fatal(err)
	}
	r.id = read.Studies[0].ID
	return r
}

func (r *reader) call(method, path, body string) {
	request := httptest.NewRequest(method, "http://localhost"+apiPrefix+"studies/"+r.id+path, strings.NewReader(body))
	request.AddCookie(&http.Cookie{Name: r.server.cookieName, Value: apptest.FriendKey})
	reply := &httptest.ResponseRecorder{} // keeps no body
	if r.server.ServeHTTP(reply, request); reply.Code != http.StatusOK {
		r.tb.Errorf("%s %s: status %d", method, path, reply.Code)
	}
}

func (r *reader) somewhere(i int) int { return 1 + i*7919%(r.nodes-1) }

func (r *reader) step(i int) { r.call("GET", fmt.Sprint("/nodes/", r.somewhere(i)), "") }

// edit writes a comment, adds a move, removes a branch and restores it, in turn.
func (r *reader) edit(i int) {
	e := study.Edit{Expect: &r.version, Node: r.somewhere(i), Type: []study.EditType{"comment", "move", "remove", "restore"}[i%4], Text: "Mine."}
	if e.Type == "restore" {
		e.Node = 0
	}
	body, _ := json.Marshal(e)
	r.call("POST", "/edits?nodes=changed", string(body))
	r.version++
}

var studyWork = []struct {
	name string
	do   func(*reader, int)
}{{"step", (*reader).step}, {"edit", (*reader).edit}}

// Each is run on a study of 0.7 MB and one of 7 MB by turns, and "ratio" is how much longer the larger took.
func BenchmarkStudy(b *testing.B) {
	for _, work := range studyWork {
		b.Run(work.name, func(b *testing.B) {
			readers, spent := []*reader{newReader(b, 19_000), newReader(b, 190_000)}, [2]float64{}
			for _, r := range readers {
				r.step(0) // loads it
				r.server.limits.buckets[access.Hash(apptest.FriendKey)].SetLimit(rate.Inf)
			}
			for i := 0; b.Loop(); i++ {
				for size, r := range readers {
					start := b.Elapsed()
					work.do(r, i)
					spent[size] += (b.Elapsed() - start).Seconds()
				}
			}
			b.ReportMetric(spent[0]*1e6/float64(b.N), "µs/small")
			b.ReportMetric(spent[1]*1e6/float64(b.N), "µs/large")
			b.ReportMetric(spent[1]/spent[0], "ratio")
		})
	}
}

func allocated(work func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

func TestALargeStudyCostsLittleMore(t *testing.T) {
	small, large := newReader(t, 15_000), newReader(t, 150_000)
	small.step(0)

	// All that they allocate is a bound on what they hold at once.
	var tabs sync.WaitGroup
	if bytes := allocated(func() {
		for i := range 30 {
			tabs.Go(func() { large.call("GET", []string{"", "/sgf", "/nodes/9"}[i%3], "") })
		}
		tabs.Wait()
	}); bytes > 250e6 {
		t.Errorf("30 requests at once took %.0f MB", bytes/1e6)
	}

	for _, work := range studyWork {
		cost := func(r *reader) float64 {
			return allocated(func() {
				for i := range 20 {
					work.do(r, i)
				}
			})
		}
		if ratio := cost(large) / cost(small); ratio > 1.5 {
			t.Errorf("%s allocates %.1f times as much in a study ten times the size", work.name, ratio)
		}
	}
}
