package board_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"testing"

	"tengen/board"
)

func TestPlay(t *testing.T) {
	for _, c := range []struct {
		name, before, vertex, after string
		removed                     int
	}{
		{"capture in the centre", ". X .\nX O .\n. X .", "C2", ". X .\nX . X\n. X .", 1},
		{"two chains at once", "O . O\nX X X", "B2", ". X .\nX X X", 2},
		{"a chain touched twice", "O O X\nO . X\nX X .", "B2", ". . X\n. X X\nX X .", 3},
		{"capture comes before suicide", ". O X\nO X .", "A2", "X . X\n. X .", 2},
		{"suicide lifts the chain", "X . O\nO O .", "B2", ". . O\nO O .", 2},
		{"pass", "X .", "pass", "X .", 0},
	} {
		b := board.MustParse(c.before)
		p, _ := b.ParseVertex(c.vertex)
		removed, err := b.Play(board.Move{Color: board.Black, Point: p})
		if err != nil || removed.Len() != c.removed || b != board.MustParse(c.after) {
			t.Errorf("%s: removed %v, error %v, board\n%s", c.name, removed, err, &b)
		}
	}
}

func TestPlayRefuses(t *testing.T) {
	b := board.MustParse("X .")
	for p, want := range map[board.Point]error{
		board.At(0, 0): board.ErrOccupied, board.At(2, 0): board.ErrOffBoard, board.At(-1, -1): board.ErrOffBoard,
		board.At(26, 0): board.ErrOffBoard, -5: board.ErrOffBoard, 30000: board.ErrOffBoard,
	} {
		if _, err := b.Play(board.Move{Color: board.White, Point: p}); !errors.Is(err, want) || b != board.MustParse("X .") {
			t.Errorf("point %d: got %v, want %v", p, err, want)
		}
	}
}

// Random play must keep what is maintained or cut short equal to what is worked out in full.
func TestRandomPlayKeepsInvariants(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range [][2]int{{1, 1}, {1, 7}, {5, 4}, {9, 9}, {25, 2}, {3, 25}} {
		b, _ := board.New(size[0], size[1])
		for range 300 {
			_, _ = b.Play(board.Move{Color: board.Color(1 + random.IntN(2)), Point: b.Point(random.IntN(b.Area()))})
			if board.MustParse(b.String()) != b {
				t.Fatalf("the hash differs from that of a fresh board:\n%s", &b)
			}
			var all board.Set
			for stones, liberties := range b.Chains() {
				limit := 1 + random.IntN(5)
				if liberties.IsZero() || b.CountLiberties(stones.First(), limit) != min(limit, liberties.Len()) {
					t.Fatalf("chain %v has liberties %v:\n%s", stones, liberties, &b)
				}
				all = all.Union(stones)
			}
			if all != b.Stones(board.Black).Union(b.Stones(board.White)) {
				t.Fatalf("the chains are not all the stones:\n%s", &b)
			}
		}
	}
}

func TestEveryPointSurvivesEveryNotation(t *testing.T) {
	b, _ := board.New(board.MaxSize, board.MaxSize)
	for i := range b.Area() + 1 {
		p := b.Point(i)
		fromVertex, err := b.ParseVertex(b.Vertex(p))
		text, _ := json.Marshal(p)
		var fromJSON board.Point
		if err = errors.Join(err, json.Unmarshal(text, &fromJSON)); err != nil || fromVertex != p || fromJSON != p || b.Index(p) != i {
			t.Fatalf("%v became %v and %v: %v", p, fromVertex, fromJSON, err)
		}
	}
}

func TestBadText(t *testing.T) {
	b, _ := board.New(9, 9)
	for _, vertex := range []string{"", "A", "I5", "K5", "A0", "A10", "A-1", "A+1", "5A", "é1"} {
		if p, err := b.ParseVertex(vertex); err == nil {
			t.Errorf("vertex %q was read as %v", vertex, p)
		}
	}
	for _, diagram := range []string{"", "X .\nX", "X ?", ".........................."} {
		if _, err := board.Parse(diagram); err == nil {
			t.Errorf("diagram %q was read", diagram)
		}
	}
	for _, text := range []string{`["zz"]`, `["a"]`, `["pass"]`, `[3]`} {
		if err := json.Unmarshal([]byte(text), new(board.Set)); err == nil {
			t.Errorf("set %s was read", text)
		}
	}
}

// The counts are Tromp and Farnebäck's. 4×4 is slow, so it runs only as a benchmark.
func TestLegalPositionCounts(t *testing.T) {
	for size, want := range map[[2]int]int{{2, 2}: 57, {2, 3}: 489, {3, 3}: 12_675, {3, 4}: 321_689} {
		if got := legalPositions(size[0], size[1]); got != want {
			t.Errorf("%v has %d legal positions, want %d", size, got, want)
		}
	}
}

func BenchmarkLegalPositions4x4(b *testing.B) {
	for b.Loop() {
		if got := legalPositions(4, 4); got != 24_318_165 {
			b.Fatalf("4×4 has %d legal positions", got)
		}
	}
}

// legalPositions fills the board point by point. A chain without liberties
// stays so, whatever stands on the points that are still free.
func legalPositions(width, height int) int {
	b, _ := board.New(width, height)
	var fill func(i int) int
	fill = func(i int) int {
		if i == b.Area() {
			return 1
		}
		p, count := b.Point(i), fill(i+1)
		around := p.Neighbors()
	colors:
		for _, color := range []board.Color{board.Black, board.White} {
			b.Set(p, color)
			for _, q := range append(around[:], p) {
				if (b.At(q) == board.Black || b.At(q) == board.White) && b.CountLiberties(q, 1) == 0 {
					continue colors
				}
			}
			count += fill(i + 1)
		}
		b.Set(p, board.Empty)
		return count
	}
	return fill(0)
}

func TestKo(t *testing.T) {
	for diagram, want := range map[string]board.Point{
		"XO.O\n.XO.": board.At(1, 0),
		"XO..\n.XO.": board.Pass, // the stone has a second liberty
		"XO.X\n.XOO": board.Pass, // it has a friend
		".O.O\n..O.": board.Pass, // it is suicide
	} {
		b, p := board.MustParse(diagram), board.At(2, 0)
		removed, _ := b.Play(board.Move{Color: board.Black, Point: p})
		if got := b.Ko(p, removed); got != want {
			t.Errorf("%s\ngives %v, want %v", diagram, got, want)
		}
	}
}

func TestLineCountsFromTheNearestEdge(t *testing.T) {
	b, _ := board.New(7, 5)
	for p, want := range map[board.Point]int{board.At(0, 2): 1, board.At(3, 4): 1, board.At(5, 2): 2, board.At(3, 2): 3} {
		if got := b.Line(p); got != want {
			t.Errorf("%v is on line %d, want %d", p, got, want)
		}
	}
}
