package puzzle

import (
	"cmp"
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
)

const day = 24 * time.Hour

// intervals are the waits before a failed puzzle comes back. Each success
// moves on to the next, and one after the last ends the repeats.
var intervals = []time.Duration{10 * time.Minute, day, 3 * day, 7 * day, 21 * day}

// Progress is one player's history with the puzzles.
type Progress struct {
	// Rating is an Elo rating against the puzzles' own.
	Rating int `json:"rating"`
	// Cards holds, by ID, each puzzle that has been tried.
	Cards map[string]Card `json:"cards"`
	// Open is the puzzle that has been set and not yet solved or failed, and Last the one before.
	Open string `json:"open,omitempty"`
	Last string `json:"last,omitempty"`
}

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

// NewProgress returns a beginner's progress.
func NewProgress() Progress { return Progress{Rating: firstRating, Cards: map[string]Card{}} }

// Next opens a puzzle and returns its ID, or "" if there is none to choose
// from. A puzzle already open stays so. Otherwise the first choice is a failed
// one that is due, then one of the player's own, then a new one near their level.
func (p *Progress) Next(builtin, own Collection, now time.Time, random *rand.Rand) string {
	all := Collection{}
	maps.Copy(all, builtin)
	maps.Copy(all, own)
	if _, ok := all[p.Open]; ok {
		return p.Open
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
	switch {
	case len(due) > 0:
		p.Open = slices.MinFunc(due, func(a, b string) int { return p.Cards[a].Due.Compare(p.Cards[b].Due) })
	case len(ownNew) > 0:
		p.Open = p.draw(all, ownNew, random)
	case len(fresh) > 0:
		p.Open = p.draw(all, fresh, random)
	case len(seen) > 0:
		p.Open = p.draw(all, seen, random)
	default:
		return ""
	}
	return p.Open
}

// draw picks one of the puzzles nearest the player's level, leaning away from the last one's theme.
func (p *Progress) draw(all Collection, ids []string, random *rand.Rand) string {
	distance := make(map[string]int, len(ids))
	for _, id := range ids {
		gap := all[id].Rating - (p.Rating - ease)
		if distance[id] = max(gap, -gap); all[id].Theme == all[p.Last].Theme {
			distance[id] += ease
		}
	}
	slices.SortStableFunc(ids, func(a, b string) int { return cmp.Compare(distance[a], distance[b]) })
	return ids[random.IntN(min(choices, len(ids)))]
}

// Record notes how the open puzzle went; further tries at it, like tries at
// any other, change nothing. Only a puzzle's first showing moves the rating.
func (p *Progress) Record(id string, rating int, solved bool, now time.Time) {
	if id != p.Open {
		return
	}
	p.Open, p.Last = "", id
	card, tried := p.Cards[id]
	if !tried {
		p.Rating = max(0, p.Rating+p.gain(rating, solved))
	}
	switch {
	case !solved:
		card = Card{Due: now.Add(intervals[0])}
	case card.IsDue(now) && card.Step+1 < len(intervals):
		card = Card{Due: now.Add(intervals[card.Step+1]), Step: card.Step + 1}
	case card.IsDue(now):
		card = Card{}
	}
	card.Solved = solved
	p.Cards[id] = card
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
