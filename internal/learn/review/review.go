// Package review finds the moves of a recorded game that mattered, and says why.
//
// Start with [New], and call [Review.Step] until the review is done: step.go
// has the passes. choose.go picks the mistakes that suit the player, by what
// people.go expects of their rank, and mistakes.go explains them. praise.go and
// summary.go add the rest of what is told, and try.go judges a second attempt.
// The work is fixed, not timed, so that a review comes out the same however often
// it is left and resumed.
package review

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/sgf"
)

const (
	// MaxNodes bounds a record's main line. The longest real games have a quarter as many moves.
	MaxNodes = 2000
	// MinSize is the fewest lines on which the network's opinion is worth having.
	MinSize = 5
	// method is raised when a change should discard the reviews that are stored.
	method = 2
)

// The reasons for which a record has no review, beside [engine.ErrNotGo].
var (
	ErrNoMoves  = errors.New("the record has no moves to review")
	ErrTooLong  = fmt.Errorf("the main line is too long to review: the limit is %d nodes", MaxNodes)
	ErrTooSmall = fmt.Errorf("the network cannot judge a board of fewer than %d lines", MinSize)
)

// Options say what is known about the players.
type Options struct {
	// Level, from 1 to 5, is the level of the computer that suits them. With 0
	// it is judged from their moves.
	Level int
	// Hints holds the moves that Tengen suggested, by move number.
	Hints map[int]board.Point
	// Given counts the first moves, which the players took over from a record.
	Given int
	// Visits is the depth of the closest looks; 0 means DefaultVisits.
	Visits int
}

// A Review is the main line of a record, and what has been found out about it.
// One goroutine uses it at a time.
type Review struct {
	Findings
	// Background has Step give way to all other work.
	Background bool

	record  *sgf.Record
	options Options
	effort  effort
	area    int
	spots   []spot
	turns   []turn
	// fingerprint stands for the moves alone.
	fingerprint string
	// known holds the ranks that FitTo was given.
	known map[board.Color]human.Rank
}

// Findings are the part of a review to store.
type Findings struct {
	// Key stands for all that the findings depend on.
	Key string `json:"key"`
	// Looks has an entry for each spot.
	Looks []look `json:"looks"`
	// Odds has an entry for each turn, once the survey is over, and none again when Done.
	Odds []odds `json:"odds,omitempty"`
	// Cases holds the mistakes that have been explained so far, told or not.
	Cases []explained `json:"cases,omitempty"`
	// Mistakes and Praised are in the order of play, and empty until Done.
	Mistakes []Mistake  `json:"mistakes"`
	Praised  []GoodMove `json:"praised"`
	// Others holds those of each player's three largest losses that are not among Mistakes.
	Others []Mistake `json:"others,omitempty"`
	// Evidence is what each side's moves say of its rank, once the survey is over.
	Evidence map[board.Color]human.Evidence `json:"evidence,omitempty"`
	Done     bool                           `json:"done"`
}

// A spot is a position to judge.
type spot struct {
	node  *sgf.Node
	mover board.Color
}

// A turn is a move, and the spots on either side of it. One turn's after is the
// next one's before, unless stones are set up in between or a colour moves twice.
type turn struct {
	board.Move
	before, after int
	// plain is false for a move on a stone, or in a node that also sets stones up.
	plain bool
}

