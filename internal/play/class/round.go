package class

import (
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/fault"
	"tengen/internal/store/saved"
)

// Computer stands for a pupil's id in the match of an odd one.
const Computer = "computer"

// Method says how a round is paired.
type Method string

// The ways to pair. The first two avoid repeats.
const (
	AtRandom   Method = "random"
	ByStrength Method = "strength" // by the class's results so far, with handicaps
	ByHand     Method = "hand"
)

var methods = []Method{AtRandom, ByStrength, ByHand}

// Round is one game for each pupil.
type Round struct {
	Settings saved.Settings `json:"settings"`
	Method   Method         `json:"method"`
	// Level is the computer's.
	Level   int     `json:"level"`
	Matches []Match `json:"matches"`
}

// MatchResult is how a match ended.
type MatchResult string

// The results.
const (
	Unplayed MatchResult = "none"
	BlackWon MatchResult = "black"
	WhiteWon MatchResult = "white"
	Drawn    MatchResult = "draw"
)

var results = []MatchResult{Unplayed, BlackWon, WhiteWon, Drawn}

// Match is two players of a round.
type Match struct {
	Black    string `json:"black"`
	White    string `json:"white"`
	Handicap int    `json:"handicap,omitzero"`
	// Game is set once they have begun on a device.
	Game   string      `json:"game,omitempty"`
	Result MatchResult `json:"result"`
	// Entered says that the result is the teacher's word, whatever the game says.
	Entered bool `json:"entered,omitzero"`
}

// ErrNoMatch refuses a pupil who has none in the round.
var ErrNoMatch = fault.New(fault.WrongPhase, "that pupil has no game in the present round")

// Has reports whether the pupil plays in it.
func (m Match) Has(id string) bool { return m.Black == id || m.White == id }

// Opponent returns the other player.
func (m Match) Opponent(id string) string {
	if m.Black == id {
		return m.White
	}
	return m.Black
}

// Follow takes over the result of the match's game, which is nil until that is over.
func (m *Match) Follow(result *game.Result) {
	switch {
	case m.Entered:
	case result == nil:
		m.Result = Unplayed
	case result.Winner == board.Empty:
		m.Result = Drawn
	default:
		m.Result = MatchResult(result.Winner.String())
	}
}

// Enter sets the result by hand. Unplayed leaves it to the game again.
func (m *Match) Enter(result MatchResult) error {
	if !slices.Contains(results, result) {
		return fault.New(fault.Malformed, "a result is none, black, white or draw")
	}
	m.Result, m.Entered = result, result != Unplayed
	return nil
}

// Latest returns the latest round, or nil. The results of the earlier ones no longer change.
func (c *Class) Latest() *Round {
	if len(c.Rounds) == 0 {
		return nil
	}
	return &c.Rounds[len(c.Rounds)-1]
}

// MatchOf returns a pupil's last match in the latest round, or nil.
func (c *Class) MatchOf(id string) *Match {
	if round := c.Latest(); round != nil {
		for i, m := range slices.Backward(round.Matches) {
			if m.Has(id) {
				return &round.Matches[i]
			}
		}
	}
	return nil
}

// BeginRound pairs those who are here, and sets the class to play.
func (c *Class) BeginRound(round Round) error {
	if !slices.Contains(methods, round.Method) {
		return fault.New(fault.Malformed, "the method is random, strength or hand")
	}
	// A round that no one has played was a slip, and gives way.
	if latest := c.Latest(); latest != nil && !slices.ContainsFunc(latest.Matches, Match.isBegun) {
		c.Rounds = c.Rounds[:len(c.Rounds)-1]
	}
	if len(c.Rounds) == MaxRounds {
		return tooMany("rounds", MaxRounds)
	}
	round.Matches = nil
	if round.Method != ByHand {
		round.Matches = c.pairAll(round)
	}
	c.Rounds = append(c.Rounds, round)
	c.Set(Activity{Kind: Games})
	return nil
}

func (m Match) isBegun() bool { return m.Game != "" || m.Result != Unplayed }

// Pair makes a match by hand. An unfinished one of either player gives way to it.
func (c *Class) Pair(black, white string, handicap int) error {
	round, isPlayer := c.Latest(), func(id string) bool { return id == Computer || c.Pupil(id) != nil }
	switch {
	case round == nil:
		return ErrNoMatch
	case !isPlayer(black) || !isPlayer(white):
		return ErrNoPupil
	case len(round.Matches) >= maxMatches:
		return tooMany("games in a round", maxMatches)
	}
	if err := checkMatch(round.Settings, black, white, handicap); err != nil {
		return err
	}
	left := []string{c.leave(black), c.leave(white)}
	round.Matches = append(round.Matches, Match{Black: black, White: white, Handicap: handicap, Result: Unplayed})
	for _, id := range []string{black, white} {
		if p := c.Pupil(id); p != nil {
			p.Absent = false
		}
	}
	for _, id := range left {
		c.seat(id)
	}
	return nil
}

func checkMatch(s saved.Settings, black, white string, handicap int) error {
	if black == white || handicap < 0 || handicap == 1 || handicap > maxHandicap(s) {
		return fault.New(fault.BadSettings, "a match has two players, and 0 or 2 to %d stones", maxHandicap(s))
	}
	return nil
}

// GameIDs returns the ids of those in all the rounds' matches.
func (c *Class) GameIDs() map[string]bool {
	games := map[string]bool{}
	for _, round := range c.Rounds {
		for _, m := range round.Matches {
			games[m.Game] = true
		}
	}
	delete(games, "")
	return games
}

// leave drops a pupil's unfinished match, and returns who is left without an opponent, if anyone.
func (c *Class) leave(id string) (opponent string) {
	m := c.MatchOf(id)
	if id == Computer || m == nil || m.Result != Unplayed {
		return ""
	}
	dropped, round := *m, c.Latest()
	round.Matches = slices.DeleteFunc(round.Matches, func(other Match) bool { return other == dropped })
	return dropped.Opponent(id)
}

func (c *Class) unseat(id string) {
	if c.Activity.Kind == Games {
		c.seat(c.leave(id))
	}
}

// seat gives a pupil who has no match the place of a computer that has not begun, or else the computer.
func (c *Class) seat(id string) {
	round, pupil := c.Latest(), c.Pupil(id)
	if c.Activity.Kind != Games || round.Method == ByHand || pupil == nil || pupil.Absent || c.MatchOf(id) != nil {
		return
	}
	record := c.record()
	if i := slices.IndexFunc(round.Matches, func(m Match) bool { return m.Has(Computer) && !m.isBegun() }); i >= 0 {
		round.Matches[i] = record.match(*round, round.Matches[i].Opponent(Computer), id)
	} else {
		round.Matches = append(round.Matches, record.match(*round, id, Computer))
	}
}

// SettingsOf returns those of a match's game.
func (r Round) SettingsOf(m Match) (saved.Settings, error) {
	s := r.Settings
	if s.Handicap = m.Handicap; s.Game != saved.AtariGo || m.Handicap == 0 {
		return s, nil
	}
	// Atari Go has no handicap of its own, so it starts from Go's stones.
	s.Start = saved.EmptyStart
	placed, err := s.PlaceStones()
	s.From = placed.Stones
	return s, err
}
