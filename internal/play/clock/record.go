package clock

import (
	"fmt"
	"strconv"

	"tengen/board"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

// Write adds the terms to the game's record, and to each move the time that its player had after it.
// The record has a node for each move, and no other below its root.
func (c Clocks) Write(r *sgf.Record, moves []board.Move) {
	r.Root.Set("TM", strconv.Itoa(c.terms.Main))
	switch c.terms.System { // SGF leaves the words open; these are the ones that servers write
	case saved.ByoYomi:
		r.Root.Set("OT", fmt.Sprintf("%dx%d byo-yomi", c.terms.Periods, c.terms.Period))
	case saved.Fischer:
		r.Root.Set("OT", fmt.Sprintf("%d fischer", c.terms.Increment))
	case saved.Absolute:
	}
	node, turn := r.End(), c.turn
	for i := len(moves) - 1; i >= 0; i-- {
		mover := moves[i].Color
		timeLeft, periodsLeft := "BL", "OB"
		if mover == board.White {
			timeLeft, periodsLeft = "WL", "OW"
		}
		shown, periods := Split(c.terms, turn.left[mover])
		node.Set(timeLeft, strconv.FormatFloat(float64(shown.Milliseconds())/1000, 'f', -1, 64))
		if periods > 0 {
			node.Set(periodsLeft, strconv.Itoa(periods))
		}
		node, turn = node.Parent(), turn.before
	}
}
