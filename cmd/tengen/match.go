package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/arena"
	"tengen/internal/contest/gtpclient"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/front/report"
	"tengen/internal/judge/ending"
)

type matchCmd struct {
	First  string `arg:"" help:"A GTP engine's command line, in quotes, or the word random."`
	Second string `arg:"" help:"Its opponent. Results are from the first engine's view."`

	Games    int       `default:"100" help:"How many games, in pairs with the colours swapped."`
	SPRT     []float64 `name:"sprt" type:"float64" placeholder:"ELO0,ELO1" help:"Stop early, once a sequential test has chosen between these two leads."`
	Size     int       `default:"9" help:"Lines on the board."`
	Rules    string    `default:"chinese" enum:"chinese,japanese,atari" help:"chinese, japanese or atari. Start the engines with the same."`
	Komi     *float64  `placeholder:"POINTS" help:"White's komi (default: 7.5; 6.5 under Japanese rules; 0.5 with a handicap)."`
	Handicap int       `placeholder:"N" help:"Handicap stones for whichever engine has Black."`
	Color    string    `default:"both" enum:"both,black,white" help:"The first engine's colour: both, black or white."`
	Opening  int       `default:"2" help:"Random moves that begin each pair of games."`
	Seed     uint64    `default:"1" help:"Chooses the openings."`

	EqualTime   bool          `help:"Give the first engine, which must be Tengen, as long for a move on average as the second really takes."`
	Referee     string        `placeholder:"COMMAND" help:"A GTP engine to find the dead stones, instead of Tengen's network."`
	Timeout     time.Duration `default:"1m" help:"An engine that takes longer over one command forfeits."`
	Concurrency int           `default:"1" help:"Games to play at once."`
	Names       []string      `type:"string" placeholder:"FIRST,SECOND" help:"What to call the engines."`
	Out         string        `placeholder:"DIR" help:"Folder for the games (default: one named after the settings). Run again to resume."`
	JSON        bool          `name:"json" help:"Print the result as JSON."`
}

// Validate is called by the flag parser.
func (c *matchCmd) Validate() error {
	switch {
	case c.Games < 2 || c.Games%2 != 0 || c.Games > 1_000_000:
		return errors.New("--games is an even number from 2 to 1000000, because each opening is played with both colours")
	case c.SPRT != nil && (len(c.SPRT) != 2 || !(-1000 <= c.SPRT[0] && c.SPRT[0] < c.SPRT[1] && c.SPRT[1] <= 1000)):
		return errors.New("--sprt takes two leads in Elo within ±1000, the smaller first, as in --sprt 0,30")
	case c.Names != nil && (len(c.Names) != 2 || c.Names[0] == c.Names[1]):
		return errors.New("--names takes two different names, as in --names new,old")
	case c.Rules == "atari" && c.Komi != nil:
		return errors.New("--komi has no meaning in Atari Go: leave it out")
	case c.EqualTime && (c.First == "random" || c.Second == "random"):
		return errors.New("--equal-time needs two engines: the random player takes no time")
	case c.Opening < 0:
		return errors.New("--opening is 0 or more")
	case c.Concurrency < 1 || c.Timeout <= 0:
		return errors.New("--concurrency and --timeout are more than 0")
	}
	return nil
}

func (c *matchCmd) Run(ctx context.Context) error {
	rules := map[string]game.Rules{"chinese": game.Chinese(), "japanese": game.Japanese(), "atari": game.AtariGo(1)}[c.Rules]
	setup, err := game.Standard(c.Size, c.Handicap, rules)
	if err != nil {
		return err
	}
	setup.Komi = *cmp.Or(c.Komi, &setup.Komi)
	contest := &arena.Contest{Setup: setup, Pairs: c.Games / 2, OpeningMoves: c.Opening, Seed: c.Seed, Workers: c.Concurrency}
	contest.FirstPlays = map[string]board.Color{"black": board.Black, "white": board.White}[c.Color]
	contest.EqualTime = c.EqualTime

	match := report.Match{Names: c.names()}
	for i, command := range []string{c.First, c.Second} {
		if command == "random" {
			contest.Entrants = append(contest.Entrants, arena.Random(match.Names[i]))
			continue
		}
		player, err := arena.NewEngine(ctx, command, setup, c.Timeout)
		if err != nil {
			return err
		}
		defer player.Close()
		contest.Entrants = append(contest.Entrants, player.Entrant(match.Names[i]))
	}
	if c.Rules != "atari" {
		judge, closeJudge, err := c.judge(ctx, setup)
		if err != nil {
			return err
		}
		defer closeJudge()
		contest.Judge, contest.JudgeName = judge, c.Referee
	}
	if c.SPRT != nil {
		match.Test = &arena.SPRT{Elo0: c.SPRT[0], Elo1: c.SPRT[1]}
		contest.Enough = func(games []arena.Game) bool { return match.Test.Verdict(arena.ScoreOf(match.Names[0], games)) != "" }
	}
	contest.Dir = cmp.Or(c.Out, "match-"+contest.ID())
	match.Dir = contest.Dir

	match.Games, err = runContest(ctx, contest, match.Progress)
	if errors.Is(err, arena.ErrOtherContest) {
		return fmt.Errorf("%s %w (a rebuilt engine is another program): choose another --out, or leave it out", contest.Dir, err)
	}
	if len(match.Games) == 0 {
		return err
	}
	if c.JSON {
		return errors.Join(err, match.WriteJSON(stdout))
	}
	return errors.Join(err, match.WriteText(stdout))
}

// names calls the engines after their programs. If those are the same, it adds
// letters, since numbers would look like levels.
func (c *matchCmd) names() [2]string {
	if c.Names != nil {
		return [2]string(c.Names)
	}
	var names [2]string
	for i, command := range []string{c.First, c.Second} {
		if words := gtpclient.Split(command); len(words) > 0 {
			names[i] = strings.TrimSuffix(filepath.Base(words[0]), ".exe")
		}
	}
	if strings.EqualFold(names[0], names[1]) {
		return [2]string{names[0] + "-A", names[1] + "-B"}
	}
	return names
}

func (c *matchCmd) judge(ctx context.Context, setup game.Setup) (judge arena.Judge, closeJudge func(), err error) {
	if c.Referee == "" {
		e, err := engineFlags{Precision: network.Float32}.openEngine()
		return func(ctx context.Context, g *game.Game) (game.Marks, error) {
			judgement, err := ending.Judge(ctx, e, engine.Ticket{}, g)
			return judgement.Marks, err
		}, func() {}, err
	}
	referee, err := arena.NewEngine(ctx, c.Referee, setup, c.Timeout)
	if err != nil {
		return nil, nil, err
	}
	return referee.Judge, referee.Close, nil
}
