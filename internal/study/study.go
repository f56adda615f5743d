// Package study keeps records on the study board. A study is SGF text and a
// version: each edit parses it, changes the tree and writes it back.
//
// Start with [Load]. A node is named by its place in the order of writing, from
// 0 for the root, which holds for one version only. edit.go has the changes
// that can be made, and import.go reads files.
package study

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tengen/board"
	"tengen/internal/record"
	"tengen/internal/store"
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
	ErrNoNode   = errors.New("the study has no node of that number")
	ErrTooLarge = fmt.Errorf("a study holds %d MB and %d nodes at most", MaxBytes>>20, MaxNodes)
)

// Study is a stored study with its tree.
type Study struct {
	record.Study
	Record *sgf.Record
}

// New makes a study of a record, for the caller to store.
func New(owner string, r *sgf.Record) (*Study, error) {
	s := &Study{record.Study{ID: rand.Text()[:16], Owner: owner, Repairs: r.Repairs}, r}
	return s, s.write()
}

// Load parses a stored study.
func Load(stored record.Study) (*Study, error) {
	records, err := sgf.Parse([]byte(stored.SGF), "utf-8")
	if err != nil {
		return nil, fmt.Errorf("%w: study %s: %s", store.ErrDamaged, stored.ID, err.Error())
	}
	return &Study{stored, records[0]}, nil
}

// write brings the text up to date with the tree.
func (s *Study) write() error {
	if _, err := s.Node(MaxNodes); err == nil {
		return ErrTooLarge
	}
	if s.SGF = s.Record.String(); len(s.SGF) > MaxBytes {
		return ErrTooLarge
	}
	return nil
}

// Node returns the node of that number.
func (s *Study) Node(number int) (*sgf.Node, error) {
	at := 0
	for n := range s.Record.Root.All() {
		if at == number {
			return n, nil
		}
		at++
	}
	return nil, ErrNoNode
}

// number is the inverse of Node.
func (s *Study) number(node *sgf.Node) int {
	return slices.Index(slices.Collect(s.Record.Root.All()), node)
}

// Title names the study by its own name, its players or its event. It may be empty.
func (s *Study) Title() string {
	info := s.Record.Info()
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

// Listing returns the study's line in its owner's list, which shows the end of its main line.
func (s *Study) Listing(updated time.Time) record.Listing {
	info, end := s.Record.Info(), s.Record.Position(s.Record.End())
	settings := record.Settings{
		Game: record.Go, Size: info.Width, Handicap: info.Handicap, Komi: info.Komi,
		Scoring: info.Rules.Scoring, Start: record.EmptyStart, CaptureGoal: info.Rules.CaptureGoal,
	}
	if settings.CaptureGoal > 0 {
		settings.Game = record.AtariGo
	}
	anyone := record.Seat{Kind: record.Human}
	return record.Listing{
		ID: s.ID, Kind: record.StudyKind, Title: s.Title(), Settings: settings, Height: info.Height,
		Seats: record.Seats{Black: anyone, White: anyone}, Phase: record.Finished, Moves: end.Moves,
		Updated: updated.Truncate(time.Microsecond), Black: end.Board.Stones(board.Black), White: end.Board.Stones(board.White),
	}
}
