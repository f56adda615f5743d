package arena

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"

	"tengen/board"
	"tengen/game"
)

// A job is one game to play. It depends on nothing but its two entrants and the
// settings, so adding or changing a third entrant leaves it as it was.
type job struct {
	black, white Entrant
	pair         int
	round        int // within the pair, in which no entrant has two opponents
	opening      []board.Point
	seed         uint64
	again        bool // the second game of a pair that keeps its colours
}

func (j job) key() string {
	return fmt.Sprintf("%016x", digest(j.seed, fmt.Sprint(j.opening), j.black.Version, j.white.Version))
}

func (j job) file() string {
	name := fmt.Sprintf("%s.vs.%s.%d", Slug(j.black.Name), Slug(j.white.Name), j.pair)
	if j.again {
		name += "b"
	}
	return name + ".sgf"
}

// Games returns how many games the whole contest has.
func (c *Contest) Games() int { return len(c.Entrants) * (len(c.Entrants) - 1) * c.Pairs }

// ID is a short name for the entrants and settings, whatever the number of games.
func (c *Contest) ID() string {
	id := c.settings()
	for _, entrant := range c.Entrants {
		id = digest(id, entrant.Name, entrant.Version)
	}
	return fmt.Sprintf("%06x", id>>40)
}

func (c *Contest) settings() uint64 {
	s, r := c.Setup, c.Setup.Rules
	settings := digest(s.Board.String(), s.First, s.Komi, s.Handicap,
		r.Ko, r.Scoring, r.Suicide, r.NoPassing, r.CaptureGoal, c.OpeningMoves, c.Seed, c.JudgeName)
	if c.FirstPlays == board.Empty && !c.EqualTime {
		return settings // as in the journals that were written before these two
	}
	return digest(settings, c.FirstPlays, c.EqualTime)
}

// schedule lists the games round by round, each beside its twin, so that all
// have played about as many whenever the contest is interrupted.
func (c *Contest) schedule() ([]job, error) {
	start, err := game.New(c.Setup)
	if err != nil {
		return nil, err
	}
	settings := c.settings()
	var jobs []job
	for i, a := range c.Entrants {
		for gap, b := range c.Entrants[i+1:] {
			round := (2*i + 1 + gap) % len(c.Entrants) // the sum of their places
			if a.Name == b.Name {
				return nil, fmt.Errorf("two entrants are called %q: rename one", a.Name)
			}
			// Each pairing of a tournament has openings of its own. Those of a
			// match come from the seed alone, so that matches can be compared.
			var pairing uint64
			if len(c.Entrants) > 2 {
				pairing = digest(min(a.Name, b.Name), max(a.Name, b.Name))
			}
			book := openingBook{start, rand.New(rand.NewPCG(c.Seed, pairing)), map[uint64]bool{}}
			for pair := 1; pair <= c.Pairs; pair++ {
				opening, err := book.next(c.OpeningMoves)
				if err != nil {
					return nil, err
				}
				first := job{a, b, pair, round, opening, digest(settings, pair, a.Name, b.Name), false}
				second := job{b, a, pair, round, opening, digest(settings, pair, b.Name, a.Name), false}
				switch c.FirstPlays {
				case board.Black:
					second.black, second.white, second.again = a, b, true
				case board.White:
					first.black, first.white, second.again = b, a, true
				}
				jobs = append(jobs, first, second)
			}
		}
	}
	slices.SortStableFunc(jobs, func(a, b job) int { return cmp.Or(a.pair-b.pair, a.round-b.round) })
	return jobs, nil
}

// An openingBook deals random openings, and repeats one only when few are left.
type openingBook struct {
	game   *game.Game
	random *rand.Rand
	dealt  map[uint64]bool
}

func (o openingBook) next(moves int) ([]board.Point, error) {
	var opening []board.Point
	for range 20 {
		try, position := o.draw(moves)
		if len(try) < moves {
			continue
		}
		opening = try
		if !o.dealt[position] {
			o.dealt[position] = true
			break
		}
	}
	if len(opening) < moves {
		return nil, fmt.Errorf("an opening of %d moves does not fit this board: ask for fewer", moves)
	}
	return opening, nil
}

// draw plays up to so many quiet moves away from the edge, and takes them back.
func (o openingBook) draw(moves int) (opening []board.Point, position uint64) {
	g, width, height := o.game, o.game.Board().Width(), o.game.Board().Height()
	margin := 2
	if shorter := min(width, height); shorter < 9 {
		margin = shorter / 5
	}
	var points []board.Point
	for p := range g.Board().Points() {
		if g.Board().Line(p) > margin {
			points = append(points, p)
		}
	}
	for _, i := range o.random.Perm(len(points)) {
		if len(opening) == moves {
			break
		}
		if g.Play(board.Move{Color: g.ToMove(), Point: points[i]}) != nil {
			continue
		}
		if hasAtari(g.Board()) {
			g.Undo()
			continue
		}
		opening = append(opening, points[i])
	}
	position = g.Board().Hash()
	for range opening {
		g.Undo()
	}
	return opening, position
}

func hasAtari(b *board.Board) bool {
	for _, liberties := range b.Chains() {
		if liberties.Len() < 2 {
			return true
		}
	}
	return false
}

var awkward = regexp.MustCompile(`^-|[^\pL\pM\pN_-]+`)

// Slug makes a name fit for a file on any system, keeping different names apart.
func Slug(name string) string {
	safe := fmt.Sprintf("%.24s", awkward.ReplaceAllString(name, "_"))
	if safe == name {
		return name
	}
	return fmt.Sprintf("%s~%06x", safe, digest(name)>>40)
}
