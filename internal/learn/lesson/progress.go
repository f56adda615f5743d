package lesson

import (
	"slices"

	"tengen/internal/engine/human"
)

// Place is where a learner is in the course.
type Place struct {
	Lesson string `json:"lesson"`
	Step   string `json:"step"`
	// Path says that the learner follows the marked path, and skips the practice.
	Path bool `json:"path"`
}

// Key names the step, whichever way it was reached.
func (p Place) Key() string { return p.Lesson + "/" + p.Step }

// IsBehind reports whether a player of that rank has no need of a stage. The last is left to everyone.
func (c Course) IsBehind(stage Stage, rank human.Rank) bool {
	return stage.Rank <= rank && stage != c[len(c)-1].Stage
}

// Continue returns the first step, from the last one visited onwards, that is
// not done. A newcomer starts on the path, and one who has reached its end goes
// on to the next steps, and last to whatever was left out. The offer of a game
// is no task: it is passed over once the learner has gone on beyond it. Continue
// returns false when every task is done.
func (c Course) Continue(last Place, done func(key string) bool) (Place, bool) {
	var places []Place
	offers := map[Place]bool{}
	for _, l := range c {
		for _, h := range l.Headings {
			place := Place{l.ID, h.ID, h.Path}
			if places = append(places, place); h.Input == StartGame {
				offers[place] = true
			}
		}
	}
	from := slices.IndexFunc(places, func(p Place) bool { return p.Key() == last.Key() })
	if from < 0 {
		from, last.Path = 0, true
	}
	if !slices.ContainsFunc(places, func(p Place) bool { return !offers[p] && !done(p.Key()) }) {
		return Place{}, false
	}
	for i := range places {
		at, wrapped := (from+i)%len(places), from+i >= len(places)
		p, passed := places[at], at+1 < len(places) && done(places[at+1].Key())
		following := last.Path && !wrapped && c.Lesson(p.Lesson).Stage.IsBasics()
		declined := offers[p] && (wrapped || passed)
		if !done(p.Key()) && !declined && (p.Path || !following) {
			p.Path = following
			return p, true
		}
	}
	return Place{}, false
}
