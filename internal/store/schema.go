package store

import (
	"context"
	_ "embed"
	"fmt"
)

//go:embed schema1.sql
var schema1 string

//go:embed schema2.sql
var schema2 string

//go:embed schema3.sql
var schema3 string

//go:embed schema4.sql
var schema4 string

//go:embed schema5.sql
var schema5 string

// migrations[n] takes a database from version n to n+1. A released one never changes.
var migrations = []string{schema1, schema2, schema3, schema4, schema5}

// applicationID, "Teng" in ASCII, marks a SQLite file as ours.
const applicationID = 0x54656e67

// migrate brings the database up to date. It writes nothing to a file that is
// foreign or newer.
func (s *Store) migrate(ctx context.Context) error {
	var application, version, tables int
	err := s.writer.QueryRowContext(ctx, `
		SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &tables)
	switch {
	case err != nil:
		return err
	case tables > 0 && application != applicationID, version < 0:
		return ErrDamaged
	case version > len(migrations):
		return fmt.Errorf("%w (its format is %d, and this one reads up to %d)", ErrNewer, version, len(migrations))
	}
	if _, err := s.writer.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	for ; version < len(migrations); version++ {
		stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, version+1)
		if err := s.write(ctx, do(migrations[version]), do(stamp)); err != nil {
			return err
		}
	}
	return nil
}
