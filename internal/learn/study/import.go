package study

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"tengen/internal/fault"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

// MaxFileBytes bounds a file to import, and what an archive unpacks to.
const MaxFileBytes = 50 << 20

// maxFaults bounds what is told of one file. It is as many as a list holds.
const maxFaults = saved.MaxListed

// losses are the repairs after which a game lacks some of its moves.
var losses = []string{"cut_short", "stray_moves"}

// Import is what became of a file's games.
type Import struct {
	// Games has each that could be read, once, in the file's order.
	Games []Imported
	// Repeated counts the games that came earlier in the file too.
	Repeated int
	// Skipped counts the games that cannot be opened, and Reasons says why. Each fault
	// has the parameters "game", its place in the file from 1, and "title" if that is known.
	Skipped int
	Reasons []*fault.Error
	// Damaged has the games that were opened with a part missing.
	Damaged []*fault.Error
}

// Imported is a game of a file, and its line in the list.
type Imported struct {
	saved.Listing
	// Existed says that the line was there before, and nothing was added.
	Existed bool
	study   saved.Study
}

// Import makes a study of each game in a file that the owner does not have yet:
// of all of them, or of none. If no game can be read, it returns the first one's
// fault, with each game's own as its reasons if there are several.
func (sh *Shelf) Import(ctx context.Context, owner string, data []byte, charset string) (Import, error) {
	read, err := readFile(data, charset)
	if err != nil {
		return read, err
	}
	sh.importing.Lock()
	defer sh.importing.Unlock()
	if err := sh.findExisting(ctx, owner, read.Games); err != nil {
		return Import{}, err
	}
	var studies []saved.Study
	var lines []saved.Listing
	for _, g := range read.Games {
		if !g.Existed {
			studies, lines = append(studies, g.study), append(lines, g.Listing)
		}
	}
	if len(studies) > 0 {
		if err := sh.store.CreateStudies(ctx, owner, studies, lines); err != nil {
			return Import{}, err
		}
	}
	return read, nil
}

// readFile fails if any game needs its charset named, so that the file is sent again whole.
func readFile(data []byte, charset string) (read Import, err error) {
	now, number, seen := time.Now(), 0, map[string]bool{}
	for r, err := range sgf.RecordsUpTo(data, charset, MaxFileBytes) {
		if unreadable, ok := errors.AsType[*sgf.Error](err); ok && unreadable.Code == "charset" {
			return Import{}, err
		}
		number++
		var g Imported
		if err == nil {
			g.study, g.Listing, err = newStudy(r, now)
		}
		switch {
		case err != nil:
			read.Skipped++
			read.Reasons = Tell(read.Reasons, number, r, err)
			continue
		case seen[g.study.SGF]:
			read.Repeated++
		case len(read.Games) == saved.MaxListed:
			return Import{}, saved.ErrListFull
		default:
			read.Games, seen[g.study.SGF] = append(read.Games, g), true
		}
		if loss := Loss(r); loss != nil {
			read.Damaged = Tell(read.Damaged, number, r, loss)
		}
	}
	if len(read.Games) == 0 {
		return Import{}, Refusal(read.Skipped, read.Reasons)
	}
	stagger(read.Games, now)
	return read, nil
}

// stagger makes each game a moment older than another, which gives them their order in the list:
// the latest played first if all have dates, as a player's own do, and otherwise the file's.
func stagger(games []Imported, now time.Time) {
	lines, allDated := make([]*saved.Listing, len(games)), true
	for i := range games {
		lines[i] = &games[i].Listing
		allDated = allDated && lines[i].Record != nil && lines[i].Record.Date != ""
	}
	if allDated {
		slices.SortStableFunc(lines, func(a, b *saved.Listing) int { return cmp.Compare(b.Record.Date, a.Record.Date) })
	}
	for i, line := range lines {
		line.Updated = now.Add(-time.Duration(i+1) * time.Microsecond)
	}
}

// Loss returns the repair after which a record lacks some of its moves, or nil.
func Loss(r *sgf.Record) error {
	if i := slices.IndexFunc(r.Repairs, func(r sgf.Repair) bool { return slices.Contains(losses, r.Code) }); i >= 0 {
		return new(sgf.Error(r.Repairs[i]))
	}
	return nil
}

// Refusal is the fault of a file of which nothing can be read: the first, with all as its reasons if there are several.
func Refusal(skipped int, reasons []*fault.Error) error {
	refusal := fault.Of(reasons[0])
	if delete(refusal.Params, "title"); skipped == 1 {
		delete(refusal.Params, "game")
		return refusal
	}
	refusal.Params["skipped"], refusal.Reasons = skipped, reasons
	return refusal
}

// Tell adds the fault of a file's record of that number. The record is nil if it could not be read.
func Tell(faults []*fault.Error, number int, r *sgf.Record, err error) []*fault.Error {
	if len(faults) == maxFaults {
		return faults
	}
	told := fault.Of(err).With("game", number)
	if r != nil && titleOf(r.Info()) != "" {
		told.Params["title"] = titleOf(r.Info())
	}
	if r != nil && r.File != "" {
		told.Params["file"] = r.File
	}
	return append(faults, told)
}
