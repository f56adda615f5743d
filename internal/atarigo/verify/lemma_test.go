package verify

import (
	"os"
	"testing"

	plain "tengen/board"
	"tengen/game"
)

// referee knows who wins each position, by the rules of package game and exhaustive search.
type referee struct {
	*board
	known map[[2]set]bool
}

// wins reports whether the mover wins.
func (r *referee) wins(mover, other set) bool {
	key := [2]set{mover, other}
	if wins, found := r.known[key]; found {
		return wins
	}
	wins := false
	for move := range r.all.minus(mover.or(other)).each() {
		g := r.game(mover, other)
		if g.Play(plain.Move{Color: plain.Black, Point: r.at(move)}) == nil && (g.Prisoners(plain.Black) > 0 || !r.wins(other, mover.or(move))) {
			wins = true
			break
		}
	}
	r.known[key] = wins
	return wins
}

func (r *referee) at(move set) plain.Point {
	i := 0
	for point(i) != move {
		i++
	}
	return plain.At(i%r.width, i/r.width)
}

func (r *referee) game(black, white set) *game.Game {
	b, _ := plain.New(r.width, r.height)
	for stone := range black.or(white).each() {
		b.Set(r.at(stone), map[bool]plain.Color{true: plain.Black, false: plain.White}[stone.within(black)])
	}
	g, err := game.New(game.Setup{Board: b, Rules: game.AtariGo(1)})
	if err != nil {
		panic(err)
	}
	return g
}

// everyClaim returns each way to give the points to the winner, the loser, the
// free and the outside, with most as small as it can be.
func (b *board) everyClaim() []claim {
	claims := []claim{{}}
	for p := range b.all.each() {
		for _, c := range claims {
			claims = append(claims, claim{c.winner.or(p), c.loser, c.free, c.most},
				claim{c.winner, c.loser.or(p), c.free, c.most}, claim{c.winner, c.loser, c.free.or(p), c.most + 1})
		}
	}
	return claims
}

// TestLemmasOnSmallBoards tries every claim that a small board has. One is true
// if the referee finds no win for the loser in any position that fits it.
func TestLemmasOnSmallBoards(t *testing.T) {
	sizes := [][2]int{{2, 2}, {6, 1}, {3, 2}}
	if os.Getenv("TENGEN_SLOW") != "" {
		sizes = append(sizes, [2]int{8, 1}, [2]int{2, 4}, [2]int{3, 3})
	}
	for _, size := range sizes {
		r, area := &referee{newBoard(size[0], size[1]), map[[2]set]bool{}}, size[0]*size[1]
		var claims, positions, escapes []claim
		for _, c := range r.everyClaim() {
			breathes := func(stones set) bool { return r.joined(r.beside(c.free).and(stones), stones) == stones }
			if c.winner.or(c.loser).or(c.free) == r.all && breathes(c.winner) && breathes(c.loser) {
				if positions = append(positions, c); r.wins(c.loser, c.winner) {
					escapes = append(escapes, c)
				}
			}
			for ; c.most <= area && r.safe(&c); c.most++ {
				claims = append(claims, c)
			}
		}
		isTrue := map[claim]bool{}
		for _, c := range claims {
			isTrue[c] = true
			for i := range escapes {
				if r.fits(&escapes[i], &c) {
					isTrue[c] = false
					break
				}
			}
		}

		// A claim that follows from true ones is true.
		accepted, refused := 0, 0
		for _, c := range claims {
			var answers []answer
			offer := func(move set) {
				for reply := range c.free.minus(move).each() {
					if next := c.withLoser(move).withWinner(reply); isTrue[next] {
						answers = append(answers, answer{reply, next})
					}
				}
			}
			offer(set{})
			for move := range c.free.each() {
				offer(move)
			}
			if r.accept(&c, answers) != nil {
				refused++
			} else if accepted++; !isTrue[c] {
				t.Fatalf("%v: the false claim %+v is accepted", size, c)
			}
		}

		// What fits a true claim is true. The claim that allows most stands for the others.
		wider, byFree := 0, map[set][]claim{}
		for _, c := range claims {
			byFree[c.free] = append(byFree[c.free], c)
		}
		for _, c := range claims {
			if roomier := (claim{c.winner, c.loser, c.free, c.most + 1}); !isTrue[c] || isTrue[roomier] {
				continue
			}
			for free, others := range byFree {
				for i := 0; c.free.within(free) && i < len(others); i++ {
					if p := &others[i]; r.fits(p, &c) {
						if wider++; !isTrue[*p] {
							t.Fatalf("%v: the false claim %+v fits the true %+v", size, *p, c)
						}
					}
				}
			}
		}
		if t.Log(size, len(positions), "positions;", accepted, "claims accepted,", refused, "refused;", wider, "fits"); min(accepted, refused, wider) == 0 {
			t.Error("that tests nothing")
		}
	}
}
