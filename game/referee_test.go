package game_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/gtpclient"
)

var refereeGames = flag.Int("referee-games", 8, "random games that GNU Go referees")

type referee struct {
	t      *testing.T
	client *gtpclient.Client
}

func newReferee(t *testing.T, koFlag string) referee {
	program := os.Getenv("TENGEN_GNUGO")
	if program == "" {
		t.Skip("TENGEN_GNUGO does not name GNU Go")
	}
	client, err := gtpclient.Start(program, "--mode", "gtp", "--chinese-rules", koFlag)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { client.Close() })
	return referee{t, client}
}

func (r referee) ask(format string, args ...any) string {
	reply, err := r.client.Send(r.t.Context(), format, args...)
	if err != nil {
		r.t.Fatalf("%s: %v", fmt.Sprintf(format, args...), err)
	}
	return reply
}

func (r referee) expect(g *game.Game, command string, want board.Set) {
	var got board.Set
	for vertex := range strings.FieldsSeq(r.ask("%s", command)) {
		p, _ := g.Board().ParseVertex(vertex)
		got.Add(p)
	}
	if got != want {
		r.t.Fatalf("%s: only GNU Go has %v, only we have %v, after %v\n%s", command, got.Minus(want), want.Minus(got), g.Moves(), g.Board())
	}
}

func TestGNUGoAgreesOnRandomGames(t *testing.T) {
	referees := []referee{newReferee(t, "--positional-superko"), newReferee(t, "--simple-ko")}
	for n := range *refereeGames {
		random := rand.New(rand.NewPCG(uint64(n), 3))
		r, rules := referees[0], game.Chinese()
		if n%4 == 3 {
			r, rules = referees[1], game.Japanese()
		}
		// Small boards repeat positions often.
		size := []int{2, 3, 3, 4, 5, 5, 7, 9, 9, 13, 19}[random.IntN(11)]
		g := empty(t, size, size, rules)
		r.ask("boardsize %d", size)
		r.ask("clear_board")
		for g.Passes() < 2 && g.Len() < min(450, 40+3*size*size) {
			var legal board.Set
			for p := range g.Board().Points() {
				if g.Legal(board.Move{Color: g.ToMove(), Point: p}) {
					legal.Add(p)
				}
			}
			r.expect(g, "all_legal "+g.ToMove().String(), legal)
			m := board.Move{Color: g.ToMove()}
			if !legal.IsZero() {
				m.Point = legal.Points()[random.IntN(legal.Len())]
			}
			if err := g.Play(m); err != nil {
				t.Fatal(err)
			}
			r.ask("play %v %s", m.Color, g.Board().Vertex(m.Point))
			r.expect(g, "list_stones "+g.ToMove().String(), g.Board().Stones(g.ToMove()))
			if got := r.ask("captures %v", m.Color); got != fmt.Sprint(g.Prisoners(m.Color)) {
				t.Fatalf("GNU Go counts %s captures, we %d", got, g.Prisoners(m.Color))
			}
		}
	}
}

func TestGNUGoAgreesOnHandicapPoints(t *testing.T) {
	r := newReferee(t, "--simple-ko")
	for _, size := range []int{9, 13, 19} {
		for stones := 2; stones <= 9; stones++ {
			setup, err := game.Standard(size, stones, game.Chinese())
			if err != nil {
				t.Fatal(err)
			}
			r.ask("boardsize %d", size)
			r.expect(start(t, setup), fmt.Sprint("fixed_handicap ", stones), setup.Board.Stones(board.Black))
		}
	}
}
