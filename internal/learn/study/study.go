// Package study keeps records on the study board. A study is stored as SGF text
// with the edits since, and is kept parsed while it is in use: so a step or an
// edit costs as much as the line that it is on, whatever the size of the tree.
//
// Start with [Shelf]. A node is named by its place in the order of writing, from
// 0 for the root, which holds for one version only. edit.go has the changes
// that can be asked for, tree.go carries them out, and import.go reads files.
package study

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"tengen/board"
	"tengen/internal/fault"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

// The limits of one study. They leave room for a dictionary of openings.
const (
	MaxBytes = 8 << 20
	MaxNodes = 200_000
)

// maxTitleLength is in characters; a record may hold a name of any length.
const maxTitleLength = 120

// What a study refuses.
var (
	ErrNoNode   = fault.New(fault.NotFound, "the study has no node of that number")
	ErrTooLarge = fault.New(fault.StudyTooLarge, "a study holds %d MB and %d nodes at most", MaxBytes>>20, MaxNodes)
)

// Study is a stored study with its tree. One goroutine uses it at a time.
type Study struct {
	ID      string
	Version int
	Repairs sgf.Repairs
	tree
	// logged counts the edits since the text was stored.
	logged int
	// text and view are made when first asked for, and shared until the next edit.
	text []byte
	view json.RawMessage
}

// newStudy makes a study of a record, for the caller to store.
func newStudy(r *sgf.Record, now time.Time) (saved.Study, saved.Listing, error) {
	nodes := 0
	for range r.Root.All() {
		if nodes++; nodes > MaxNodes {
			return saved.Study{}, saved.Listing{}, ErrTooLarge
		}
	}
	stored := saved.Study{ID: rand.Text()[:16], SGF: r.String(), Repairs: r.Repairs}
	if len(stored.SGF) > MaxBytes {
		return saved.Study{}, saved.Listing{}, ErrTooLarge
	}
	line := listing(stored.ID, r, now)
	stored.Recorded = line.Moves > 0
	return stored, line, nil
}

// Load parses a stored study, and replays its edits.
func Load(stored saved.Study) (*Study, error) {
	s, err := parse(stored)
	if err != nil {
		return nil, fmt.Errorf("%w: study %s: %s", saved.ErrDamaged, stored.ID, err.Error())
	}
	return s, nil
}

func parse(stored saved.Study) (*Study, error) {
	r, err := sgf.Reread(stored.SGF)
	if err != nil {
		return nil, err
	}
	s := &Study{ID: stored.ID, Version: stored.Version, Repairs: stored.Repairs, tree: newTree(r, stored), logged: len(stored.Edits)}
	for _, step := range slices.Concat(stored.Edits...) {
		if err := s.replay(step); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Export returns a stored study as SGF text.
func Export(stored saved.Study) (string, error) {
	if len(stored.Edits) == 0 {
		return stored.SGF, nil
	}
	s, err := Load(stored)
	if err != nil {
		return "", err
	}
	return s.Record.String(), nil
}

// Text returns the study as SGF, in bytes that must not be changed.
func (s *Study) Text() []byte {
	if s.text == nil {
		s.text = []byte(s.Record.String())
	}
	return s.text
}

// MainLine returns a copy of the main line's first nodes, which later edits leave alone.
func (s *Study) MainLine(nodes int) *sgf.Record {
	copied := &sgf.Record{Root: s.Record.Root.Copy()}
	for from, to := s.Record.Root.Next(), copied.Root; from != nil && nodes > 1; from, to, nodes = from.Next(), to.Next(), nodes-1 {
		to.InsertChild(0, from.Copy())
	}
	return copied
}

// Title names the study by its own name, its players or its event. It may be empty.
func (s *Study) Title() string { return titleOf(s.Record.Info()) }

func titleOf(info sgf.Info) string {
	title := info.Title
	if title == "" {
		title = strings.Join(slices.DeleteFunc([]string{info.Black, info.White}, isEmpty), " – ")
	}
	if title == "" {
		title = info.Event
	}
	return fmt.Sprintf("%.*s", maxTitleLength, title)
}

func isEmpty(text string) bool { return text == "" }

// listing returns a study's line in its owner's list, which shows the end of its main line.
func listing(id string, r *sgf.Record, updated time.Time) saved.Listing {
	info, end := r.Info(), r.Position(r.End())
	settings := saved.Settings{
		Game: saved.Go, Size: info.Width, Handicap: info.Handicap, Komi: info.Komi,
		Scoring: info.Rules.Scoring, Start: saved.EmptyStart, CaptureGoal: info.Rules.CaptureGoal,
	}
	if settings.CaptureGoal > 0 {
		settings.Game = saved.AtariGo
	}
	anyone := saved.Seat{Kind: saved.Human}
	return saved.Listing{
		ID: id, Kind: saved.StudyKind, Title: titleOf(info), Settings: settings, Height: info.Height, Record: RecordOf(info),
		Seats: saved.Seats{Black: anyone, White: anyone}, Phase: saved.Finished, Moves: end.Moves,
		Updated: updated.Truncate(time.Microsecond), Black: end.Board.Stones(board.Black), White: end.Board.Stones(board.White),
	}
}
