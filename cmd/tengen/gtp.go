package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"tengen/internal/engine/human"
	"tengen/internal/front/gtp"
	"tengen/internal/player"
	"tengen/sgf"
)

type gtpCmd struct {
	playerFlags
	engineFlags
	UsualTime  time.Duration `placeholder:"TIME" help:"Level 5's time for an ordinary move. A plain one gets less, and a sharp one up to three times as much."`
	Rank       human.Rank    `placeholder:"RANK" help:"Play like a person of this rank, from 25k to 1d, instead of at a level."`
	Mirror     bool          `help:"Take the centre and copy each move across it. Where that is illegal, play at --level or --rank."`
	Rules      string        `default:"chinese" help:"chinese, japanese, aga, nz, tromp-taylor, atari, or 'atari, 3 captures'."`
	Resign     bool          `help:"Resign a hopeless game of Go, rather than play it out."`
	Lenient    bool          `help:"Let play take a repetition or a suicide that --rules forbids, as a server's game may allow."`
	GTPName    string        `name:"gtp-name" default:"Tengen" help:"The name to report."`
	GTPVersion string        `name:"gtp-version" placeholder:"TEXT" help:"The version to report."`
	charsetFlag
}

func (c *gtpCmd) Run(ctx context.Context) error {
	config := gtp.Config{
		Name:       printable(c.GTPName),
		Version:    printable(cmp.Or(c.GTPVersion, version())),
		Resign:     c.Resign,
		Lenient:    c.Lenient,
		LoadRecord: c.firstRecord,
		SaveRecord: writeResult,
	}
	var err error
	if config.Rules, err = parseRulesFlag(c.Rules); err != nil {
		return err
	}
	if config.Player, err = c.playerConfig(); err != nil {
		return err
	}
	if config.Player.Rank, err = c.rank(); err != nil {
		return err
	}
	if c.UsualTime < 0 {
		return errors.New("--usual-time cannot be negative: give one such as 300ms")
	}
	config.Player.Mirror, config.Player.UsualTime = c.Mirror, c.UsualTime
	if config.Engine, err = c.openEngine(); err != nil {
		return err
	}
	return gtp.Serve(ctx, os.Stdin, stdout, config)
}

func (c *gtpCmd) rank() (human.Rank, error) {
	switch {
	case c.Rank == 0:
		return 0, nil
	case c.Rank < player.MinRank || c.Rank > player.MaxRank:
		return 0, fmt.Errorf("--rank is from %v to %v, not %v", player.MinRank, player.MaxRank, c.Rank)
	case c.Level != player.MaxLevel:
		return 0, errors.New("--rank and --level both set the strength: give only one")
	}
	return c.Rank, nil
}

// firstRecord tells no repairs: Lizzie reads standard error as part of the protocol.
func (c *gtpCmd) firstRecord(path string) (record *sgf.Record, err error) {
	for record, err = range c.records(path) {
		break
	}
	return record, err
}
