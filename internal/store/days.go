package store

import (
	"context"
	"database/sql"
	"time"
)

// DaysPlayed returns a midnight, in UTC, for each day on which the owner moved in a
// game that they still list. Their days begin at midnight in a zone that far ahead of UTC.
func (s *Store) DaysPlayed(ctx context.Context, owner string, ahead time.Duration) (days []time.Time, err error) {
	const day = 24 * time.Hour
	query := do(`SELECT DISTINCT (time + ?) / ? FROM seats JOIN events USING (game) WHERE owner = ? AND body ->> 'color' = color`,
		ahead.Microseconds(), day.Microseconds(), owner)
	err = s.each(ctx, query, func(row *sql.Rows) error {
		var number int64
		err := row.Scan(&number)
		days = append(days, time.UnixMicro(number*day.Microseconds()).UTC())
		return err
	})
	return days, err
}
