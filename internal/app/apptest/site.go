// Package apptest has people use an App, for its own tests and those of its doors.
package apptest

import (
	"database/sql"
	"encoding/json"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"tengen/internal/app"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/fault"
	"tengen/internal/play/table"
	"tengen/internal/safefile"
	"tengen/internal/store"
)

var testEngine = sync.OnceValue(func() *engine.Engine { return engine.New(network.Embedded(), engine.Config{}) })

// Site is an App on a data folder of its own.
type Site struct {
	T      testing.TB
	Dir    string
	Bots   table.Bots
	Engine *engine.Engine
	Store  *store.Store
	App    *app.App
	// OnlyInView is as on the static site, from the next restart.
	OnlyInView bool
}

// NewSite starts one, until the end of the test.
func NewSite(t testing.TB) *Site {
	s := &Site{T: t, Dir: t.TempDir(), Engine: testEngine()}
	s.start()
	t.Cleanup(s.stop)
	return s
}

func (s *Site) start() {
	s.Store = Must(store.Open(s.T.Context(), s.Dir))
	s.App = app.New(app.Config{Store: s.Store, Engine: s.Engine, Bots: s.Bots, ReviewVisits: 16, OnlyInView: s.OnlyInView})
}

func (s *Site) stop() {
	s.App.Close()
	s.Check(s.Store.Close())
}

// Restart keeps nothing but the folder.
func (s *Site) Restart() {
	s.stop()
	s.start()
}

// Database returns the site's file.
func (s *Site) Database() []byte {
	s.stop()
	defer s.start()
	return Must(os.ReadFile(filepath.Join(s.Dir, store.FileName)))
}

// Load restarts the site with another file.
func (s *Site) Load(database []byte) {
	s.stop()
	s.Check(safefile.Write(filepath.Join(s.Dir, store.FileName), database))
	s.start()
}

// Tamper restarts the site after a statement has changed its database.
func (s *Site) Tamper(statement string, args ...any) {
	s.stop()
	db := Must(sql.Open("sqlite", filepath.Join(s.Dir, store.FileName)))
	Must(db.Exec(statement, args...))
	s.Check(db.Close())
	s.start()
}

// Check ends the test at an error.
func (s *Site) Check(err error) {
	s.T.Helper()
	if err != nil {
		s.T.Fatal(err)
	}
}

// Refused expects an error of that code, and returns it.
func (s *Site) Refused(code fault.Code, err error) fault.Error {
	s.T.Helper()
	if err == nil {
		s.T.Fatalf("got no error, want %s", code)
	}
	refusal := app.Describe(err)
	if refusal.Code != code {
		s.T.Errorf("got %s (%v), want %s", refusal.Code, err, code)
	}
	return *refusal
}

// Must returns a result that a test cannot go on without.
func Must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

// Err returns the error alone.
func Err[T any](_ T, err error) error { return err }

// First returns what a stream begins with.
func First[T any](stream iter.Seq2[T, error]) (T, error) {
	next, stop := iter.Pull2(stream)
	defer stop()
	view, err, _ := next()
	return view, err
}

// Decode reads a value from JSON, which is shorter to write. Nothing gives the zero value.
func Decode[T any](text string) (value T) {
	if text != "" {
		Must(0, json.Unmarshal([]byte(text), &value))
	}
	return value
}

// Content returns what a file holds.
func Content(file app.File, err error) string {
	var text strings.Builder
	Must(0, Must(file, err).Write(&text))
	return text.String()
}
