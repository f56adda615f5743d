package class

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"tengen/internal/store/saved"
)

// Strength is on the Elo scale. A class has few games, so each moves it far.
const (
	strengthStep = 120
	// stoneWorth is a guess, which the next results correct: a handicap counts in a game's expected result.
	stoneWorth = 150
	// repeatCost outweighs any difference in strength.
	repeatCost = 1e6
)

// Standing is a pupil's results in all rounds.
type Standing struct {
	Pupil string `json:"pupil"`
	// Place is by wins, with a draw as half of one. Equals have the same.
	Place  int `json:"place"`
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// record is what the rounds so far add up to.
type record struct {
	standings map[string]Standing
	strength  map[string]float64
	blacks    map[string]int // how often more than White
	met       map[[2]string]int
}

func (c *Class) record() record {
	r := record{map[string]Standing{}, map[string]float64{}, map[string]int{}, map[[2]string]int{}}
	for _, round := range c.Rounds {
		for _, m := range round.Matches {
			r.add(m)
		}
	}
	return r
}

func (r record) add(m Match) {
	if m.isBegun() {
		r.met[[2]string{m.Black, m.White}]++
		r.met[[2]string{m.White, m.Black}]++
		r.blacks[m.Black]++
		r.blacks[m.White]--
	}
	black, white, score := r.standings[m.Black], r.standings[m.White], 0.5
	switch m.Result {
	case BlackWon:
		black.Wins, white.Losses, score = black.Wins+1, white.Losses+1, 1
	case WhiteWon:
		white.Wins, black.Losses, score = white.Wins+1, black.Losses+1, 0
	case Drawn:
		black.Draws, white.Draws = black.Draws+1, white.Draws+1
	default:
		return
	}
	r.standings[m.Black], r.standings[m.White] = black, white
	lead := r.strength[m.Black] - r.strength[m.White] + stoneWorth*float64(max(m.Handicap-1, 0))
	surprise := score - 1/(1+math.Pow(10, -lead/400))
	r.strength[m.Black] += strengthStep * surprise
	r.strength[m.White] -= strengthStep * surprise
}

// StandingOf is one pupil's, with no place.
func (c *Class) StandingOf(id string) Standing {
	s := c.record().standings[id]
	s.Pupil = id
	return s
}

// Standings lists the pupils, the best first.
func (c *Class) Standings() []Standing {
	r, table := c.record(), make([]Standing, len(c.Pupils))
	for i, p := range c.Pupils {
		table[i] = r.standings[p.ID]
		table[i].Pupil = p.ID
	}
	halves := func(s Standing) int { return 2*s.Wins + s.Draws }
	slices.SortStableFunc(table, func(a, b Standing) int { return cmp.Compare(halves(b), halves(a)) })
	for i, s := range table {
		table[i].Place = 1 + slices.IndexFunc(table, func(other Standing) bool { return halves(other) == halves(s) })
	}
	return table
}

// pairAll starts from neighbours in a shuffled or ranked line, and swaps partners for as long as that helps.
func (c *Class) pairAll(round Round) (matches []Match) {
	r := c.record()
	var line []string
	for _, p := range c.Pupils {
		if !p.Absent {
			line = append(line, p.ID)
		}
	}
	rand.Shuffle(len(line), func(i, j int) { line[i], line[j] = line[j], line[i] })
	if round.Method == ByStrength {
		slices.SortStableFunc(line, func(a, b string) int { return cmp.Compare(r.strength[b], r.strength[a]) })
	}
	if len(line)%2 == 1 {
		line = append(line, Computer)
	}
	cost := func(i int) float64 { return r.cost(round.Method, line[i], line[i^1]) }
	for improved := true; improved; {
		improved = false
		for i := range line {
			for j := range i &^ 1 {
				before := cost(i) + cost(j)
				if line[i], line[j] = line[j], line[i]; cost(i)+cost(j) < before-1e-6 {
					improved = true
				} else {
					line[i], line[j] = line[j], line[i]
				}
			}
		}
	}
	for pair := range slices.Chunk(line, 2) {
		matches = append(matches, r.match(round, pair[0], pair[1]))
	}
	return matches
}

func (r record) cost(method Method, a, b string) float64 {
	cost := repeatCost * float64(r.met[[2]string{a, b}])
	if method == ByStrength && a != Computer && b != Computer {
		cost += math.Abs(r.strength[a] - r.strength[b])
	}
	return cost
}

// match gives Black to a pupil against the computer, to the weaker by strength, and else to who has had it less.
func (r record) match(round Round, a, b string) Match {
	gap := 0.0
	if round.Method == ByStrength && a != Computer && b != Computer {
		gap = r.strength[b] - r.strength[a]
	}
	if a == Computer || b != Computer && cmp.Or(gap, float64(r.blacks[b]-r.blacks[a])) < 0 {
		a, b = b, a
	}
	m := Match{Black: a, White: b, Result: Unplayed}
	if stones := int(math.Abs(gap) / stoneWorth); stones > 0 {
		m.Handicap = min(1+stones, maxHandicap(round.Settings)) // the first stone is only the first move
	}
	return m
}

// maxHandicap keeps to what people use.
func maxHandicap(s saved.Settings) int {
	switch {
	case s.Size < 7:
		return 0
	case s.Game == saved.AtariGo || s.Size < 9:
		return 4
	case s.Size < 13:
		return 5
	}
	return 9
}
