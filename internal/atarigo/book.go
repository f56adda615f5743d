package atarigo

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"tengen/board"
)

// bookStones is the most stones that a position in the book has.
const bookStones = 4

// book holds the first moves of checked proofs, as train/atari/book wrote them:
// on each line a position, written as in a Job, and the number of its winning move.
//
//go:embed book.txt
var book string

func (sh shape) bookLine(p position, move cell) string {
	return fmt.Sprintf("%s %d\n", sh.jobName(p), sh.number(move))
}

// bookMove returns a move that is proven to win a first-capture game, or noCell.
func (sh shape) bookMove(p position) cell {
	if p.own.or(p.opp).count() > bookStones {
		return noCell
	}
	for symmetry := range board.Symmetry(board.Symmetries) {
		var turned shape
		turned.width, turned.height = symmetry.Size(sh.width, sh.height)
		image := position{own: sh.mirror(p.own, symmetry), opp: sh.mirror(p.opp, symmetry)}
		if _, rest, found := strings.Cut(book, "\n"+turned.jobName(image)+" "); found {
			number, _ := strconv.Atoi(rest[:strings.IndexByte(rest, '\n')])
			for free := p.empty; free.any(); free = free.rest() {
				if sh.mirror(free.one(), symmetry).first() == turned.numbered(number) {
					return free.first()
				}
			}
		}
	}
	return noCell
}
