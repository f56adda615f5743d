package class

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
)

// Copy returns the class as a backup holds it: with its results but not its games, and with no device let in.
func (c *Class) Copy() *Class {
	c = c.Clone()
	c.Activity = Activity{Kind: Free}
	for i := range c.Pupils {
		c.Pupils[i].Salt = ""
	}
	for _, round := range c.Rounds {
		for i := range round.Matches {
			round.Matches[i].Game = ""
		}
	}
	return c
}

// Check is for a class that comes from a file. It leaves the rounds' settings to the caller.
func (c *Class) Check() error {
	isID, isCode := regexp.MustCompile(`^[A-Z2-7]{8}$`).MatchString, regexp.MustCompile(`^[0-8]{3}$`).MatchString
	if _, err := tidy(c.Name); err != nil || !isID(c.ID) || len(c.Pupils) > MaxPupils || len(c.Rounds) > MaxRounds {
		return errors.New("a class has a bad id or name, or is too large")
	}
	for i, p := range c.Pupils {
		if _, err := tidy(p.Name); err != nil || !isID(p.ID) || !isCode(p.Code) || c.Pupil(p.ID) != &c.Pupils[i] {
			return fmt.Errorf("pupil %d of %s has a bad id, name or code", i+1, c.Name)
		}
	}
	for i, round := range c.Rounds {
		isBad := func(m Match) bool {
			return !slices.Contains(results, m.Result) || checkMatch(round.Settings, m.Black, m.White, m.Handicap) != nil
		}
		if !slices.Contains(methods, round.Method) || slices.ContainsFunc(round.Matches, isBad) {
			return fmt.Errorf("round %d of %s is impossible", i+1, c.Name)
		}
	}
	return nil
}
