package arena

import (
	"context"
	"errors"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/contest/pybot"
)

// Trial is how a bot did in one position, or in one whole game.
type Trial struct {
	Title string
	// Board is the position in which Color was to move: in a game, the last one.
	Board board.Board
	Color board.Color
	// Move is the answer to a position, and Took the time for it, or a game's mean.
	Move board.Point
	Took time.Duration
	// Forfeit is set if the bot broke a rule or a limit.
	Forfeit *Forfeit
	// Blunder is set if the move is allowed but throws the game away. Better
	// holds the moves that do not.
	Blunder string
	Better  board.Set
	// Outcome is how a whole game ended.
	Outcome string
	// Harder is set for those that [Grade] adds to [Check]'s. They decide only the steps.
	Harder bool
}

// The right answers lie off the diagonal, to show up a bot that swaps x and y.
var tellingPositions = []struct {
	title   string
	color   board.Color
	diagram string
}{
	{"Empty board", board.Black, `
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .`},
	{"The centre is taken", board.White, `
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . X . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .`},
	{"A stone to capture", board.Black, `
		. . . . . . .
		. . . . X . .
		. O . X O . .
		. O . . X . .
		. . . . . . .
		. . . . . . .
		. . . . . . .`},
	{"A group to capture, while in atari", board.White, `
		. . . . . X O
		. X . . . . .
		. . . . X . .
		. . . . . . .
		. . . . . . .
		. . O O . . .
		. O X X . . .`},
	{"Own stone in atari", board.White, `
		. . . . . . .
		. . . . . . .
		. . . . O . .
		. . X . . . .
		. X O . . . .
		. . X . . . .
		. . . . . . .`},
	{"Own group in atari", board.Black, `
		. . . . . . .
		. . . O O . .
		. . O X X . .
		. . . O O . .
		. X . . . . .
		. X . X . . .
		. . . . . . .`},
	{"Nearly full board", board.Black, `
		. O O O O O .
		O O O O O O O
		O O O O O O O
		X X O . O O X
		X X X X X X X
		X . X X X X X
		X X X X X X .`},
	{"One free point", board.Black, `
		X X X X O O O
		X X X X O O O
		X X X X O O O
		X X X O O O O
		X X X O O O O
		X X X . O O O
		X X X O O O O`},
}

// Check tries an Atari Go bot on telling positions, each in a fresh process,
// then in a game with either colour, and reports each trial as it ends. A bot
// that cannot even join a game gets one trial, without a board.
func Check(ctx context.Context, bot Entrant, seed uint64, report func(Trial)) error {
	for i, position := range tellingPositions {
		trial := Trial{Title: position.title, Board: board.MustParse(position.diagram), Color: position.color}
		err := trial.ask(ctx, bot, digest(seed, i))
		if forfeit, ok := errors.AsType[*Forfeit](err); ok {
			report(Trial{Title: "Loading the file", Forfeit: forfeit})
			return nil
		} else if err != nil {
			return err
		}
		report(trial)
	}
	for _, color := range []board.Color{board.Black, board.White} {
		trial, err := wholeGame(ctx, bot, color, seed)
		if err != nil {
			return err
		}
		report(trial)
	}
	return nil
}

// ask has a fresh process answer the position. The error is a [*Forfeit] if the bot does not load.
func (t *Trial) ask(ctx context.Context, bot Entrant, seed uint64) error {
	g, err := game.New(game.Setup{Board: t.Board, First: t.Color, Rules: game.AtariGo(1)})
	if err != nil {
		return err
	}
	player, err := bot.Join(ctx, seed)
	if err != nil {
		return err
	}
	defer player.Close()
	began := time.Now()
	t.Move, err = player.Move(ctx, g)
	t.Took = time.Since(began)
	if errors.As(err, &t.Forfeit) {
		return nil
	} else if err != nil {
		return err
	}

	wins, safe := captures(t.Board, t.Color), safeMoves(t.Board, t.Color)
	switch {
	case wins.Has(t.Move):
	case !wins.IsZero():
		t.Blunder, t.Better = "misses a capture that wins", wins
	case !g.Legal(board.Move{Color: t.Color, Point: t.Move}):
		t.Blunder, t.Better = "leaves its own stones without a liberty, which loses", safe
	case !safe.Has(t.Move):
		t.Blunder, t.Better = "lets the opponent capture", safe
	}
	return nil
}

func captures(b board.Board, color board.Color) (points board.Set) {
	for stones, liberties := range b.Chains() {
		if b.At(stones.First()) != color && liberties.Len() == 1 {
			points.Add(liberties.First())
		}
	}
	return points
}

func safeMoves(b board.Board, color board.Color) (points board.Set) {
	for p := range b.Stones(board.Empty).All() {
		after := b
		if removed, _ := after.Play(board.Move{Color: color, Point: p}); !removed.Has(p) && captures(after, color.Opponent()).IsZero() {
			points.Add(p)
		}
	}
	return points
}

// wholeGame finds the faults that need many moves, or a bot's memory of earlier ones.
func wholeGame(ctx context.Context, bot Entrant, color board.Color, seed uint64) (Trial, error) {
	black, white := bot, Random("a random mover")
	if color == board.White {
		black, white = white, black
	}
	g, final, err := Duel(ctx, black, white, digest(seed, color))
	side := g.Side(color)
	trial := Trial{
		Title: "A whole game", Board: final, Color: color, Forfeit: g.Forfeit, Outcome: g.Outcome(),
		Took: side.Thinking / time.Duration(max(side.Moves, 1)),
	}
	return trial, err
}

// Duel plays one game of the exercise, and returns it with its final position.
func Duel(ctx context.Context, black, white Entrant, seed uint64) (Game, board.Board, error) {
	setup, err := game.Standard(pybot.Size, 0, game.AtariGo(1))
	if err != nil {
		return Game{}, board.Board{}, err
	}
	g, err := (&Contest{Setup: setup, SelfCaptureLoses: true}).play(ctx, job{black: black, white: white, seed: seed}, nil)
	final, _ := g.Replay(setup)
	return g, final, err
}
