package study

import (
	"cmp"
	"errors"
	"time"

	"tengen/internal/record"
	"tengen/sgf"
)

// maxSkipped bounds the reasons that are kept of one file.
const maxSkipped = 10

// Import is what a file holds, ready to be stored.
type Import struct {
	Studies  []record.Study
	Listings []record.Listing
	// Skipped counts the games that cannot be opened, and Reasons has the first few causes.
	Skipped int
	Reasons []error
}

// Read makes a study of each game in an SGF or GIB file, and stops after limit
// of them. It fails if there is none, or if any needs its charset named: the
// file will then be sent again, and no game should be stored twice.
func Read(owner string, data []byte, charset string, limit int) (*Import, error) {
	read, now := &Import{}, time.Now()
	for r, err := range sgf.Records(data, charset) {
		if fault, ok := errors.AsType[*sgf.Error](err); ok && fault.Code == "charset" {
			return nil, err
		}
		var s *Study
		if err == nil {
			s, err = New(owner, r)
		}
		if err != nil {
			if read.Skipped++; len(read.Reasons) < maxSkipped {
				read.Reasons = append(read.Reasons, err)
			}
			continue
		}
		// Each is a moment older than the last, so that the list keeps the file's order.
		updated := now.Add(-time.Duration(len(read.Studies)) * time.Microsecond)
		read.Studies, read.Listings = append(read.Studies, s.Study), append(read.Listings, s.Listing(updated))
		if len(read.Studies) == limit {
			break
		}
	}
	if len(read.Studies) == 0 {
		return nil, cmp.Or(read.Reasons...)
	}
	return read, nil
}
