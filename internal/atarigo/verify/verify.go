// Package verify checks a certificate of a win at Atari Go. It imports only the
// standard library, shares nothing with the solver, and trusts nothing in the
// file. docs/internals/atari-certificate.md gives the format, and proves that
// what is accepted is true. claim.go holds all the reasoning.
package verify

import (
	"bufio"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"
)

const (
	format = "tengen atari certificate 1"

	// These bound the memory that any file can take.
	mostSlots   = 1 << 23
	mostPending = 1 << 13
	pageSlots   = 1 << 12

	// The kinds of step. A lower byte begins a claim, and counts its answers.
	keepStep, recallStep, endStep = 253, 254, 255
)

// Theorem is what a certificate proves.
type Theorem struct {
	Rows          []string // the position, from the top: X is Black, O is White and . is free
	Mover, Winner byte     // X or O
	Move          int      // the winner's first move as y*width+x, or -1 if the loser is to move
	Claims        uint64
	Last          Claim // that the proof ends with, if any
}

// Claim is one that has been accepted.
type Claim struct {
	Sets [3][2]uint64 // the winner's stones, the loser's and the free points, a bit for each y*width+x
	Most int
}

func (c *claim) exported() Claim {
	return Claim{[3][2]uint64{{c.winner.lo, c.winner.hi}, {c.loser.lo, c.loser.hi}, {c.free.lo, c.free.hi}}, c.most}
}

type checker struct {
	*board
	Theorem
	in      *bufio.Reader
	buffer  [16]byte
	err     error            // the first failure to read
	pending []claim          // accepted, and not yet used
	answers [keepStep]answer // room for one step's
	slots   [mostSlots / pageSlots]*[pageSlots]*claim
}

// Check returns what a certificate proves, or an error that names the position
// where it fails. Now and then it calls progress, whose error stops it.
func Check(file io.Reader, progress func(claims uint64) error) (Theorem, error) {
	return CheckEach(file, progress, func(Claim) {})
}

// CheckEach is Check, and shows each claim once it has been accepted.
func CheckEach(file io.Reader, progress func(claims uint64) error, show func(Claim)) (Theorem, error) {
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return Theorem{}, fmt.Errorf("it is no certificate: %w", err)
	}
	k := &checker{in: bufio.NewReader(unpacked)}
	root, err := k.header()
	if err != nil {
		return Theorem{}, err
	}
	for steps, last := 1, root; ; steps++ {
		kind := k.number(1).lo
		if kind == endStep {
			if err = k.end(root); err == nil {
				return k.Theorem, nil
			}
			last = root
		} else {
			err = k.step(int(kind), &last)
		}
		if k.err != nil {
			err = fmt.Errorf("it breaks off before its end (%w)", k.err)
		}
		if err != nil {
			return Theorem{}, fmt.Errorf("step %d: %w, at this position:\n%s", steps, err, k.diagram(last))
		}
		if kind < keepStep {
			show(last.exported())
		}
		if steps%(1<<14) == 0 {
			if err := progress(k.Claims); err != nil {
				return Theorem{}, err
			}
		}
	}
}

// header reads the first two lines, and returns the position to be proven.
func (k *checker) header() (root claim, err error) {
	if line, _ := k.in.ReadSlice('\n'); string(line) != format+"\n" {
		return root, fmt.Errorf("it does not begin with %q", format)
	}
	line, _ := k.in.ReadSlice('\n')
	fields := strings.Fields(string(line))
	bad := fmt.Errorf("%.100q is no position of up to 9×9, with a mover and a winner", line)
	if len(fields) != 3 || len(fields[1]) != 1 || len(fields[2]) != 1 || strings.Trim(fields[1]+fields[2], "XO") != "" {
		return root, bad
	}
	k.Rows, k.Mover, k.Winner = strings.Split(fields[0], "/"), fields[1][0], fields[2][0]
	for _, row := range k.Rows {
		if len(row) != len(k.Rows[0]) || row == "" || max(len(row), len(k.Rows)) > 9 || strings.Trim(row, "XO.") != "" {
			return root, bad
		}
	}
	k.board = newBoard(len(k.Rows[0]), len(k.Rows))
	for i, mark := range []byte(strings.Join(k.Rows, "")) {
		switch mark {
		case '.':
			root.free, root.most = root.free.or(point(i)), root.most+1
		case k.Winner:
			root.winner = root.winner.or(point(i))
		default:
			root.loser = root.loser.or(point(i))
		}
	}
	for _, stones := range []set{root.winner, root.loser} {
		if k.joined(k.beside(root.free).and(stones), stones) != stones {
			return root, fmt.Errorf("a chain has no liberty in this position:\n%s", k.diagram(root))
		}
	}
	return root, nil
}

