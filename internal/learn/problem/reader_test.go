package problem

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/judge/solve"
)

// Moves that the authors do judge are put to the reader as if they lay outside the tree: a wrong first move, and a second right one.
func TestTheReaderBesideTheAuthors(t *testing.T) {
	if os.Getenv("TENGEN_SLOW") == "" {
		t.Skip("TENGEN_SLOW is not set")
	}
	files, tally := sharedFiles(t, "problems/*.sgf"), map[string]int{}
	reader := solve.Solver{Engine: engine.New(network.Embedded(), engine.Config{Threads: 1}), Budget: solve.Quick}
	reader.Budget.Time = 0
	for _, name := range slices.Sorted(maps.Keys(files)) {
		p := problemsIn(t, string(files[name]))[0]
		answer := p.root.onward()
		for _, right := range []bool{false, true} {
			tried := p.root.first(func(s *step) bool { return s != answer && s.right == right })
			if tried == nil {
				continue
			}
			reply, err := p.answerOutside(t.Context(), reader, answer.point, []board.Point{tried.point})
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			if tally[fmt.Sprintf("right %v: %s %s", right, reply.Ruling, reply.By)]++; right && reply.By == Proof {
				t.Errorf("%s: %s is proven wrong, and the authors call it right", name, p.Board.Vertex(tried.point))
			}
		}
	}
	t.Log(tally)
	if missed, refused := tally["right false: near judged"], tally["right false: wrong proven"]+tally["right false: wrong judged"]; 3*missed > refused {
		t.Errorf("%d wrong moves are let off, and %d refused", missed, refused)
	}
}
