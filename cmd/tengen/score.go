package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/judge/score"
	"tengen/internal/player"
	"tengen/sgf"
)

type scoreCmd struct {
	oneGameFlags
	Rules  string   `placeholder:"NAME" help:"Count by these rules instead of the record's: chinese, japanese, aga, nz or tromp-taylor."`
	Komi   *float64 `placeholder:"POINTS" help:"Count with this komi instead of the record's."`
	Strict bool     `help:"Never count eyes in seki or protective points as territory, even in a game from a server that did."`
	JSON   bool     `help:"Print the count as JSON."`
	engineFlags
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
	if engine.Supports(g) != nil {
		return errors.New("a game of Atari Go is won by capture, not counted; --rules chinese counts it anyway")
	}
	e, err := c.openEngine()
	if err != nil {
		return err
	}
	var custom score.Custom
	if !c.Strict {
		custom = score.CustomOf(record)
	}
	report, err := score.Count(ctx, e, player.Filler(e), g, custom)
	if err != nil {
		return err
	}
	report.Recorded = printable(record.Info().Result)
	if c.JSON {
		return json.NewEncoder(stdout).Encode(report)
	}
	_, err = fmt.Fprint(stdout, report)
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
	assumed := score.AssumeRules(record)
	info := record.Info()
	if assumed && info.Rules.Scoring == game.Area {
		warn(c.File, "the record names no known rules, so it is counted by area; --rules japanese counts territory")
	} else if assumed {
		warn(c.File, "the record names no known rules, but its server or komi suggests counting territory; --rules chinese counts area")
	}
	if !info.HasKomi {
		warn(c.File, fmt.Sprintf("the record gives no komi, so it is counted with %v; --komi gives another", info.Komi))
	}
	return nil
}
