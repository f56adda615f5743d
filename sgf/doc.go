// Package sgf reads and writes records of games of Go.
//
// Start with [Parse], which turns the bytes of an SGF file of any version, of a
// server's GIB, NGF or UGF file, or of a zip archive of them, into one [Record]
// for each game. It mends the faults that servers and editors are known to leave,
// and lists each as a [Repair]. [Records] does the same a game at a time, and
// goes on past a damaged one.
//
// A record is a tree of [Node] values, which may be edited freely and keep
// properties that this package does not know. [Record.Info] gives the players
// and settings, [Record.Position] the stones at any node, legal or not, and
// [Record.Game] a game to play on from there. [FromGame] goes the other way, and
// [Record.String] writes FF[4] in UTF-8.
//
// A record may be read by many goroutines at once, while none edits it.
package sgf

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 100 << 20

// Real files stay far below these limits.
const (
	maxDepth  = 100_000   // variations within variations
	maxPieces = 5_000_000 // nodes and values in one game
)
