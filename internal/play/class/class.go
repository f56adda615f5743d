// Package class holds a teacher's class: its pupils, what they are set, and their rounds of games.
// It stores nothing and plays nothing. The JSON names here are a stored format.
//
// Start with [Class]. names.go reads a pasted list, and pairing.go makes a round.
package class

import (
	"crypto/rand"
	"fmt"
	random "math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"tengen/internal/fault"
)

// The limits of a class.
const (
	MaxPupils     = 200
	MaxRounds     = 500
	MaxNameLength = 60
	maxMatches    = 2 * MaxPupils // of those made by hand, in a round
)

// A picture code is CodeLength digits, each of which stands for one of nine pictures.
const (
	CodeLength = 3
	pictures   = 9
)

// ErrNoPupil refuses an id that the class does not have.
var ErrNoPupil = fault.New(fault.NotFound, "the class has no such pupil")

// Class is all that is kept of one, apart from its games and its pupils' work.
type Class struct {
	// ID is in the link that pupils scan.
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Pupils   []Pupil  `json:"pupils"`
	Activity Activity `json:"activity"`
	Rounds   []Round  `json:"rounds"`
	// Lessons are those that have ever been set.
	Lessons []string `json:"lessons"`
}

// Pupil is a name on the class's list.
type Pupil struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Code string `json:"code"`
	// Salt goes into the pass of each device that the pupil enters on, so a new one shuts them all out.
	Salt   string `json:"salt"`
	Absent bool   `json:"absent,omitzero"`
}

// ActivityKind says what a class does.
type ActivityKind string

// What a class can be set.
const (
	Free    ActivityKind = "free" // whatever each pupil likes
	Lesson  ActivityKind = "lesson"
	Puzzles ActivityKind = "puzzles"
	Games   ActivityKind = "games" // the latest round
)

// Activity is what a class does now.
type Activity struct {
	Kind   ActivityKind `json:"kind"`
	Lesson string       `json:"lesson,omitempty"`
	// Theme is the puzzles'. Without one, any will do.
	Theme string `json:"theme,omitempty"`
	// Number counts the activities set so far, so that a page can tell a new one.
	Number int `json:"number"`
}

// New returns a class with no pupils.
func New(name string) (*Class, error) {
	c := &Class{ID: rand.Text()[:8], Activity: Activity{Kind: Free}}
	return c, c.SetName(name)
}

// Clone returns a copy that can be changed.
func (c *Class) Clone() *Class {
	copied := *c
	copied.Pupils, copied.Lessons, copied.Rounds = slices.Clone(c.Pupils), slices.Clone(c.Lessons), slices.Clone(c.Rounds)
	for i := range copied.Rounds {
		copied.Rounds[i].Matches = slices.Clone(copied.Rounds[i].Matches)
	}
	return &copied
}

// SetName names the class.
func (c *Class) SetName(name string) (err error) {
	c.Name, err = tidy(name)
	return err
}

// Set gives the class something else to do.
func (c *Class) Set(activity Activity) {
	activity.Number = c.Activity.Number + 1
	if c.Activity = activity; activity.Kind == Lesson && !slices.Contains(c.Lessons, activity.Lesson) {
		c.Lessons = append(c.Lessons, activity.Lesson)
	}
	for _, p := range c.Pupils {
		c.seat(p.ID) // who came since the round was left
	}
}

// Pupil returns nil for an id that the class does not have.
func (c *Class) Pupil(id string) *Pupil {
	if i := slices.IndexFunc(c.Pupils, func(p Pupil) bool { return p.ID == id }); i >= 0 {
		return &c.Pupils[i]
	}
	return nil
}

func (c *Class) hasName(name string) bool {
	return slices.ContainsFunc(c.Pupils, func(p Pupil) bool { return strings.EqualFold(p.Name, name) })
}

// Enrol adds the names in a typed or pasted list. Those that the class has are passed over, so a whole
// list can be pasted again. A name that comes twice is two pupils, and the second gets a number.
func (c *Class) Enrol(list string) error {
	names, err := readNames(list)
	if err != nil {
		return err
	}
	times := map[string]int{}
	for _, name := range names {
		folded := strings.ToLower(name)
		if times[folded]++; times[folded] > 1 {
			name = fmt.Sprintf("%s %d", name, times[folded])
		}
		if c.hasName(name) {
			continue
		}
		if len(c.Pupils) == MaxPupils {
			return tooMany("pupils", MaxPupils)
		}
		pupil := Pupil{ID: rand.Text()[:8], Name: name}
		c.NewCode(&pupil)
		c.Pupils = append(c.Pupils, pupil)
		c.seat(pupil.ID)
	}
	return nil
}

func tooMany(what string, limit int) error {
	return fault.New(fault.ClassFull, "a class has %d %s at most: make another class", limit, what).With("limit", limit)
}

// Rename changes a pupil's name.
func (c *Class) Rename(p *Pupil, name string) error {
	name, err := tidy(name)
	if err == nil && !strings.EqualFold(name, p.Name) && c.hasName(name) {
		err = fault.New(fault.NameTaken, "the class already has a pupil called %s", name).With("name", name)
	}
	if err == nil {
		p.Name = name
	}
	return err
}

// Free shuts out every device that came in under the name.
func (p *Pupil) Free() { p.Salt = rand.Text()[:8] }

// NewCode frees a pupil's name, and gives it three different pictures that no one has.
func (c *Class) NewCode(p *Pupil) {
	p.Free()
	for {
		var code string
		for _, picture := range random.Perm(pictures)[:CodeLength] {
			code += strconv.Itoa(picture)
		}
		if !slices.ContainsFunc(c.Pupils, func(other Pupil) bool { return other.Code == code }) {
			p.Code = code
			return
		}
	}
}

// Attend says whether a pupil is here. One who comes or goes in mid-round is fitted in or taken out.
func (c *Class) Attend(p *Pupil, present bool) {
	if p.Absent = !present; present {
		c.seat(p.ID)
	} else {
		c.unseat(p.ID)
	}
}

// Remove takes a pupil off the list, and drops the games that they were in. Their opponents keep the results.
func (c *Class) Remove(p *Pupil) {
	id := p.ID
	for _, round := range c.Rounds {
		for i, m := range round.Matches {
			if m.Has(id) {
				round.Matches[i].Game = ""
			}
		}
	}
	c.Attend(p, false)
	c.Pupils = slices.DeleteFunc(c.Pupils, func(p Pupil) bool { return p.ID == id })
}
