package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"

	"tengen/board"
	"tengen/game"
	"tengen/internal/ending"
	"tengen/internal/engine"
	"tengen/internal/protocol"
	"tengen/sgf"
)

type scoreCmd struct {
	oneGameFlags
	Rules string   `placeholder:"NAME" help:"Count by these rules instead of the record's: chinese or japanese."`
	Komi  *float64 `placeholder:"POINTS" help:"Count with this komi instead of the record's."`
	JSON  bool     `help:"Print the count as JSON."`
	engineFlags
}

// scoreReport gives points as SGF does.
type scoreReport struct {
	Result   string       `json:"result"`
	Recorded string       `json:"recorded_result"`
	Scoring  game.Scoring `json:"scoring"`
	Black    game.Tally   `json:"black"`
	White    game.Tally   `json:"white"`
	Dead     board.Set    `json:"dead"`
	Seki     board.Set    `json:"seki"`
	Neutral  board.Set    `json:"neutral"`
	// Unsettled holds what play could still change. Estimate is Black's lead if it went on.
	Unsettled board.Set `json:"unsettled"`
	Estimate  float64   `json:"estimate"`
}

func (c *scoreCmd) Run(ctx context.Context) error {
	record, err := c.record()
	if err != nil {
		return err
	}
	if err := c.settle(record); err != nil {
		return err
	}
	g, err := record.Game(record.End())
	if err != nil {
		return err
	}
	setup := g.Setup()
	setup.Handicap = protocol.Usual(setup.Rules).Bonus(setup.Handicap)
	if g, err = protocol.Replay(setup, g.Moves()); err != nil {
		return err
	}
	if engine.Supports(g) != nil {
		return errors.New("a game of Atari Go is won by capture, not counted; --rules chinese counts it anyway")
	}
	e, err := c.openEngine()
	if err != nil {
		return err
	}
	j, err := ending.Judge(ctx, e, engine.Ticket{}, g)
	if err != nil {
		return err
	}
	report := scoreReport{
		Result: j.Count.Result().String(), Recorded: record.Info().Result, Scoring: g.Rules().Scoring,
		Black: j.Count.Black, White: j.Count.White, Dead: j.Marks.Dead, Seki: j.Marks.Seki, Neutral: j.Count.Neutral,
		Unsettled: j.Unsettled, Estimate: math.Round(10*j.Lead) / 10,
	}
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(report)
	}
	_, err = fmt.Print(report.text(g.Board()))
	return err
}

// settle writes the flags into the record, and says what is assumed where both are silent.
func (c *scoreCmd) settle(record *sgf.Record) error {
	if c.Rules != "" {
		if _, err := parseRulesFlag(c.Rules); err != nil {
			return err
		}
		record.Root.Set("RU", c.Rules)
	}
	if c.Komi != nil {
		record.Root.Set("KM", fmt.Sprint(*c.Komi))
		if !record.Info().HasKomi {
			return fmt.Errorf("--komi is between -%d and %[1]d, not %v", game.MaxKomi, *c.Komi)
		}
	}
	info := record.Info()
	if _, known := sgf.ParseRules(record.Root.Get("RU")); !known && info.Rules == game.Chinese() {
		warn(c.File, "the record names no known rules, so it is counted by area; --rules japanese counts territory")
	}
	if !info.HasKomi {
		warn(c.File, fmt.Sprintf("the record gives no komi, so it is counted with %v; --komi gives another", info.Komi))
	}
	return nil
}

func (r scoreReport) text(b *board.Board) string {
	var text strings.Builder
	row := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&text, "%-11s %s\n", name, printable(value))
		}
	}
	list := func(points board.Set) string {
		var names []string
		for p := range points.All() {
			names = append(names, b.Vertex(p))
		}
		return strings.Join(names, " ")
	}
	row("Dead black", cmp.Or(list(r.Dead.Intersect(b.Stones(board.Black))), "none"))
	row("Dead white", cmp.Or(list(r.Dead.Intersect(b.Stones(board.White))), "none"))
	row("Seki", list(r.Seki))
	row("Black", r.sum(r.Black))
	row("White", r.sum(r.White))
	row("Result", r.Result)
	row("Recorded", r.Recorded)
	if !r.Unsettled.IsZero() {
		estimate := game.Count{Black: game.Tally{Total: r.Estimate}}.Result()
		row("Unfinished", fmt.Sprintf("play could still change %d of the points; the estimate is %v", r.Unsettled.Len(), estimate))
	}
	return text.String()
}

func (r scoreReport) sum(t game.Tally) string {
	text := fmt.Sprintf("%d stones + %d surrounded", t.Stones, t.Territory)
	if r.Scoring == game.Territory {
		text = fmt.Sprintf("%d surrounded + %d prisoners", t.Territory, t.Prisoners)
	}
	if t.Handicap != 0 {
		text += fmt.Sprintf(" + %d for the handicap", t.Handicap)
	}
	if t.Komi != 0 {
		text += strings.Replace(fmt.Sprintf(" + %v komi", t.Komi), "+ -", "- ", 1)
	}
	return fmt.Sprintf("%s = %v", text, t.Total)
}
