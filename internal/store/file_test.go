//go:build !js

package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// crashed returns a database and its log as a killed server leaves them. The log
// holds the document "late", and the pages that it added to the end.
func crashed(t *testing.T) (database, log []byte) {
	dir, ctx := t.TempDir(), t.Context()
	s := open(t, dir)
	must(t, s.PutDocument(ctx, "ann", "notes", "early", strings.Repeat("x", 50_000)))
	must(t, s.Close())
	must(t, open(t, dir).PutDocument(ctx, "ann", "notes", "late", strings.Repeat("y", 50_000)))
	database, err := os.ReadFile(filepath.Join(dir, FileName))
	must(t, err)
	log, err = os.ReadFile(filepath.Join(dir, FileName+"-wal"))
	must(t, err)
	return database, log
}

// folderWith leaves out a file that is nil.
func folderWith(t *testing.T, database, log []byte) string {
	dir := t.TempDir()
	for name, content := range map[string][]byte{FileName: database, FileName + "-wal": log} {
		if content != nil {
			must(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
		}
	}
	return dir
}

func TestADatabaseCutShortIsRefusedAndLeftAlone(t *testing.T) {
	whole, log := crashed(t)
	refuse := func(database, log []byte) {
		t.Helper()
		dir := folderWith(t, database, log)
		_, err := Open(t.Context(), dir)
		databaseAfter, _ := os.ReadFile(filepath.Join(dir, FileName))
		logAfter, _ := os.ReadFile(filepath.Join(dir, FileName+"-wal"))
		if unchanged := bytes.Equal(database, databaseAfter) && bytes.Equal(log, logAfter); !errors.Is(err, ErrDamaged) || !unchanged {
			t.Errorf("%d bytes, with a log of %d: got %v; unchanged: %v", len(database), len(log), err, unchanged)
		}
	}
	for _, size := range []int{0, 1, 2, 99, 100, 4096, 6000, len(whole) / 2} {
		refuse(whole[:size], nil)
		refuse(whole[:size], log)
	}
	refuse(whole[:len(whole)-1], nil)
	refuse(nil, log)
}

// A checkpoint writes the new header before it lengthens the file.
func TestACrashInMidCheckpointIsNoDamage(t *testing.T) {
	database, log := crashed(t)
	dir := folderWith(t, database, log)
	must(t, open(t, dir).Close())
	finished, err := os.ReadFile(filepath.Join(dir, FileName))
	must(t, err)
	if len(finished) <= len(database) {
		t.Fatal("the log adds no pages")
	}
	must(t, open(t, folderWith(t, finished[:len(database)], log)).Document(t.Context(), "ann", "notes", "late", new(string)))
}

func TestAnInterruptedFirstStartIsNoDamage(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, FileName+".new"), []byte("SQL"), 0o600))
	open(t, dir)
}

func TestCommitsWaitForTheDiskItself(t *testing.T) {
	s := open(t, t.TempDir())
	for pragma, want := range map[string]int{"synchronous": 2, "fullfsync": 1} {
		var got int
		if must(t, s.writer.QueryRowContext(t.Context(), "PRAGMA "+pragma).Scan(&got)); got != want {
			t.Errorf("%s is %d", pragma, got)
		}
	}
}
