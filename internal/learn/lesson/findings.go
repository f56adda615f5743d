package lesson

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"
	"sync"

	"tengen/board"
)

// This file holds what two engines found in the whole-board steps. tools/course
// works it out beforehand, so that an answer needs no network.

// The engines that must agree, as indices.
const (
	Tengen = iota
	KataGo
	engines
)

// Findings are the engines' opinions of one step, all from Black's side.
type Findings struct {
	// Position is the step's [Step.Fingerprint] at the time.
	Position string
	// Komi makes the game even, since a side that is far ahead stops fighting for points.
	Komi float64
	// Favourite is Tengen's own move, against which the step's are measured.
	Favourite string `yaml:",omitempty"`
	// After is by the moves played from the step's position, as [Step.Lines] writes them.
	After map[string]Outlook `yaml:",omitempty"`
	// Lead and Owners are for a question about the position itself. Owners has
	// a digit for each point, from 0 for White's to 9 for Black's.
	Lead   []float64 `yaml:",flow,omitempty"`
	Owners []string  `yaml:",omitempty"`
}

// Outlook is what follows some moves.
type Outlook struct {
	Lead [engines]float64
	// Close says that the moves had a full search, and not just the glance that shows a blunder.
	Close bool
	// Reply is the play that Tengen expects next.
	Reply []string
}

// MarshalText writes one short line, since a step may have eighty.
func (o Outlook) MarshalText() ([]byte, error) {
	look := map[bool]string{true: "close", false: "glance"}[o.Close]
	return []byte(strings.TrimSpace(fmt.Sprintf("%s %.1f %.1f %s", look, o.Lead[Tengen], o.Lead[KataGo], strings.Join(o.Reply, " ")))), nil
}

// UnmarshalText reads what MarshalText wrote.
func (o *Outlook) UnmarshalText(text []byte) error {
	var look string
	if _, err := fmt.Sscan(string(text), &look, &o.Lead[Tengen], &o.Lead[KataGo]); err != nil {
		return fmt.Errorf("%q is not a finding: %w", text, err)
	}
	o.Close, o.Reply = look == "close", strings.Fields(string(text))[1+engines:]
	return nil
}

// Loss returns how many points one engine finds a line to be worse than the best first move.
func (f Findings) Loss(line string, engine int) float64 {
	best := math.Inf(-1)
	for other, outlook := range f.After {
		if !strings.Contains(other, " ") {
			best = max(best, outlook.Lead[engine])
		}
	}
	return Tenths(best - f.After[line].Lead[engine])
}

// Tenths rounds points as the findings store them.
func Tenths(points float64) float64 { return math.Round(10*points) / 10 }

// OwnerDigits writes an ownership, from -1 for White to 1 for Black, for [Findings.Owners].
func OwnerDigits(ownership []float32) string {
	digits := make([]byte, len(ownership))
	for i, share := range ownership {
		digits[i] = '0' + byte(math.Round(4.5*float64(share+1)))
	}
	return string(digits)
}

// share returns how surely a side gets a point in one engine's opinion, from -1 to 1.
func (f Findings) share(b *board.Board, p board.Point, side board.Color, engine int) float64 {
	return side.Sign() * (float64(f.Owners[engine][b.Index(p)]-'0')/4.5 - 1)
}

// FindingsFile returns the place of a lesson's findings among the course's files.
func FindingsFile(lessonID string) string { return "findings/" + lessonID + ".yaml" }

// findingsReader returns a lesson's findings by step, parsing them when first asked.
func findingsReader(files fs.FS, lessonID string) func() (map[string]Findings, error) {
	return sync.OnceValues(func() (all map[string]Findings, err error) {
		err = decode(files, FindingsFile(lessonID), &all)
		return all, err
	})
}

// Findings returns what is stored for the step, unless its position has changed since.
func (s *Step) Findings() (Findings, error) {
	all, err := s.findings()
	if err != nil {
		return Findings{}, err
	}
	if all[s.ID].Position != s.Fingerprint() {
		return Findings{}, fmt.Errorf("%s: the engines have not judged this position: run tools/course", s.source)
	}
	return all[s.ID], nil
}

// Fingerprint changes when the step's position does.
func (s *Step) Fingerprint() string {
	digest := sha256.Sum256(fmt.Append(nil, s.stones.Area(), s.stones.Stones(learner), s.stones.Stones(opponent), s.History))
	return fmt.Sprintf("%x", digest[:5])
}

// IsWholeBoard reports whether the step is judged by its findings.
func (s *Step) IsWholeBoard() bool { return s.task.confirm != nil }

// Lines returns the moves that the engines must judge: each answer, and the
// teacher's continuation. A question about the position itself has none.
func (s *Step) Lines() (lines []string) {
	if s.Input() == Choose {
		return nil
	}
	for _, a := range s.candidates(Attempt{}) {
		if s.start.Legal(board.Move{Color: learner, Point: a.last()}) {
			lines = append(lines, s.stones.Vertex(a.last()))
		}
	}
	if len(s.Then) > 0 {
		lines = append(lines, strings.Join(slices.Concat([]string{s.stones.Vertex(s.answers.First())}, s.Then), " "))
	}
	return lines
}

// Confirm returns an error unless both engines bear the teacher out, with a clear margin.
func (s *Step) Confirm(f Findings) error { return s.task.confirm(s, f) }
