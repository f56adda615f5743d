package atarigo

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"strings"

	"tengen/board"
	"tengen/internal/atarigo/verify"
)

// docs/internals/atari-certificate.md describes what this file writes. Package
// verify reads it, with constants of its own.
const (
	certificateFormat = "tengen atari certificate 1"
	certificateSlots  = 1 << 23

	keepStep, recallStep, endStep = 253, 254, 255
)

// claim says that the loser, to move, loses wherever these cells stand so, and
// no more than so many are free.
type claim struct {
	winner, loser, free cells
	most                int
}

// settles reports whether p, with the loser to move, plainly fits k.
func (k *claim) settles(p *position) bool {
	return k.winner == p.opp && k.free.minus(p.empty).or(k.loser.minus(p.own)).none() && k.most >= p.empty.count()
}

func (sh shape) claimOf(accepted verify.Claim) claim {
	var sets [3]cells
	for s, words := range accepted.Sets {
		for i := range sh.width * sh.height {
			if words[i/64]>>(i%64)&1 != 0 {
				sets[s] = sets[s].or(sh.numbered(i).set())
			}
		}
	}
	return claim{sets[0], sets[1], sets[2], accepted.Most}
}

// certificateWriter writes the steps of a certificate. An error waits for end.
type certificateWriter struct {
	shape   shape
	packed  *gzip.Writer
	out     *bufio.Writer
	pending []claim // as the checker will have them
	steps   uint64
}

// certificateHeader returns the two lines that say what a certificate proves.
func certificateHeader(sh shape, p position, mover, winner board.Color) string {
	mark := map[board.Color]string{board.Black: "X", board.White: "O"}
	return fmt.Sprintf("%s\n%s %s %s\n", certificateFormat, sh.rows(p, mark[mover], mark[mover.Opponent()]), mark[mover], mark[winner])
}

// rows draws p on one line, with these marks for the stones.
func (sh shape) rows(p position, own, opp string) string {
	rows := make([]string, sh.height)
	for i := range sh.width * sh.height {
		mark := "."
		if p.own.has(sh.numbered(i)) {
			mark = own
		} else if p.opp.has(sh.numbered(i)) {
			mark = opp
		}
		rows[i/sh.width] += mark
	}
	return strings.Join(rows, "/")
}

func newCertificateWriter(file io.Writer, sh shape, header string) *certificateWriter {
	packed := gzip.NewWriter(file)
	w := &certificateWriter{shape: sh, packed: packed, out: bufio.NewWriter(packed)}
	_, _ = w.out.WriteString(header)
	return w
}

func (sh shape) number(c cell) byte {
	x, y := c.xy()
	return byte(y*sh.width + x)
}

func (sh shape) numbered(i int) cell { return cellAt(i%sh.width, i/sh.width) }

// claim states c. Each of replies answers with one of the latest pending claims.
func (w *certificateWriter) claim(c claim, replies []cell) {
	step, base := append(w.out.AvailableBuffer(), byte(len(replies))), claim{}
	for _, reply := range replies {
		step, base = append(step, w.shape.number(reply)), w.pending[len(w.pending)-1]
	}
	for _, pair := range [...][2]cells{{c.winner, base.winner}, {c.loser, base.loser}, {c.free, base.free}} {
		var bits [(MaxSize*MaxSize + 7) / 8]byte
		for changed := pair[0].or(pair[1]).minus(pair[0].and(pair[1])); changed.any(); changed = changed.rest() {
			i := w.shape.number(changed.first())
			bits[i/8] |= 1 << (i % 8)
		}
		step = append(step, bits[:(w.shape.width*w.shape.height+7)/8]...)
	}
	w.write(append(step, byte(c.most)))
	w.pending = append(w.pending[:len(w.pending)-len(replies)], c)
}

// keep puts the latest pending claim in a slot.
func (w *certificateWriter) keep(slot int) { w.slotStep(keepStep, slot) }

// recall makes c, which is in the slot, pending again.
func (w *certificateWriter) recall(slot int, c claim) {
	w.slotStep(recallStep, slot)
	w.pending = append(w.pending, c)
}

func (w *certificateWriter) slotStep(kind byte, slot int) {
	w.write(append(w.out.AvailableBuffer(), kind, byte(slot), byte(slot>>8), byte(slot>>16)))
}

func (w *certificateWriter) write(step []byte) {
	_, _ = w.out.Write(step)
	w.steps++
}

// splice copies the steps of an accepted certificate, which leave last pending.
func (w *certificateWriter) splice(certificate []byte, last claim, steps uint64) error {
	unpacked, err := gzip.NewReader(bytes.NewReader(certificate))
	if err != nil {
		return err
	}
	plain, err := io.ReadAll(unpacked)
	if err != nil {
		return err
	}
	body := bytes.SplitAfterN(plain, []byte("\n"), 3)[2]
	_, err = w.out.Write(body[:len(body)-2]) // without the end
	w.pending, w.steps = append(w.pending, last), w.steps+steps
	return err
}

// failed returns the first error in writing so far.
func (w *certificateWriter) failed() error {
	_, err := w.out.Write(nil)
	return err
}

// end finishes the certificate with the winner's first move, or noCell if the loser is to move.
func (w *certificateWriter) end(move cell) error {
	step := []byte{endStep, endStep}
	if move != noCell {
		step[1] = w.shape.number(move)
	}
	w.write(step)
	if err := w.out.Flush(); err != nil {
		return err
	}
	return w.packed.Close()
}
