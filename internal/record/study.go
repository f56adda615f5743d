package record

import "tengen/sgf"

// Study is a stored record on the study board.
type Study struct {
	ID, Owner string
	// Version is the number of edits so far.
	Version int
	// SGF is one game, in UTF-8.
	SGF string
	// Repairs lists what was mended when its file was opened.
	Repairs sgf.Repairs
}
