package problem

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"tengen/board"
	"tengen/internal/fault"
	"tengen/internal/learn/puzzle"
	"tengen/internal/learn/study"
	"tengen/sgf"
)

// Imported is what became of a file's problems.
type Imported struct {
	Whole
	// Keys counts them by how they tell their answers.
	Keys map[Key]int
	// Repeated counts those that came earlier in the file too.
	Repeated int
	// Skipped counts those that cannot be opened. Reasons and Damaged are as in [study.Import].
	Skipped          int
	Reasons, Damaged []*fault.Error
}

// An entry is a problem on its way into a set.
type entry struct {
	Source
	id, order string
}

type importer struct {
	Imported
	entries []entry
	seen    map[string]bool
	bytes   int
}

// Import makes a set of the problems in a file, which goes by that name. An archive's files are put in the order of
// their numbers. A record that needs its charset named fails the whole, so that the file is sent again.
func Import(ctx context.Context, name string, data []byte, charset string) (Imported, error) {
	in, number := importer{Imported: Imported{Keys: map[Key]int{}}, seen: map[string]bool{}}, 0
	for r, err := range sgf.RecordsUpTo(data, charset, study.MaxFileBytes) {
		if unreadable, ok := errors.AsType[*sgf.Error](err); ok && unreadable.Code == "charset" {
			return Imported{}, err
		}
		if number++; err != nil {
			in.skip(number, nil, err)
		} else if err := cmp.Or(ctx.Err(), in.add(ctx, number, r)); err != nil {
			return Imported{}, err
		}
	}
	if len(in.entries) == 0 {
		return Imported{}, study.Refusal(in.Skipped, in.Reasons)
	}
	slices.SortStableFunc(in.entries, func(a, b entry) int { return cmp.Compare(a.order, b.order) })
	for _, e := range in.entries {
		in.Problems, in.Sources = append(in.Problems, e.id), append(in.Sources, e.Source)
	}
	in.ID, in.Added, in.Cards = idOf(in.Problems), time.Now().UnixMicro(), puzzle.Cards{}
	in.Name = cmp.Or(shortened(stem(name)), in.Sources[0].Title, "SGF")
	return in.Imported, nil
}

// add takes the problems of the file's record of that number. It fails only if the set is full, or the caller has left.
func (in *importer) add(ctx context.Context, number int, r *sgf.Record) error {
	before := len(in.entries)
	for posed, err := range find(r) {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err == nil {
			err = in.addProblem(r, posed)
		}
		if errors.Is(err, errTooMany) || len(in.entries)+in.Repeated+in.Skipped > maxLookedAt {
			return errTooMany
		} else if err != nil {
			in.skip(number, r, err)
		}
	}
	if loss := cmp.Or(study.Loss(r), lostText(r)); loss != nil && len(in.entries) > before {
		in.Damaged = study.Tell(in.Damaged, number, r, loss)
	}
	return nil
}

// lostText returns the repair after which comments cannot be read, since they may have held the marks.
func lostText(r *sgf.Record) error {
	for _, repair := range r.Repairs {
		if repair.Code == "lost_characters" || repair.Code == "other_charset" {
			return new(sgf.Error(repair))
		}
	}
	return nil
}

func (in *importer) addProblem(r, posed *sgf.Record) error {
	source := Source{shortened(cmp.Or(posed.Root.Get("N"), posed.Root.Get("GN"), stem(r.File))), posed.String()}
	p, err := source.Problem()
	if err != nil {
		return err
	}
	id := p.ID()
	if in.seen[id] {
		in.Repeated++
		return nil
	}
	stored, err := json.Marshal(source)
	if in.bytes += len(stored); in.bytes > maxSetBytes || len(in.entries) == MaxProblems {
		return errTooMany
	}
	in.seen[id], in.entries = true, append(in.entries, entry{source, id, byNumber(r.File)})
	in.Keys[p.Key]++
	return err
}

func (in *importer) skip(number int, r *sgf.Record, err error) {
	in.Skipped++
	in.Reasons = study.Tell(in.Reasons, number, r, err)
}

// stem returns a file's name without its folders and its extension.
func stem(file string) string {
	name := file[strings.LastIndexAny(file, `/\`)+1:]
	return strings.TrimSuffix(name, path.Ext(name))
}

func shortened(name string) string {
	return strings.TrimSpace(fmt.Sprintf("%.*s", MaxName, oneLine(name)))
}

var digits = pattern(`\d+`)

// byNumber returns a key by which "p9" comes before "p10".
func byNumber(file string) string {
	return digits().ReplaceAllStringFunc(strings.ToLower(file), func(number string) string { return fmt.Sprintf("%012s", number) })
}

// sampled is how many of a file's records tell what it is.
const sampled = 20

// Resembles reports whether a file seems to hold problems rather than games: most of its first records are
// positions without a result, with short answers or a question. A lone position with neither has nothing to hide.
func Resembles(data []byte, charset string) bool {
	records, balance, problems, telling := 0, 0, 0, false
	for r, err := range sgf.RecordsUpTo(data, charset, study.MaxFileBytes) {
		if records++; records > sampled {
			break
		} else if err != nil {
			continue
		}
		roots := likelyProblems(r)
		if problems += len(roots); len(roots) == 0 {
			balance--
		} else {
			balance, telling = balance+1, telling || hasMove(roots[0]) || turnIn(roots[0]) != board.Empty
		}
	}
	return balance > 0 && (telling || problems > 1)
}

// likelyProblems returns the roots of up to two. What Tengen saved is a game or a study.
func likelyProblems(r *sgf.Record) (roots []*sgf.Node) {
	if r.Info().Result != "" || strings.HasPrefix(r.Root.Get("AP"), "Tengen") {
		return nil
	}
	for posed, err := range find(r) {
		if err != nil || len(roots) == 2 || !isShort(posed.Root) && turnIn(posed.Root) == board.Empty {
			break
		}
		roots = append(roots, posed.Root)
	}
	return roots
}
