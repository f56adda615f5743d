package study

import (
	"context"
	"errors"
	"maps"
	"slices"

	"tengen/board"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

// A game exists already if the list has an entry that holds all of it: the same
// record, or a study that has since gained notes or variations. So another
// edition of a game, such as a teacher's commented one, is never left out.

// ending is where a main line ends. Only entries that end alike need to be read.
type ending struct{ black, white board.Set }

// sought is a file's game, parsed when it is first compared by its nodes.
type sought struct {
	*Imported
	parsed *Study
}

// findExisting gives the games that the owner has already their lines in the list.
func (sh *Shelf) findExisting(ctx context.Context, owner string, games []Imported) error {
	byText, byEnding, blacks := map[string]*Imported{}, map[ending][]*sought{}, map[board.Set]bool{}
	for i, g := range games {
		end := ending{g.Black, g.White}
		byText[g.study.SGF], byEnding[end], blacks[g.Black] = &games[i], append(byEnding[end], &sought{Imported: &games[i]}), true
	}
	lines, err := sh.store.ListingsWithBlack(ctx, owner, slices.Collect(maps.Keys(blacks)))
	if err != nil {
		return err
	}
	// Studies go first, since they can be opened on the board.
	for _, kind := range []saved.Kind{saved.StudyKind, saved.GameKind} {
		for _, line := range lines {
			alike := byEnding[ending{line.Black, line.White}]
			// A played game that comes in a file of its own is meant for the study board.
			if line.Kind != kind || alike == nil || kind == saved.GameKind && len(games) == 1 {
				continue
			}
			entry, err := sh.loadEntry(ctx, owner, line)
			if errors.Is(err, saved.ErrNotFound) || errors.Is(err, saved.ErrDamaged) {
				continue
			} else if err != nil {
				return err
			}
			if g := byText[entry.Record.String()]; g != nil && !g.Existed {
				g.Listing, g.Existed = line, true
			}
			if entry.Version > 0 {
				for _, g := range alike {
					if !g.Existed && g.Moves == line.Moves && g.within(entry) {
						g.Listing, g.Existed = line, true
					}
				}
			}
		}
	}
	return nil
}

// loadEntry reads a study or a game apart from the cache, which a collection would only flush.
func (sh *Shelf) loadEntry(ctx context.Context, owner string, line saved.Listing) (*Study, error) {
	if line.Kind == saved.StudyKind {
		stored, err := sh.store.Study(ctx, owner, line.ID)
		if err != nil {
			return nil, err
		}
		return Load(stored)
	}
	played, err := sh.store.Game(ctx, line.ID)
	if err != nil {
		return nil, err
	}
	text, err := sh.exportGame(played)
	if err != nil {
		return nil, errors.Join(saved.ErrDamaged, err)
	}
	return Load(saved.Study{SGF: text})
}

func (g *sought) within(s *Study) bool {
	if g.parsed == nil {
		g.parsed, _ = Load(g.study) // one that cannot be read back is within nothing
	}
	return g.parsed != nil && holds(s.Record.Root, g.parsed.Record.Root)
}

// holds reports whether every value and every variation from part on is in whole.
func holds(whole, part *sgf.Node) bool {
	for _, id := range part.IDs() {
		values := whole.Values(id)
		for _, value := range part.Values(id) {
			if !slices.Contains(values, value) {
				return false
			}
		}
	}
	children := whole.Children()
	for _, wanted := range part.Children() {
		if !slices.ContainsFunc(children, func(child *sgf.Node) bool { return holds(child, wanted) }) {
			return false
		}
	}
	return true
}