// number reads so many bytes, the lowest first.
func (k *checker) number(bytes int) set {
	clear(k.buffer[:])
	if k.err == nil {
		_, k.err = io.ReadFull(k.in, k.buffer[:bytes])
	}
	return set{binary.LittleEndian.Uint64(k.buffer[:]), binary.LittleEndian.Uint64(k.buffer[8:])}
}

// move reads a point. One that is off the board is free in no claim.
func (k *checker) move() set { return point(min(int(k.number(1).lo), 127)) }

// step does one step other than the last, and leaves the claim that it concerns in c.
func (k *checker) step(kind int, c *claim) error {
	if len(k.pending) == mostPending {
		return fmt.Errorf("more than %d claims are pending", mostPending)
	}
	if kind == keepStep || kind == recallStep {
		slot := k.number(3).lo
		if slot >= mostSlots {
			return fmt.Errorf("there is no slot %d", slot)
		}
		page := &k.slots[slot/pageSlots]
		if *page == nil {
			*page = new([pageSlots]*claim)
		}
		kept := &(*page)[slot%pageSlots]
		switch {
		case kind == recallStep && *kept != nil:
			k.pending = append(k.pending, **kept)
		case kind == keepStep && len(k.pending) > 0:
			if *kept == nil {
				*kept = new(claim)
			}
			**kept = k.pending[len(k.pending)-1]
		default:
			return errors.New("it names a claim that has not been made")
		}
		return nil
	}

	if kind > len(k.pending) {
		return errors.New("an answer lacks its claim")
	}
	rest, answers, base := len(k.pending)-kind, k.answers[:0], claim{}
	for _, base = range k.pending[rest:] {
		answers = append(answers, answer{k.move(), base})
	}
	bytes := (k.width*k.height + 7) / 8
	next := claim{base.winner.xor(k.number(bytes)), base.loser.xor(k.number(bytes)), base.free.xor(k.number(bytes)), int(k.number(1).lo)}
	if k.err != nil {
		return k.err
	}
	*c, k.pending = next, append(k.pending[:rest], next)
	k.Claims++
	return k.accept(c, answers)
}

// end checks that what has been accepted proves the header.
func (k *checker) end(root claim) error {
	k.Move = int(k.number(1).lo)
	move := point(min(k.Move, 127))
	if _, err := k.in.ReadByte(); k.err != nil || !errors.Is(err, io.EOF) { // gzip checks its sum here
		return errors.New("it is damaged, or goes on after its end")
	}
	if k.Mover != k.Winner {
		k.Move = -1
	} else if !move.within(root.free) {
		return errors.New("the first move is on no free point")
	} else if root = root.withWinner(move); k.joined(k.beside(root.free).and(root.loser), root.loser) != root.loser {
		return nil // it captures
	}
	if len(k.pending) != 1 || !k.fits(&root, &k.pending[0]) {
		return errors.New("the claims do not end in a single one that proves the win")
	}
	k.Last = k.pending[0].exported()
	return nil
}

func (b *board) name(move set) string {
	i := 0
	for point(i) != move {
		i++
	}
	return fmt.Sprintf("%d,%d", i%b.width, i/b.width)
}

// diagram draws a claim, with ? for a point outside its zone.
func (k *checker) diagram(c claim) string {
	var text []byte
	for i := range k.width * k.height {
		mark := byte('?')
		switch {
		case point(i).within(c.winner):
			mark = k.Winner
		case point(i).within(c.loser):
			mark = 'X' + 'O' - k.Winner
		case point(i).within(c.free):
			mark = '.'
		}
		if text = append(text, mark, ' '); (i+1)%k.width == 0 {
			text[len(text)-1] = '\n'
		}
	}
	return fmt.Sprintf("%swith at most %d free points", text, c.most)
}
