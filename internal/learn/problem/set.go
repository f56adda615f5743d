package problem

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"tengen/internal/fault"
	"tengen/internal/learn/puzzle"
	"tengen/sgf"
)

// The limits. A set at them fits on one line of a backup.
const (
	MaxSets     = 200
	MaxProblems = 10_000
	MaxName     = 120 // characters
	// maxLookedAt also counts the problems of a file that are repeats, or are left out.
	maxLookedAt     = 2 * MaxProblems
	maxSetBytes     = 24 << 20
	maxProblemBytes = 256 << 10
)

// ErrTooManySets refuses one more.
var ErrTooManySets = fault.New(fault.TooManySets, "a player keeps %d problem sets at most: delete one", MaxSets).With("limit", MaxSets)

var errTooMany = fault.New(fault.SetTooLarge, "a set holds %d problems and %d MB at most: split the file", MaxProblems, maxSetBytes>>20).
	With("limit", MaxProblems).With("megabytes", maxSetBytes>>20)

// A Set is some problems in order, and how their owner is doing. It is a stored format.
type Set struct {
	// ID comes of the problems, so that a set is known again when it is opened twice, or restored.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Added is in microseconds since 1970.
	Added int64 `json:"added"`
	// Problems holds their IDs, which are also the keys of the cards.
	Problems []string     `json:"problems"`
	Cards    puzzle.Cards `json:"cards"`
}

// A Source is a problem as it is stored: its author's tree and words, under a root that holds the position.
type Source struct {
	Title string `json:"title,omitempty"`
	SGF   string `json:"sgf"`
}

// Problem reads the source.
func (s Source) Problem() (*Problem, error) {
	if len(s.SGF) > maxProblemBytes {
		return nil, errTooLarge
	}
	r, err := sgf.Reread(s.SGF)
	if err != nil {
		return nil, err
	}
	nodes := 0
	for range r.Root.All() {
		if nodes++; nodes > maxNodes+1 {
			return nil, errTooLarge
		}
	}
	return parse(r)
}

// A Whole is a set with the source of each problem, in order.
type Whole struct {
	Set
	Sources []Source `json:"sources"`
}

func idOf(problems []string) string {
	return digest(strings.Join(slices.Sorted(slices.Values(problems)), ""))
}

// Check refuses what no import leads to, such as a set from a damaged backup.
func (w *Whole) Check() error {
	if len(w.Problems) == 0 || len(w.Problems) > MaxProblems || len(w.Problems) != len(w.Sources) || w.ID != idOf(w.Problems) || w.Cards == nil {
		return errors.New("a problem set does not agree with its problems")
	}
	known := map[string]bool{}
	for i, id := range w.Problems {
		if len(id) != len(w.ID) || known[id] || utf8.RuneCountInString(w.Sources[i].Title) > MaxName {
			return fmt.Errorf("problem %d of a set has an impossible id or title", i+1)
		}
		if _, err := w.Sources[i].Problem(); err != nil {
			return err
		}
		known[id] = true
	}
	for id := range w.Cards {
		if !known[id] {
			return fmt.Errorf("a set has no problem %.20q", id)
		}
	}
	return cmp.Or(new(Set).Rename(w.Name), w.Cards.Check())
}

// Rename refuses a name that is empty or too long.
func (s *Set) Rename(name string) error {
	if name = oneLine(name); name == "" || utf8.RuneCountInString(name) > MaxName {
		return fault.New(fault.BadSetName, "a set's name has 1 to %d characters", MaxName).With("limit", MaxName)
	}
	s.Name = name
	return nil
}

func oneLine(text string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), isGap), " ")
}

// Inherit takes the cards that another set has for the same problems, as when a collection has grown.
func (s *Set) Inherit(other Set) (changed bool) {
	shared := puzzle.Cards{}
	for _, id := range s.Problems {
		if card, tried := other.Cards[id]; tried {
			shared[id] = card
		}
	}
	return s.Cards.Merge(shared)
}

// Record notes how a problem went. Solving one counts only when it is new or due, since the answer was seen before.
func (s *Set) Record(id string, solved bool, now time.Time) {
	if card, tried := s.Cards[id]; !solved || !tried || card.IsDue(now) {
		s.Cards[id] = card.After(solved, now)
	}
}

// Next returns the number, from 1, of the problem to set after another, or after 0 at the outset:
// the one longest due, or else the next that is new. With neither, it returns 0.
func (s *Set) Next(after int, now time.Time) int {
	due, fresh := 0, 0
	for i := range s.Problems {
		number := (after+i)%len(s.Problems) + 1
		switch card, tried := s.Cards[s.Problems[number-1]]; {
		case number == after:
		case !tried:
			fresh = cmp.Or(fresh, number)
		case card.IsDue(now) && (due == 0 || card.Due.Before(s.Cards[s.Problems[due-1]].Due)):
			due = number
		}
	}
	return cmp.Or(due, fresh)
}
