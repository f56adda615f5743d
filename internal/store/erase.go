package store

import (
	"context"
	"database/sql"
)

// EraseOwners erases all that some owners have, and some other games. A game goes from
// every list that has it, since it holds its players' names. It returns the games' ids.
func (s *Store) EraseOwners(ctx context.Context, owners, games []string) (erased []string, err error) {
	const theirs = `WITH theirs AS (SELECT value FROM json_each(?1) UNION SELECT name FROM bins WHERE owner IN (SELECT value FROM json_each(?1))) `
	who := asJSON{owners}
	erased = append(erased, games...)
	err = s.each(ctx, do(theirs+`SELECT id FROM listings WHERE owner IN theirs`, who), func(row *sql.Rows) error {
		erased = append(erased, "")
		return row.Scan(&erased[len(erased)-1])
	})
	if err != nil {
		return nil, err
	}
	const among = ` IN (SELECT value FROM json_each(?))`
	ids := asJSON{erased}
	statements := []statement{
		do(`DELETE FROM documents WHERE (owner, key) IN (SELECT owner, id FROM listings WHERE id`+among+`)`, ids),
		relist(`DELETE FROM listings WHERE id`+among, ids),
		do(`DELETE FROM games WHERE id`+among, ids),
	}
	for _, table := range []string{"studies", "documents", "links", "bins"} {
		statements = append(statements, do(theirs+`DELETE FROM `+table+` WHERE owner IN theirs`, who))
	}
	return erased, s.write(ctx, statements...)
}