// New begins the review of a record, which must not change while it is in use.
func New(record *sgf.Record, options Options) (*Review, error) {
	info := record.Info()
	if min(info.Width, info.Height) < MinSize {
		return nil, ErrTooSmall
	}
	start, err := record.Game(record.Root)
	if err != nil {
		return nil, err
	}
	if err := engine.Supports(start); err != nil {
		return nil, err
	}
	options.Visits = cmp.Or(options.Visits, DefaultVisits)
	r := &Review{record: record, options: options, known: map[board.Color]human.Rank{}, area: info.Width * info.Height, effort: effortFor(info.Width*info.Height, options.Visits)}

	key, moves := sha256.New(), sha256.New()
	fmt.Fprintln(key, method, optionsKey(options), info.Width, info.Height, rulesKey(start), info.Komi, info.Handicap)
	position := record.Position(nil)
	var afterLastMove board.Board
	nodes := 0
	for node := range record.Root.MainLine() {
		if nodes++; nodes > MaxNodes {
			return nil, ErrTooLong
		}
		b := position.Board
		position.Apply(node)
		move, isMove := node.Move()
		if !isMove {
			continue
		}
		fmt.Fprintln(key, b.Hash(), move, position.Board.Hash())
		moves.Write([]byte{byte(move.Color), byte(move.Point.X()), byte(move.Point.Y())})
		if b != afterLastMove || r.spots[len(r.spots)-1].mover != move.Color {
			r.spots = append(r.spots, spot{node.Parent(), move.Color})
		}
		r.spots = append(r.spots, spot{node, move.Color.Opponent()})
		_, err := b.Play(move)
		r.turns = append(r.turns, turn{move, len(r.spots) - 2, len(r.spots) - 1, err == nil && b == position.Board})
		afterLastMove = position.Board
	}
	if len(r.turns) == 0 {
		return nil, ErrNoMoves
	}
	r.Findings = Findings{Key: hex.EncodeToString(key.Sum(nil)[:12]), Looks: make([]look, len(r.spots)), Mistakes: []Mistake{}, Praised: []GoodMove{}}
	r.fingerprint = hex.EncodeToString(moves.Sum(nil)[:12])
	return r, nil
}

// Resume takes up stored findings, unless they are about another game.
func (r *Review) Resume(stored Findings) {
	if stored.Key == r.Key && len(stored.Looks) == len(r.spots) {
		r.Findings = stored
	}
}

// MoveKey names a move of this game, in any copy of it and however it is reviewed. It is a stored format.
func (r *Review) MoveKey(number int) string { return fmt.Sprintf("%s/%d", r.fingerprint, number) }

// Len returns the number of moves.
func (r *Review) Len() int { return len(r.turns) }

// Position returns the board after so many moves, from 0 to Len, as the next move found it.
func (r *Review) Position(number int) sgf.Position {
	at := r.spots[len(r.spots)-1]
	if number < r.Len() {
		at = r.spots[r.turns[number].before]
	}
	position := r.record.Position(at.node)
	position.ToMove = at.mover
	return position
}

func (r *Review) game(spot int) (*game.Game, error) { return r.record.Game(r.spots[spot].node) }

// Leads returns Black's lead at the start and after each move, as far as it is known.
func (r *Review) Leads() []float64 {
	leads := []float64{}
	for number := 0; number <= r.Len(); number++ {
		seen := r.Looks[0]
		if number > 0 {
			seen = r.Looks[r.turns[number-1].after]
		}
		if seen.Visits == 0 {
			break
		}
		leads = append(leads, seen.Lead)
	}
	return leads
}

// A Move is a move of the game, as it is judged so far.
type Move struct {
	board.Move
	Number int `json:"number"`
	// Loss is how many points it cost. It is 0 for the best move, and for one that is not judged.
	Loss float64     `json:"loss"`
	Best board.Point `json:"best"`
	// Hinted says that Tengen suggested it.
	Hinted bool `json:"hinted,omitempty"`
	// Given says that it came from the record that the game went on from.
	Given bool `json:"given,omitempty"`
}

// judged reports whether the move was the player's own choice.
func (m Move) judged() bool { return !m.Hinted && !m.Given }

// Moves returns every move.
func (r *Review) Moves() []Move {
	moves := make([]Move, r.Len())
	for i, t := range r.turns {
		m := Move{Move: t.Move, Number: i + 1, Best: t.Point, Hinted: r.wasHint(i+1, t.Point), Given: i < r.options.Given}
		if before := r.Looks[t.before]; before.Visits > 0 && m.judged() {
			m.Best = before.best()
		}
		if m.Best != m.Point {
			m.Loss = r.drop(t)
		}
		moves[i] = m
	}
	return moves
}

func (r *Review) wasHint(number int, point board.Point) bool {
	hint, ok := r.options.Hints[number]
	return ok && hint == point
}

// drop returns how far the mover's lead fell over a turn, or 0 if that is not known.
func (r *Review) drop(t turn) float64 {
	before, after := r.Looks[t.before], r.Looks[t.after]
	if !t.plain || before.Visits == 0 || after.Visits == 0 {
		return 0
	}
	return loss(t.Color, before, after)
}
