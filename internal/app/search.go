package app

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"tengen/internal/fault"
	"tengen/internal/store"
	"tengen/internal/store/saved"
)

const (
	maxSearchLength = 100
	// cataloguedAtOnce keeps the first search of a long list from holding up other players' moves.
	cataloguedAtOnce = 200
)

// Filter says which of an owner's games and studies are sought. Each part that is set narrows it.
type Filter struct {
	// Text has words, each of which is part of a player's name, the title or the event.
	Text string
	// From and To are days, as 2006-01-02, in a zone that is so far Ahead of UTC.
	From, To string
	Ahead    time.Duration
	Size     int
	Result   string
	// Mine asks for those in which the owner played one side.
	Mine bool
}

// Results are all that a Filter's may be.
func Results() (results []string) {
	for _, outcome := range store.Outcomes {
		results = append(results, string(outcome))
	}
	return results
}

func (f Filter) query() (store.Query, error) {
	q := store.Query{Text: f.Text, Size: f.Size, Outcome: store.Outcome(f.Result), Mine: f.Mine}
	if utf8.RuneCountInString(f.Text) > maxSearchLength {
		return q, fault.New(fault.Malformed, "a search has %d characters at most", maxSearchLength)
	}
	if f.Result != "" && !slices.Contains(store.Outcomes, q.Outcome) {
		return q, fault.New(fault.Malformed, "result is one of %v", store.Outcomes)
	}
	// The farthest zones are brought in a little, so that a record's date is the same day everywhere.
	ahead := min(max(f.Ahead, -saved.RecordHour), 24*time.Hour-saved.RecordHour-time.Minute)
	midnight := func(date string, daysLater int) (time.Time, error) {
		day, err := time.Parse(time.DateOnly, date)
		if date == "" {
			return time.Time{}, nil
		} else if err != nil {
			return day, fault.New(fault.Malformed, "a day is written as 2006-01-31, not as %.20q", date)
		}
		return day.AddDate(0, 0, daysLater).Add(-ahead), nil
	}
	var fromErr, untilErr error
	q.From, fromErr = midnight(f.From, 0)
	q.Until, untilErr = midnight(f.To, 1)
	return q, errors.Join(fromErr, untilErr)
}

// Search returns a page of what fits a filter, the latest played first: the first, or the one that an earlier page's Next names.
func (a *App) Search(ctx context.Context, owner string, filter Filter, before string) (ListView, error) {
	var below *int64
	if before != "" {
		place, err := strconv.ParseInt(before, 10, 64)
		if err != nil {
			return ListView{}, fault.New(fault.Malformed, "before is not the next of an earlier page")
		}
		below = &place
	}
	found, err := a.search(ctx, owner, filter, below, ListPageSize+1)
	if err != nil {
		return ListView{}, err
	}
	var page ListView
	if len(found) > ListPageSize {
		found = found[:ListPageSize]
		page.Next = new(strconv.FormatInt(found[ListPageSize-1].Place, 10))
	}
	page.Games, err = a.pageViews(ctx, owner, listingsOf(found))
	return page, err
}

// SearchAll selects all that fits a filter.
func (a *App) SearchAll(ctx context.Context, owner string, filter Filter) (FoundView, error) {
	found, err := a.search(ctx, owner, filter, nil, 2*saved.MaxListed) // two joined lists may be over the limit
	return FoundView{idsOf(listingsOf(found))}, err
}

// FoundView names all that a search found.
type FoundView struct {
	IDs []string `json:"ids"`
}

func (a *App) search(ctx context.Context, owner string, filter Filter, below *int64, limit int) ([]store.Found, error) {
	q, err := filter.query()
	if err != nil {
		return nil, err
	}
	if q.Names, err = a.names(ctx, owner); err != nil {
		return nil, err
	}
	if err := a.catalogue(ctx, owner); err != nil {
		return nil, err
	}
	q.Below = below
	return a.store.Search(ctx, owner, q, limit)
}

func listingsOf(found []store.Found) []saved.Listing {
	listings := make([]saved.Listing, len(found))
	for i, f := range found {
		listings[i] = f.Listing
	}
	return listings
}

// catalogue brings what has changed in the owner's list into the store's index. So moves and imports do no work for searches.
func (a *App) catalogue(ctx context.Context, owner string) error {
	for {
		lines, err := a.store.Uncatalogued(ctx, owner, cataloguedAtOnce)
		if err != nil || len(lines) == 0 {
			return err
		}
		for i, line := range lines {
			if line.Kind != saved.StudyKind || line.Record != nil {
				continue
			}
			if s, err := a.storedStudy(ctx, owner, line.ID); err == nil {
				lines[i].Record = s.Listing(line.Updated).Record
			} else if !isDamaged(line.ID, err) && !errors.Is(err, saved.ErrNotFound) {
				return err
			}
		}
		if err := a.store.Catalogue(ctx, owner, lines); err != nil || len(lines) < cataloguedAtOnce {
			return err
		}
	}
}
