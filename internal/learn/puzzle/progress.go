package puzzle

import (
	"encoding/json"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"time"
)

const (
	firstRating = 450
	// choices is how many of the puzzles nearest the player's level one is drawn from.
	choices = 12
	// ease is how far below the player's rating puzzles are aimed: two in three are then solved.
	ease = 120
	// themeStep keeps the later themes from a newcomer, who may not know yet what an eye is.
	themeStep = 20
)

const day = 24 * time.Hour

// intervals are the waits before a failed puzzle comes back. Each success
// moves on to the next, and one after the last ends the repeats.
var intervals = []time.Duration{10 * time.Minute, day, 3 * day, 7 * day, 21 * day}

// Progress is one player's history with the puzzles.
type Progress struct {
	// Rating is an Elo rating against the puzzles' own.
	Rating int   `json:"rating"`
	Cards  Cards `json:"cards"`
	// Open holds the puzzles that have been set and not yet solved or failed, the
	// newest last. Tabs on different themes have one each.
	Open IDs `json:"open,omitempty"`
	// Last is the puzzle most recently solved or failed.
	Last string `json:"last,omitempty"`
}

// IDs is a list of puzzles.
type IDs []string

// UnmarshalJSON also reads a lone ID, which is what the first release stored.
func (ids *IDs) UnmarshalJSON(data []byte) error {
	var lone string
	if json.Unmarshal(data, &lone) == nil && lone != "" {
		*ids = IDs{lone}
		return nil
	}
	return json.Unmarshal(data, (*[]string)(ids))
}

// Cards holds, by ID, each puzzle or problem that has been tried.
type Cards map[string]Card

// Card is how one puzzle stands.
type Card struct {
	// Solved says that the latest try needed no help.
	Solved bool `json:"solved,omitempty"`
	// Due is when it comes back, if it does, and Step its place in the intervals.
	Due  time.Time `json:"due,omitzero"`
	Step int       `json:"step,omitempty"`
}

// IsDue reports whether the puzzle is waiting to be tried again.
func (c Card) IsDue(now time.Time) bool { return !c.Due.IsZero() && !c.Due.After(now) }

// After returns the card once it has been tried.
func (c Card) After(solved bool, now time.Time) Card {
	switch {
	case !solved:
		c = Card{Due: now.Add(intervals[0])}
	case c.IsDue(now) && c.Step+1 < len(intervals):
		c = Card{Due: now.Add(intervals[c.Step+1]), Step: c.Step + 1}
	case c.IsDue(now):
		c = Card{}
	}
	c.Solved = solved
	return c
}

// NewProgress returns a beginner's progress.
func NewProgress() Progress { return Progress{Rating: firstRating, Cards: map[string]Card{}} }

// Next opens a puzzle and returns its ID, or "" if there is none to choose
// from. A puzzle already open stays so. Otherwise the first choice is a failed
// one that is due, and then a new one near their level, in turn with the player's own.
func (p *Progress) Next(builtin, own Collection, now time.Time, random *rand.Rand) string {
	all := Collection{}
	maps.Copy(all, builtin)
	maps.Copy(all, own)
	for _, id := range slices.Backward(p.Open) {
		if _, ok := all[id]; ok {
			return id
		}
	}
	var due, ownNew, fresh, seen []string
	for _, id := range slices.Sorted(maps.Keys(all)) {
		card, tried := p.Cards[id]
		_, isOwn := own[id]
		switch {
		case card.IsDue(now):
			due = append(due, id)
		case tried && (id != p.Last || len(all) == 1):
			seen = append(seen, id)
		case !tried && isOwn:
			ownNew = append(ownNew, id)
		case !tried:
			fresh = append(fresh, id)
		}
	}
	var next string
	_, lastWasOwn := own[p.Last]
	switch {
	case len(due) > 0:
		next = slices.MinFunc(due, func(a, b string) int { return p.Cards[a].Due.Compare(p.Cards[b].Due) })
	case len(ownNew) > 0 && (!lastWasOwn || len(fresh) == 0):
		next = p.draw(all, ownNew, random)
	case len(fresh) > 0:
		next = p.draw(all, fresh, random)
	case len(seen) > 0:
		next = p.draw(all, seen, random)
	default:
		return ""
	}
	p.Open = append(p.Open, next)
	return next
}

// draw picks one of the puzzles nearest the player's level, leaning away from the last one's theme.
func (p *Progress) draw(all Collection, ids []string, random *rand.Rand) string {
	type option struct {
		id       string
		distance int
	}
	options, lastTheme := make([]option, len(ids)), all[p.Last].Theme
	for i, id := range ids {
		listing := all[id]
		gap := max(listing.Rating, lowestRating+themeStep*slices.Index(Themes, listing.Theme)) - (p.Rating - ease)
		if options[i] = (option{id, max(gap, -gap)}); listing.Theme == lastTheme {
			options[i].distance += ease
		}
	}
	// Many share a rating, and each of those has its chance.
	random.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
	slices.SortFunc(options, func(a, b option) int { return a.distance - b.distance })
	return options[random.IntN(min(choices, len(options)))].id
}

// Record notes how an open puzzle went, and returns the change in the rating.
// Further tries at it, like tries at any other, change nothing. Only a puzzle's
// first showing moves the rating.
func (p *Progress) Record(id string, rating int, solved bool, now time.Time) (change int) {
	i := slices.Index(p.Open, id)
	if i < 0 {
		return 0
	}
	p.Open, p.Last = slices.Delete(p.Open, i, i+1), id
	card, tried := p.Cards[id]
	if !tried {
		change = max(-p.Rating, p.gain(rating, solved))
		p.Rating += change
	}
	p.Cards[id] = card.After(solved, now)
	return change
}

// gain is Elo's rule, with large steps at first so that a strong player soon leaves the easy puzzles.
func (p *Progress) gain(rating int, solved bool) int {
	step := max(40, 200-8*float64(len(p.Cards)))
	surprise := -1 / (1 + math.Pow(10, float64(rating-p.Rating)/400))
	if solved {
		surprise++
	}
	return int(math.Round(step * surprise))
}
