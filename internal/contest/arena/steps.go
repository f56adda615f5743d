package arena

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/pybot"
)

// The steps of the exercise. Each asks for those before it too.
const (
	KeepsTheRules = iota + 1
	Captures
	Escapes
	StaysSafe
	LooksAhead
)

// trialsOfAStep is how many positions each of the last two steps has. Luck would hardly pass them all.
const trialsOfAStep = 4

// stepOf returns the step that a trial of [Check] holds a bot back from, or 0 if it went well.
func stepOf(t Trial) int {
	switch {
	case t.Forfeit != nil:
		return KeepsTheRules
	case t.Blunder == "":
		return 0
	case !captures(t.Board, t.Color).IsZero():
		return Captures
	case !captures(t.Board, t.Color.Opponent()).IsZero():
		return Escapes
	}
	return StaysSafe
}

// A harderTest has positions for a step that [Check] does not settle.
type harderTest struct {
	step     int
	title    string
	isWanted func(board.Board, board.Color) bool
}

var harderTests = []harderTest{
	{StaysSafe, "Many points are traps", func(b board.Board, color board.Color) bool {
		safe := safeMoves(b, color).Len()
		return safe > 0 && 2*safe <= b.Stones(board.Empty).Len()
	}},
	{LooksAhead, "A win in two moves", func(b board.Board, color board.Color) bool {
		wins := winsInTwo(b, color).Len()
		return wins > 0 && wins <= 2 && safeMoves(b, color).Len() > 20
	}},
}

// harderTrials are those of each test, yet to be asked. Finding them takes a moment, so a class shares them.
var harderTrials = sync.OnceValue(func() map[int][]Trial {
	trials := map[int][]Trial{}
	for _, test := range harderTests {
		random := rand.New(rand.NewPCG(1, 1))
		for range trialsOfAStep {
			trial := Trial{Title: test.title, Harder: true}
			trial.Board, trial.Color = quietPosition(random, test.isWanted)
			trials[test.step] = append(trials[test.step], trial)
		}
	}
	return trials
})

// quietPosition plays safe moves at random until nothing is in atari and the position is wanted.
func quietPosition(random *rand.Rand, isWanted func(board.Board, board.Color) bool) (board.Board, board.Color) {
	for {
		setup, _ := game.Standard(pybot.Size, 0, game.AtariGo(1)) // a size that exists
		for b, color := setup.Board, board.Black; ; color = color.Opponent() {
			if captures(b, color.Opponent()).IsZero() && isWanted(b, color) {
				return b, color
			}
			safe := safeMoves(b, color).Points()
			if len(safe) == 0 {
				break
			}
			_, _ = b.Play(board.Move{Color: color, Point: safe[random.IntN(len(safe))]})
		}
	}
}

// winsInTwo returns the safe moves that leave the opponent none.
func winsInTwo(b board.Board, color board.Color) (wins board.Set) {
	for p := range safeMoves(b, color).All() {
		after := b
		_, _ = after.Play(board.Move{Color: color, Point: p})
		// Without an atari, the opponent has room for a safe move in all the positions that are asked.
		if !captures(after, color).IsZero() && safeMoves(after, color.Opponent()).IsZero() {
			wins.Add(p)
		}
	}
	return wins
}

// Grade runs [Check] and, for as long as the bot passes, the harder trials. It returns the number of steps passed.
func Grade(ctx context.Context, bot Entrant, seed uint64, report func(Trial)) (passed int, err error) {
	passed = LooksAhead
	judge := func(t Trial, least int) {
		if step := stepOf(t); step != 0 {
			passed = min(passed, max(step, least)-1)
		}
		report(t)
	}
	if err := Check(ctx, bot, seed, func(t Trial) { judge(t, KeepsTheRules) }); err != nil {
		return 0, err
	}
	for step := StaysSafe; step <= passed; step++ {
		for i, t := range harderTrials()[step] {
			if err := t.ask(ctx, bot, digest(t.Title, i)); err != nil && !errors.As(err, &t.Forfeit) {
				return 0, err
			}
			if wins := winsInTwo(t.Board, t.Color); step == LooksAhead && t.Forfeit == nil && !wins.Has(t.Move) {
				t.Blunder, t.Better = "misses a move after which every reply loses", wins
			}
			judge(t, step)
		}
	}
	return passed, nil
}
