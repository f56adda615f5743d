// Package arena plays matches and tournaments between programs, and rates them.
//
// Start with [Contest.Run]. A contest is a list of independent games, each
// known by a key made of all that decides it. Finished games go into a journal,
// and a later run plays only those whose keys are missing. [Score] turns two
// programs' games into Elo and an SPRT; [Standings] ranks many.
package arena

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"

	"tengen/board"
	"tengen/game"
)

// Contest is a round robin in which every two entrants play each opening twice,
// once with either colour. A match is a contest between two.
type Contest struct {
	Entrants []Entrant
	Setup    game.Setup
	// Pairs is how many openings each two entrants play.
	Pairs int
	// FirstPlays, unless Empty, is the colour that the earlier entrant has in both games of a pair.
	FirstPlays board.Color
	// EqualTime holds the first entrant of a match to the mean time that the second really takes.
	EqualTime bool
	// OpeningMoves is how many random moves begin a game.
	OpeningMoves int
	Seed         uint64
	// Judge finds the dead stones after two passes. Atari Go needs none.
	Judge Judge
	// JudgeName keeps apart the games that different judges counted.
	JudgeName string
	// SelfCaptureLoses makes a suicide an ordinary loss instead of a forfeit.
	SelfCaptureLoses bool

	// Dir receives the journal, and a folder of SGF files.
	Dir string
	// Replace lets the contest take over a Dir that holds games of other
	// entrants or settings. Without it, Run refuses with [ErrOtherContest].
	Replace bool
	// Workers is how many games are played at once.
	Workers int
	// Resumed, if set, is told before play how many games the journal already
	// has, and how many others have just ceased to count.
	Resumed func(kept, dropped int)
	// Finished, if set, is given the games so far after each one ends, the
	// newest last. Its calls do not overlap.
	Finished func(games []Game)
	// Enough, if set, ends the contest early by returning true.
	Enough func(games []Game) bool
}

// Entrant is a program that can play any number of games at once.
type Entrant struct {
	Name string
	// Version changes whenever the program or its limits do.
	Version string
	// Yardstick is set for one that is there to be compared with, and takes no rank.
	Yardstick bool
	// Join seats the program at one game.
	Join func(ctx context.Context, seed uint64) (Player, error)

	// versionNow, if set, is Version again, after whatever the program wrote as it played.
	versionNow func() string
	former     *formerVersion
}

// Player is an entrant in one game. An error from it, or from Join, stops the
// whole contest unless it is [ErrResigned] or a [*Forfeit].
type Player interface {
	// Move chooses for the side to move, and leaves g unchanged.
	Move(ctx context.Context, g *game.Game) (board.Point, error)
	Close()
}

// Judge marks the dead stones of a finished game.
type Judge func(ctx context.Context, g *game.Game) (game.Marks, error)

// ErrResigned is a player's resignation.
var ErrResigned = errors.New("resigned")

// Forfeit is why a player lost by breaking a rule or a limit.
type Forfeit struct {
	// Reason is one line that follows the player's name: "ran out of time".
	Reason string `json:"reason"`
	// Details is what its author needs: the input, a traceback, a log.
	Details string `json:"details,omitempty"`
}

func (f *Forfeit) Error() string { return f.Reason }

// digest hashes plain values: numbers, strings and slices of strings. Journals
// outlive releases, so it is given no struct, whose fields' names would count.
func digest(values ...any) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%#v", values))
	return binary.BigEndian.Uint64(sum[:])
}
