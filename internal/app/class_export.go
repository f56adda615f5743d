package app

import (
	"context"
	"fmt"
	"io"
	"strconv"

	"tengen/internal/play/class"
	"tengen/internal/spreadsheet"
)

// ClassProgress is a spreadsheet with a row for each pupil, and a column for each lesson that was set.
func (a *App) ClassProgress(ctx context.Context, owner, id string) (File, error) {
	return a.classSheet(ctx, owner, id, "progress", func(r *room, c *class.Class) [][]string {
		heading := []string{"name", "place", "wins", "draws", "losses", "puzzles_solved", "puzzles_failed"}
		for _, id := range c.Lessons {
			heading = append(heading, fmt.Sprintf("%s (of %d steps)", id, len(stepsOf(id))))
		}
		rows := [][]string{heading}
		for _, s := range c.Standings() {
			var work class.Work
			r.atDesk(s.Pupil, func(d *desk) { work = d.work })
			numbers := []int{s.Place, s.Wins, s.Draws, s.Losses, work.PuzzlesSolved, work.PuzzlesFailed}
			for _, id := range c.Lessons {
				numbers = append(numbers, stepsDone(work, id))
			}
			row := []string{c.Pupil(s.Pupil).Name}
			for _, n := range numbers {
				row = append(row, strconv.Itoa(n))
			}
			rows = append(rows, row)
		}
		return rows
	})
}

// ClassResults is a spreadsheet with a row for each match.
func (a *App) ClassResults(ctx context.Context, owner, id string) (File, error) {
	return a.classSheet(ctx, owner, id, "results", func(_ *room, c *class.Class) [][]string {
		name := func(id string) string {
			if p := c.Pupil(id); p != nil {
				return p.Name
			} else if id == class.Computer {
				return "(computer)"
			}
			return "(removed)"
		}
		rows := [][]string{{"round", "game", "size", "black", "white", "handicap", "result"}}
		for i, round := range c.Rounds {
			for _, m := range round.Matches {
				rows = append(rows, []string{
					strconv.Itoa(i + 1), string(round.Settings.Game), strconv.Itoa(round.Settings.Size),
					name(m.Black), name(m.White), strconv.Itoa(m.Handicap), string(m.Result),
				})
			}
		}
		return rows
	})
}

func (a *App) classSheet(ctx context.Context, owner, id, title string, rowsOf func(*room, *class.Class) [][]string) (File, error) {
	r, c, err := a.teachersRoom(ctx, owner, id)
	if err == nil {
		c, _, err = a.withResults(ctx, r, c, "")
	}
	if err != nil {
		return File{}, err
	}
	return File{Name: c.Name + " " + title + ".csv", Write: func(w io.Writer) error { return spreadsheet.Write(w, rowsOf(r, c)) }}, nil
}
