package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/learn/review"
	"tengen/internal/player"
	"tengen/sgf"
)

type reviewCmd struct {
	Files  fileList `arg:"" name:"file" help:"SGF, GIB, NGF, UGF or zip files, or - for standard input. Every game in them is reviewed."`
	JSON   bool     `xor:"format" help:"Print a line of JSON for each game."`
	SGF    bool     `name:"sgf" xor:"format,habits" help:"Print the records with comments, and variations for the better moves."`
	Level  int      `placeholder:"N" help:"The players' level, from 1 to 5, which sets how large a mistake must be. By default it is judged from their moves."`
	Visits int      `placeholder:"N" default:"200" help:"Visits on either side of a costly move (default: 200); the other moves get a share."`
	Player string   `placeholder:"NAME" xor:"habits" help:"Print the habits of this player over all the games, from a quick look at each, in place of the reviews."`
	charsetFlag
	engineFlags
}

func (c *reviewCmd) Run(ctx context.Context) error {
	if c.Level < 0 || c.Level > player.MaxLevel {
		return fmt.Errorf("--level is from 1 to %d, not %d", player.MaxLevel, c.Level)
	}
	if c.Visits < review.MinVisits || c.Visits > review.MaxVisits {
		return fmt.Errorf("--visits is from %d to %d, not %d", review.MinVisits, review.MaxVisits, c.Visits)
	}
	e, err := c.openEngine()
	if err != nil {
		return err
	}
	if c.Player != "" {
		return c.habits(ctx, e)
	}
	// One bad file does not hold up the others.
	var failures []error
	for _, path := range c.Files {
		number := 0
		for record, err := range c.records(path) {
			if number++; err == nil {
				err = c.review(ctx, e, record, path, number)
			}
			if ctx.Err() != nil {
				return errors.New("interrupted before the review was finished")
			}
			failures = append(failures, err)
		}
	}
	return errors.Join(failures...)
}

func gameName(path string, number int) string {
	if number > 1 {
		return fmt.Sprintf("%s, game %d", printable(fileName(path)), number)
	}
	return printable(fileName(path))
}

// review reviews and prints one game, the number-th of its file.
func (c *reviewCmd) review(ctx context.Context, e *engine.Engine, record *sgf.Record, path string, number int) error {
	name := gameName(path, number)
	r, err := review.New(record, review.Options{Level: c.Level, Visits: c.Visits})
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	for _, text := range warnings(record, new(record.Position(record.End()))) {
		warn(path, text)
	}
	for bar := newProgressBar(100, name); !r.Done; {
		if err := r.Step(ctx, e, ""); err != nil {
			_ = bar.Clear()
			return fmt.Errorf("%s: %w", name, err)
		}
		_, done := r.Progress()
		_ = bar.Set(int(100 * done))
	}
	switch {
	case c.JSON:
		return json.NewEncoder(stdout).Encode(newReviewReport(r, path, number))
	case c.SGF:
		if err := r.Annotate(); err != nil {
			return err
		}
		_, err = fmt.Fprint(stdout, record)
	default:
		_, err = fmt.Fprint(stdout, reviewSummary(r, record.Info(), name))
	}
	return err
}

func reviewSummary(r *review.Review, info sgf.Info, name string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %d×%d, %d moves\n%v\n", name, info.Width, info.Height, r.Len(), r.Summary().Story)
	describeSide(&text, r, board.Black, playerTitle("Black", info.Black), r.Ranks().Black)
	describeSide(&text, r, board.White, playerTitle("White", info.White), r.Ranks().White)
	return text.String()
}

func describeSide(text *strings.Builder, r *review.Review, color board.Color, title string, rank *human.Estimate) {
	var lost, count float64
	for _, m := range r.Moves() {
		if m.Color == color {
			lost, count = lost+m.Loss, count+1
		}
	}
	fmt.Fprintf(text, "\n%s lost %.1f points a move\n", title, lost/max(count, 1))
	if rank != nil {
		fmt.Fprintf(text, "  Played like about %v (%v to %v).\n", rank.Rank, rank.Weakest, rank.Strongest)
	}
	if advice := r.Summary().Of(color); advice != nil {
		fmt.Fprintf(text, "  Habit: %s\n", advice.Habit.Text())
		if practice := practiceText(advice); practice != "" {
			fmt.Fprintf(text, "  Practise: %s.\n", practice)
		}
	}
	mistakes := slices.DeleteFunc(slices.Clone(r.Mistakes), func(m review.Mistake) bool { return m.Color != color })
	for _, m := range mistakes {
		fmt.Fprintf(text, "  Move %d: %s\n", m.Number, r.Describe(m))
		if evidence := r.DescribeEvidence(m); evidence != "" {
			fmt.Fprintf(text, "    %s\n", evidence)
		}
	}
	if len(mistakes) == 0 {
		text.WriteString("  No big mistakes.\n")
	}
	for _, m := range r.Praised {
		if m.Color == color {
			fmt.Fprintf(text, "  Move %d: %s\n", m.Number, r.DescribeGood(m))
		}
	}
}

func practiceText(advice *review.Advice) string {
	var ways []string
	if advice.Lesson != "" {
		ways = append(ways, fmt.Sprintf("the lesson %q", advice.Lesson))
	}
	if advice.Theme != "" {
		ways = append(ways, fmt.Sprintf("the puzzles of the theme %q", advice.Theme))
	}
	return strings.Join(ways, ", and ")
}

func playerTitle(color, name string) string {
	if name == "" {
		return color
	}
	return fmt.Sprintf("%s (%s)", color, printable(name))
}
