package cause

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
	"tengen/internal/judge/tactics"
)

// passing is an engine that only knows what a pass leads to.
type passing Line

func (l passing) Search(context.Context, engine.Ticket, engine.Request) (search.Snapshot, error) {
	best := search.Candidate{Value: search.Value{Lead: l.Lead}}
	return search.Snapshot{Mover: board.Black, Value: search.Value{Ownership: l.Ownership}, Candidates: []search.Candidate{best}}, nil
}

func (passing) Think(_ context.Context, _ engine.Ticket, work func(func())) error {
	work(tactics.NoPause)
	return nil
}

type readingCase struct {
	diagram, played, better string
	// stones are Black's with the better move, and White's with the other or a pass.
	stones string
	loss   float64
	want   string
}

func readingCases() []readingCase {
	const (
		open     = " ......... ......... ......... ......... ........."
		ladder   = "......... ..X...... .XO...... .X......." + open
		running  = "......... ..O...... .OXO..... .O......." + open
		broken   = "......... ..X...... .XO...... .X....... ......... .....O... .....OO.. ......... ........."
		netted   = "......... ..XXX.... ..XO..... ..X...... ......... .....OO.. .O....O.. .O....... ........."
		double   = "......... ...X.X... ..XO.OX.. ........." + " ......... .O.....O. .O.....O. ...O.O... ........."
		snapback = ".OO..OX.. .OXOOOX.. .OXXXXX.. ........." + open
		twoEyes  = ".X.XOO... XXXXOO... OOOOOO... ........." + open
		race     = ".O.XO.X.. .O.XOXX.. .O.XO.X.. .OOOXXX.." + open
	)
	swap := strings.NewReplacer("X", "O", "O", "X").Replace
	return []readingCase{
		{ladder, "H2", "D7", "C7", 3, MissedLadder},
		{swap(ladder), "H8", "D7", "C7", 3, AllowedLadder},
		{netted, "H8", "E6", "D7", 3, MissedNet},
		{swap(netted), "H8", "E6", "D7", 3, AllowedNet},
		{double, "H2", "E7", "D7 F7", 3, MissedDoubleAtari},
		{swap(double), "H2 E7", "E7", "D7 F7", 3, AllowedDoubleAtari},
		{snapback, "H2", "D9", "F9 D8 E8 F8", 8, MissedSnapback},
		{swap(snapback), "H2", "D9", "F9 D8 E8 F8", 8, AllowedSnapback},
		{twoEyes, "A9", "H2", "B9 D9 A8 B8 C8 D8", 10, SelfAtari},
		{strings.Replace(twoEyes, "XXXXO", "XXXX.", 1), "A9", "H2", "B9 D9 A8 B8 C8 D8", 10, LetDie},
		{race, "C8", "F9", "D9 D8 D7", 10, ShortOfLiberties},
		{running, "C6", "G3", "C6", 10, RanLadder},
		{broken, "D7", "G7", "C7", 10, ChasedLadder},
		// No ladder is blamed for a loss of several moves' worth, which a pass would have had too.
		{running, "C6", "H2", "C6", 40, LargerMove},
		{broken, "D7", "H3", "C7", 40, LargerMove},
	}
}

func TestReadingNamesTheMeans(t *testing.T) {
	for _, c := range readingCases() {
		played := strings.Fields(c.played)
		m := mistakeOf(t, "komi 7 last pass played "+played[0]+" better "+c.better, strings.ReplaceAll(c.diagram, " ", "\n"))
		b := m.Game.Board()
		for _, vertex := range played[1:] {
			reply, _ := b.ParseVertex(vertex)
			m.Played.Moves = append(m.Played.Moves, reply)
		}
		m.Better.Lead, m.Better.Ownership, m.Played.Ownership = c.loss, make([]float32, b.Area()), make([]float32, b.Area())
		for p := range b.Stones(board.Empty).All() {
			m.Better.Ownership[b.Index(p)] = float32(c.loss) / float32(b.Area())
		}
		for _, vertex := range strings.Fields(c.stones) {
			p, _ := b.ParseVertex(vertex)
			m.Better.Ownership[b.Index(p)], m.Played.Ownership[b.Index(p)] = 1, -1
		}
		got, err := Explain(t.Context(), passing(m.Played), engine.Ticket{}, m, Full)
		if err != nil || got == nil {
			t.Errorf("want %s: got no cause, %v", c.want, err)
			continue
		}
		if got.Code != c.want || got.Proven != (c.want != LargerMove) {
			t.Errorf("want %s: got %s, proven %t, by %v", c.want, got.Code, got.Proven, got.Line)
		}
		checkShown(t, m, got)
	}
}

func TestAnyLinesGiveACauseThatCanBeShown(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// playOn plays some legal moves, now and then a pass, and gives each chain and space a random owner.
	playOn := func(g *game.Game, moves int) (line Line) {
		b := g.Board()
		for len(line.Moves) < moves {
			if p := b.Point(random.IntN(b.Area() + 1)); g.Play(board.Move{Color: g.ToMove(), Point: p}) == nil {
				line.Moves = append(line.Moves, p)
			}
		}
		owners := map[board.Set]float32{}
		for p := range g.Board().Points() {
			region, _ := g.Board().Region(p)
			if owners[region] == 0 {
				owners[region] = float32(2*random.IntN(2) - 1)
			}
			line.Ownership = append(line.Ownership, owners[region])
		}
		return line
	}
	codes := map[string]bool{}
	for range 200 {
		b, _ := board.New(5+random.IntN(3), 5+random.IntN(3))
		g, _ := game.New(game.Setup{Board: b, First: board.Black})
		playOn(g, random.IntN(b.Area()))
		m := Mistake{g, g.ToMove(), playOn(g.Clone(), 1+random.IntN(7)), playOn(g.Clone(), 1+random.IntN(7))}
		m.Better.Lead = m.Color.Sign() * 20 * random.Float64()
		c, err := Explain(t.Context(), passing(m.Played), engine.Ticket{}, m, Quick)
		if err != nil {
			t.Fatal(err)
		}
		if c != nil {
			codes[c.Code] = true
			checkShown(t, m, c)
		}
	}
	if len(codes) < 15 {
		t.Errorf("too few rules were tried: %v", codes)
	}
}
