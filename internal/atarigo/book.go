package atarigo

import (
	_ "embed"
	"fmt"
	"io"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/internal/atarigo/verify"
)

// bookStones is the most stones that a position in the book has.
const bookStones = 4

// book holds the first moves of checked proofs, as train/atari/book wrote them:
// on each line a position, written as in a Job, and the number of its winning move.
//
//go:embed book.txt
var book string

// BookLines has the checker read the certificate of an opening that Black
// moves in and wins, and returns Black's first moves in it as lines of the book.
func BookLines(certificate io.Reader) ([]string, error) {
	var early []verify.Claim
	theorem, err := verify.CheckEach(certificate, func(uint64) error { return nil }, func(k verify.Claim) {
		if bits.OnesCount64(k.Sets[0][0])+bits.OnesCount64(k.Sets[0][1]) <= bookStones/2+1 {
			early = append(early, k)
		}
	})
	if err != nil {
		return nil, err
	}
	sh, root, err := Job{Position: strings.ReplaceAll(strings.Join(theorem.Rows, "-"), ".", "_")}.position()
	if err != nil || theorem.Mover != 'X' || theorem.Winner != 'X' || root.own.or(root.opp).count() > bookStones {
		return nil, fmt.Errorf("it is not of an opening of up to %d stones in which Black moves and wins", bookStones)
	}
	claims := map[cells][]claim{}
	for _, accepted := range early {
		k := sh.claimOf(accepted)
		claims[k.winner] = append(claims[k.winner], k)
	}
	return sh.linesFrom(root, claims), nil
}

// linesFrom returns the line for p and those that follow it, from claims that are filed by the winner's stones.
func (sh shape) linesFrom(p position, claims map[cells][]claim) []string {
	move := claimedMove(p, claims)
	if move == noCell {
		return nil
	}
	lines, next := []string{fmt.Sprintf("%s %d\n", sh.jobName(p), sh.number(move))}, p.place(move.set())
	if next.own.or(next.opp).count() > bookStones {
		return lines
	}
	for replies := sh.distinctMoves(&next); replies.any(); replies = replies.rest() {
		if q := next.place(replies.one()); q.capture() == noCell && q.openLadder().none() {
			lines = append(lines, sh.linesFrom(q, claims)...)
		}
	}
	return lines
}

// claimedMove returns a move after which one of claims settles p, or noCell.
func claimedMove(p position, claims map[cells][]claim) cell {
	for moves := p.empty; moves.any(); moves = moves.rest() {
		next := p.place(moves.one())
		if slices.ContainsFunc(claims[next.opp], func(k claim) bool { return k.settles(&next) }) {
			return moves.first()
		}
	}
	return noCell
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
