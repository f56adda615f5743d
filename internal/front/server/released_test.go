package server

import (
	"encoding/binary"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tengen/internal/app/access"
	"tengen/internal/learn/review"
	"tengen/internal/learn/study"
	"tengen/internal/store"
	"tengen/internal/store/saved"
)

// The store's test data has a database of each schema version, vN.db, with an
// account of what it held when it was made, vN.txt. Neither ever changes. The
// tests are here because only the server writes and reads every kind of row.

const friendKey = "THEFRIENDONANOTHERDEVICE23"

func released(version uint32, extension string) string {
	return fmt.Sprintf("../../store/testdata/v%d.%s", version, extension)
}

func TestEveryReleasedDatabaseOpensWhole(t *testing.T) {
	_, newest := newSite(t).database()
	for version := uint32(1); version <= newest; version++ {
		site := newSite(t)
		site.stop()
		content, err := os.ReadFile(released(version, "db"))
		want, err2 := os.ReadFile(released(version, "txt"))
		if err := errors.Join(err, err2, os.WriteFile(filepath.Join(site.dir, store.FileName), content, 0o600)); err != nil {
			t.Fatalf("%v: add a new version with go test ./internal/front/server -run AddDatabase -add-database", err)
		}
		site.start()
		if got := site.account(); got != string(want) {
			t.Errorf("version %d now reads as\n%s\nand not as\n%s", version, got, want)
		}
	}
}

// database returns the site's file and its schema version.
func (s *site) database() (content []byte, version uint32) {
	s.stop()
	defer s.start()
	content, err := os.ReadFile(filepath.Join(s.dir, store.FileName))
	if err != nil {
		s.t.Fatal(err)
	}
	const userVersion = 60 // its place in SQLite's header
	return content, binary.BigEndian.Uint32(content[userVersion:])
}

func (s *site) browserWith(key string) *browser {
	b := s.browser()
	address, _ := url.Parse(s.url)
	b.client.Jar.SetCookies(address, []*http.Cookie{{Name: s.server.cookieName, Value: key}})
	return b
}

// account tells all that is stored, and nothing that a better engine or more puzzles would change.
func (s *site) account() string {
	var text strings.Builder
	link, _ := s.server.gate.PrivateKey(s.t.Context(), access.LocalOwner)
	for _, who := range []identity{{link, access.LocalOwner}, {friendKey, access.Hash(friendKey)}} {
		b, owner := s.browserWith(who.key), who.owner
		var list struct{ Games []saved.Listing }
		var learner learnerProgress
		var puzzles puzzleSummary
		b.call("GET", "games", nil, &list)
		b.call("GET", "learner", nil, &learner)
		b.call("GET", "puzzles", nil, &puzzles)
		me, err := s.server.profile(s.t.Context(), owner)
		fmt.Fprintf(&text, "owner %s: key %s, name %q, error %v\n", owner, who.key, me.Name, err)
		fmt.Fprintf(&text, "lessons done %v\n", learner.Done)
		if len(learner.Done) > 0 {
			fmt.Fprintf(&text, "lessons go on at %s\n", learner.Continue.Key())
		}
		fmt.Fprintf(&text, "puzzles solved %d, own %d\n", puzzles.Solved, puzzles.Themes[0].Total)
		if puzzles.Solved > 0 {
			fmt.Fprintf(&text, "puzzle rating %d\n", puzzles.Rating)
		}
		for _, l := range list.Games {
			fmt.Fprintf(&text, "\n%s %s %q: %s, %d moves, result %v, updated %d\n", l.Kind, l.ID, l.Title, l.Phase, l.Moves, l.Result, l.Updated.UnixMicro())
			fmt.Fprintf(&text, "  black %v, white %v, to move %s\n", l.Black.Points(), l.White.Points(), l.ToMove)
			if l.Kind == saved.StudyKind {
				text.WriteString(b.accountOfStudy(l.ID))
			} else {
				text.WriteString(s.accountOfGame(owner, l.ID))
			}
			var findings review.Findings
			if err := s.server.store.Document(s.t.Context(), owner, reviewDocument, l.ID, &findings); !errors.Is(err, store.ErrNotFound) {
				b.call("GET", "games/"+l.ID+"/review", nil, nil)
				fmt.Fprintf(&text, "  review: done %v, %d mistakes, error %v\n", findings.Done, len(findings.Mistakes), err)
			}
		}
		text.WriteString("\n")
	}
	return text.String()
}

func (s *site) accountOfGame(owner, id string) string {
	g, _, err := s.server.hall.State(s.t.Context(), owner, id)
	stored, err2 := s.server.store.Game(s.t.Context(), id)
	if err := errors.Join(err, err2); err != nil {
		s.t.Fatal(err)
	}
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, "  "+format+"\n", args...) }
	set := g.Settings
	line("%s, size %d, handicap %d, komi %v, %s, %s, goal %d", set.Game, set.Size, set.Handicap, set.Komi, set.Scoring, set.Start, set.CaptureGoal)
	for _, seat := range []saved.Seat{g.Seats.Black, g.Seats.White} {
		line("seat: %s, level %d, name %q, owner %q", seat.Kind, seat.Level, seat.Name, seat.Owner)
	}
	var types, moves []string
	for _, event := range stored.Events {
		types = append(types, string(event.Type))
	}
	for _, move := range g.Game.Moves() {
		moves = append(moves, move.Color.String()[:1]+":"+move.Point.String())
	}
	line("events %v", types)
	line("moves %v", moves)
	line("%s, version %d, result %v, coach %v, hints %v", g.Phase, g.Version, g.Result, g.Coach, g.Hints)
	line("offers to resign %s, asks to undo %s, has accepted %s", g.ResignOffer, g.UndoRequest, g.Accepted)
	if g.Rematch != "" {
		line("rematch %s", g.Rematch)
	}
	if g.Marks != nil {
		line("dead %v, seki %v", g.Marks.Dead.Points(), g.Marks.Seki.Points())
	}
	for _, note := range g.Notes {
		line("note %s %v, %d parameters", note.Code, note.Points.Points(), len(note.Params))
	}
	line("watch token %s", s.server.token("watch", id))
	return text.String()
}

func (b *browser) accountOfStudy(id string) string {
	var view study.View
	b.call("GET", "studies/"+id, nil, &view)
	_, text := b.send("GET", "studies/"+id+"/sgf", nil)
	var repairs []string
	for _, repair := range view.Repairs {
		repairs = append(repairs, fmt.Sprint(repair.Code, repair.Params))
	}
	return fmt.Sprintf("  version %d, %d nodes, repairs %v\n  %q\n", view.Version, len(view.Nodes), repairs, text)
}
