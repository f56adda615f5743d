package main

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/learn/cause"
	"tengen/internal/learn/review"
	"tengen/sgf"
)

// largest is how many of each player's losses are measured, told or not.
const largest = 3

// records returns a seeded sample of games, each of at least three moves for each line of the board.
// Either both players of a game are held out, or neither is.
func (c *commandLine) records() (records []*sgf.Record, err error) {
	file, err := os.Open(filepath.Join(c.Amateurs, fmt.Sprintf("%dx%[1]d.sgf.gz", c.Size)))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	var games []string
	lines := bufio.NewScanner(unpacked)
	for lines.Scan() {
		games = append(games, lines.Text())
	}
	shuffle(games)
	for _, text := range games {
		if len(records) == c.Games {
			break
		}
		parsed, err := sgf.Parse([]byte(text), "")
		if err != nil {
			return nil, err
		}
		record := parsed[0]
		if info := record.Info(); isHeldOut(info.Black) == c.Tuning || isHeldOut(info.White) == c.Tuning {
			continue
		}
		if g, err := record.Game(record.End()); err == nil && g.Len() >= 3*c.Size {
			records = append(records, record)
		}
	}
	return records, lines.Err()
}

func isHeldOut(player string) bool {
	id, _ := strconv.Atoi(strings.TrimPrefix(player, "p"))
	return id%4 == 0
}

// A reviewed move is what is kept of a review for one costly move.
type reviewed struct {
	Number        int
	Loss          float64
	Told, Largest bool
	Lines         [2]cause.Line // played and better
}

// A mistake is a costly move, and what is found out about it.
type mistake struct {
	reviewed
	cause.Mistake
	name  string
	cause *cause.Cause
	// asked says that KataGo has judged it, and doubt is what it did not confirm.
	asked bool
	doubt string
}

// mistakes returns those that the review tells of, and each player's largest losses.
func (c *commandLine) mistakes(ctx context.Context, e *engine.Engine, record *sgf.Record) (mistakes []*mistake, err error) {
	moves, err := cached(c.Dir, "review", fmt.Sprint(record, c.Visits), func() ([]reviewed, error) { return c.review(ctx, e, record) })
	if err != nil {
		return nil, err
	}
	for _, move := range moves {
		g, err := record.Game(record.End())
		if err != nil {
			return nil, err
		}
		color := g.Move(move.Number).Color
		for g.Len() >= move.Number {
			g.Undo()
		}
		mistakes = append(mistakes, &mistake{reviewed: move, Mistake: cause.Mistake{Game: g, Color: color, Played: move.Lines[0], Better: move.Lines[1]}})
	}
	return mistakes, nil
}

func (c *commandLine) review(ctx context.Context, e *engine.Engine, record *sgf.Record) (costly []reviewed, err error) {
	r, err := review.New(record, review.Options{Visits: c.Visits})
	for err == nil && !r.Done {
		err = r.Step(ctx, e, "")
	}
	if err != nil {
		return nil, err
	}
	moves := r.Moves()
	slices.SortStableFunc(moves, func(a, b review.Move) int { return cmp.Compare(b.Loss, a.Loss) })
	seen := map[board.Color]int{}
	for _, move := range moves {
		seen[move.Color]++
		m := reviewed{Number: move.Number, Loss: move.Loss, Largest: seen[move.Color] <= largest && move.Loss > 0}
		m.Told = slices.ContainsFunc(r.Mistakes, func(told review.Mistake) bool { return told.Number == move.Number })
		if !m.Told && !m.Largest {
			continue
		}
		// A loss that had no close look still counts, as one without a cause.
		if compared, ok := r.Compare(move.Number); ok {
			m.Lines = [2]cause.Line{compared.Played, compared.Better}
			m.Loss = move.Color.Sign() * (compared.Better.Lead - compared.Played.Lead)
		}
		costly = append(costly, m)
	}
	slices.SortFunc(costly, func(a, b reviewed) int { return a.Number - b.Number })
	return costly, nil
}
