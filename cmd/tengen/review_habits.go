package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/learn/habit"
	"tengen/internal/learn/review"
	"tengen/internal/learn/study"
	"tengen/internal/play/rating"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

// habitsTold is how many are given with their examples.
const habitsTold = 3

// ownGame is one that the player played a side of.
type ownGame struct {
	habit.Game
	name string
	side board.Color
	date string
}

// habitsReport is what --player prints. Its points are written as in SGF.
type habitsReport struct {
	Player string `json:"player"`
	// Rank is told from the moves.
	Rank *rating.Estimate `json:"rank"`
	habit.Report
}

// habits prints what costs --player the most over all the files.
func (c *reviewCmd) habits(ctx context.Context, e *engine.Engine) error {
	games, failures := c.ownGames()
	if len(games) == 0 {
		return errors.Join(failures, fmt.Errorf("%q played no game of %d moves or more on 9×9 or larger in these files: tengen sgf info lists the players", c.Player, 2*human.MinMoves))
	}
	var played []habit.Played
	belief := rating.Unplaced(time.Time{})
	bar := newProgressBar(len(games), printable(c.Player))
	for i, g := range games {
		tally, err := habit.Skim(ctx, e, engine.Ticket{}, g.Game, g.side)
		var signs []human.Signs
		if err == nil {
			signs, err = e.Signs(ctx, engine.Ticket{}, g.Game.Game, g.side, func(int) bool { return true })
		}
		if ctx.Err() != nil {
			_ = bar.Clear()
			return errors.New("interrupted before the review was finished")
		} else if err != nil {
			return fmt.Errorf("%s: %w", g.name, err)
		}
		if evidence, enough := human.Weigh(signs, g.Board().Area()); enough {
			belief = belief.After(rating.Game{Moves: new(rating.Evidence(evidence))})
		}
		played = append(played, habit.Played{Tally: tally, Game: g.name})
		_ = bar.Set(i + 1)
	}
	slices.Reverse(played)
	rank := belief.Estimate()
	report := habitsReport{c.Player, &rank, habit.Sum(played, len(played), rank.Rank)}
	if c.JSON {
		return errors.Join(failures, json.NewEncoder(stdout).Encode(report))
	}
	_, err := fmt.Fprint(stdout, report.text())
	return errors.Join(failures, err)
}

// ownGames returns them by date, the earliest first, and otherwise in the files' order.
func (c *reviewCmd) ownGames() (games []ownGame, failures error) {
	for _, path := range c.Files {
		number := 0
		for record, err := range c.records(path) {
			if number++; err != nil {
				failures = errors.Join(failures, err)
				continue
			}
			line := saved.Listing{Kind: saved.StudyKind, Record: study.RecordOf(record.Info())}
			side := line.Side("", []string{strings.TrimSpace(c.Player)})
			if g, ok := skimmable(record); ok && side != board.Empty {
				games = append(games, ownGame{g, gameName(path, number), side, line.Record.Date})
			}
		}
	}
	slices.SortStableFunc(games, func(a, b ownGame) int { return cmp.Compare(a.date, b.date) })
	return games, failures
}

func skimmable(record *sgf.Record) (habit.Game, bool) {
	g, err := record.Game(record.End())
	if err != nil || engine.Supports(g) != nil {
		return habit.Game{}, false
	}
	b := g.Board()
	return habit.Game{Game: g, Earlier: record.Position(record.End()).Moves - g.Len()},
		b.Width() >= 9 && b.Width() == b.Height() && g.Len() >= 2*human.MinMoves && g.Len() <= review.MaxNodes
}

func (r habitsReport) text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s played like about %v (%v to %v). Games: %d.\n\n", printable(r.Player), r.Rank.Rank, r.Rank.Weakest, r.Rank.Strongest, r.Games)
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	row := func(name string, cost habit.Cost) {
		trend := "too few games"
		if t := cost.Trend; t != nil {
			trend = fmt.Sprintf("%.1f to %.1f, %s", t.Earlier, t.Lately, strings.ReplaceAll(t.Verdict, "_", " "))
		}
		fmt.Fprintf(table, "%s\t%5.1f\t%5.1f\t%s\n", name, cost.Points, *cost.Peers, trend)
	}
	fmt.Fprintf(table, "Points a game\t Lost\tPeers\tEarlier to lately\n")
	row("In all", r.Overall)
	for _, phase := range r.Phases {
		row("In the "+string(phase.Phase), phase.Cost)
	}
	for _, h := range r.Habits {
		row(habit.Title(h.Habit), h.Cost)
	}
	_ = table.Flush() // into memory
	for _, h := range r.Habits[:min(len(r.Habits), habitsTold)] {
		fmt.Fprintf(&text, "\n%s. %s\n", habit.Title(h.Habit), h.Habit.Text())
		for _, e := range h.Examples {
			b, _ := board.New(e.Size, e.Size) // it is a game's
			fmt.Fprintf(&text, "  %s, move %d: %s lost %.1f points. %s\n", e.Game, e.Number, b.Vertex(e.Point), e.Loss, e.Cause.Text(&b, e.Color))
		}
	}
	return text.String()
}
