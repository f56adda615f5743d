package apptest

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tengen/internal/app"
	"tengen/internal/app/access"
	"tengen/internal/learn/guess"
	"tengen/internal/learn/puzzle"
	"tengen/internal/learn/review"
	"tengen/internal/play/rating"
	"tengen/internal/play/table"
	"tengen/internal/store/saved"
)

// FriendKey is the key of the second owner in an account.
const FriendKey = "THEFRIENDONANOTHERDEVICE23"

// Account tells all that the local player and their friend have stored, and nothing that a better
// engine or more puzzles would change. The store's test data keeps such texts, so the wording stays.
func (s *Site) Account() string {
	link := Must(s.App.Gate.PrivateKey(s.T.Context(), access.LocalOwner))
	return s.As(access.LocalOwner).account(link) + s.As(access.Hash(FriendKey)).account(FriendKey)
}

func (p *Person) account(key string) string {
	var text strings.Builder
	learner, puzzles := Must(p.App.Learner(p.Ctx, p.Owner)), Must(p.App.Puzzles(p.Ctx, p.Owner))
	me, err := p.App.Profile(p.Ctx, p.Owner, access.Keyring{})
	fmt.Fprintf(&text, "owner %s: key %s, name %q, error %v\n", p.Owner, key, me.Name, err)
	fmt.Fprintf(&text, "lessons done %v\n", learner.Done)
	if len(learner.Done) > 0 {
		fmt.Fprintf(&text, "lessons go on at %s\n", learner.Continue.Key())
	}
	fmt.Fprintf(&text, "puzzles solved %d, own %d\n", puzzles.Solved, puzzles.Themes[0].Total)
	if puzzles.Solved > 0 {
		fmt.Fprintf(&text, "puzzle rating %d\n", puzzles.Rating)
	}
	var stated rating.Statement
	if p.Store.Document(p.Ctx, p.Owner, "stated-rank", "", &stated) == nil {
		fmt.Fprintf(&text, "stated rank %v at %d\n", stated.Rank, stated.At)
	}
	if names := Must(p.App.Names(p.Ctx, p.Owner)).Names; len(names) > 0 {
		fmt.Fprintf(&text, "names in records %q\n", names)
	}
	for _, key := range slices.Sorted(maps.Keys(Must(p.Store.Documents(p.Ctx, p.Owner, "won-back")))) {
		fmt.Fprintf(&text, "won back %s\n", key)
	}
	own := Must(p.Store.Documents(p.Ctx, p.Owner, "own-puzzle"))
	for _, id := range slices.Sorted(maps.Keys(own)) {
		if kept := Decode[puzzle.Puzzle](string(own[id])); !kept.Proven() {
			fmt.Fprintf(&text, "judged puzzle: answer %v within %v, played %v, cause %q\n", kept.Right.Points(), kept.Margin, kept.Played.Points(), kept.Cause)
		}
	}
	sheets := Must(p.Store.Documents(p.Ctx, p.Owner, "guess-sheet"))
	for _, key := range slices.Sorted(maps.Keys(sheets)) {
		sheet := Decode[guess.Sheet](string(sheets[key]))
		fmt.Fprintf(&text, "guesses %s: %v after %d moves, %v, updated %d\n", key, sheet.Side, sheet.Done, sheet.Guesses, sheet.Updated)
	}
	for _, point := range Must(p.App.Progress(p.Ctx, p.Owner, 0)).Ratings {
		fmt.Fprintf(&text, "puzzle rating %d at %d\n", point.Rating, point.At.UnixMicro())
	}
	text.WriteString(p.accountOfSets())
	for _, l := range p.List() {
		fmt.Fprintf(&text, "\n%s %s %q: %s, %d moves, result %v, updated %d\n", l.Kind, l.ID, l.Title, l.Phase, l.Moves, l.Result, l.Updated.UnixMicro())
		fmt.Fprintf(&text, "  black %v, white %v, to move %s\n", l.Black.Points(), l.White.Points(), l.ToMove)
		if l.Kind == saved.StudyKind {
			text.WriteString(p.accountOfStudy(l.ID))
		} else {
			text.WriteString(p.accountOfGame(l.ID))
		}
		var findings review.Findings
		if err := p.Store.Document(p.Ctx, p.Owner, "review", l.ID, &findings); !errors.Is(err, saved.ErrNotFound) {
			Must(p.App.Review(p.Ctx, p.Owner, l.ID))
			fmt.Fprintf(&text, "  review: done %v, %d mistakes, error %v\n", findings.Done, len(findings.Mistakes), err)
		}
	}
	return text.String() + "\n"
}

func (p *Person) accountOfGame(id string) string {
	view, stored := Must(p.App.Game(p.Ctx, p.Owner, app.GameLink{ID: id})), Must(p.Store.Game(p.Ctx, id))
	g := Must(table.Replay(stored))
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, "  "+format+"\n", args...) }
	set := g.Settings
	line("%s, size %d, handicap %d, komi %v, %s, %s, goal %d", set.Game, set.Size, set.Handicap, set.Komi, set.Scoring, set.Start, set.CaptureGoal)
	for _, seat := range []saved.Seat{g.Seats.Black, g.Seats.White} {
		line("seat: %s, level %d, name %q, owner %q", seat.Kind, seat.Level, seat.Name, seat.Owner)
		if seat.Rank != 0 {
			line("plays at %v", seat.Rank)
		}
	}
	var types, moves []string
	for _, event := range stored.Events {
		types = append(types, string(event.Type))
	}
	for _, move := range view.Moves {
		moves = append(moves, move.Color.String()[:1]+":"+move.Point.String())
	}
	line("events %v", types)
	line("moves %v", moves)
	line("%s, version %d, result %v, coach %v, hints %v", view.Phase, view.Version, view.Result, view.Coach, g.Hints)
	line("offers to resign %s, asks to undo %s, has accepted %s", g.ResignOffer, g.UndoRequest, g.Accepted)
	if g.Rematch != "" {
		line("rematch %s", g.Rematch)
	}
	if view.Clocks != nil {
		line("clock %+v: %d and %d ms, paused %v", *set.Clock, view.Clocks.Black.Left, view.Clocks.White.Left, view.Clocks.Paused)
	}
	if g.Marks != nil {
		line("dead %v, seki %v", g.Marks.Dead.Points(), g.Marks.Seki.Points())
	}
	for _, note := range g.Notes {
		line("note %s %v, %d parameters", note.Code, note.Points.Points(), len(note.Params))
	}
	line("watch token %s", view.Links.Watch)
	return text.String()
}

func (p *Person) accountOfStudy(id string) string {
	view := p.Desk(id).Study
	var repairs []string
	for _, repair := range view.Repairs {
		repairs = append(repairs, fmt.Sprint(repair.Code, repair.Params))
	}
	text := Content(p.App.StudyRecord(p.Ctx, p.Owner, id))
	return fmt.Sprintf("  version %d, %d nodes, repairs %v\n  %q\n", view.Version, len(view.Nodes), repairs, text)
}
