package review

import (
	"fmt"

	"tengen/game"
)

// rulesKey is the rules' part of a review's key, which is stored. It names the
// compensation and the way of ending only where they are not the Chinese ones.
func rulesKey(g *game.Game) string {
	r := g.Rules()
	key := fmt.Sprintf("{%d %v %t %t %d}", r.Ko, r.Scoring, r.Suicide, r.NoPassing, r.CaptureGoal)
	if r.AllStonesLive || r.Scoring == game.Area && g.Compensation() != g.Setup().Handicap {
		key += fmt.Sprint(g.Compensation(), r.AllStonesLive)
	}
	return key
}

// optionsKey is the options' part, likewise.
func optionsKey(o Options) string {
	key := fmt.Sprintf("{%d %v %d}", o.Level, o.Hints, o.Visits)
	if o.Given > 0 {
		key += fmt.Sprint(o.Given)
	}
	return key
}
