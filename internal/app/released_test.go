package app_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"testing"

	. "tengen/internal/app/apptest"
)

// The store's test data has a database of each schema version, vN.db, with an
// account of what it held when it was made, vN.txt. Neither ever changes. The
// tests are here because only the app writes and reads every kind of row.

func released(version uint32, extension string) string {
	return fmt.Sprintf("../store/testdata/v%d.%s", version, extension)
}

func TestEveryReleasedDatabaseOpensWhole(t *testing.T) {
	site := NewSite(t)
	for version := range schemaVersion(site) {
		content, err := os.ReadFile(released(version+1, "db"))
		want, err2 := os.ReadFile(released(version+1, "txt"))
		if err := errors.Join(err, err2); err != nil {
			t.Fatalf("%v: add a new version with go test ./internal/app -run AddDatabase -add-database", err)
		}
		site.Load(content)
		if got := site.Account(); got != string(want) {
			t.Errorf("version %d now reads as\n%s\nand not as\n%s", version+1, got, want)
		}
	}
}

func schemaVersion(site *Site) uint32 {
	const userVersion = 60 // its place in SQLite's header
	return binary.BigEndian.Uint32(site.Database()[userVersion:])
}
