package app_test

import (
	"slices"
	"strings"
	"testing"

	"tengen/internal/app"
	. "tengen/internal/app/apptest"

	"tengen/board"
	"tengen/internal/learn/cause"
	"tengen/internal/learn/puzzle"
	"tengen/internal/learn/review"
)

func TestAReviewGrowsAndIsKept(t *testing.T) {
	site := NewSite(t)
	s := site.Person().Begin(`{"settings": {"size": 7}, "seats": {"white": {"kind": "human"}}}`)
	s.Play(MissedCapture)
	retry := func(point string) (app.RetryView, error) {
		return s.App.Retry(s.Ctx, s.Owner, s.ID, app.SecondTry{Number: 11, Point: new(Point(point))})
	}
	s.Refused("unfinished", Err(First(s.App.FollowReview(s.Ctx, s.Owner, s.ID))))
	s.Do("resign")
	s.Refused("no_mistake", Err(retry("de")))

	views := s.Review(s.ID)
	if len(views[0].Leads) != 0 || len(views[1].Leads) != 13 || len(views[1].Mistakes) != 0 {
		t.Errorf("the graph does not come first: %+v", views[:2])
	}
	var missed review.Mistake
	for _, m := range views[len(views)-1].Mistakes {
		if m.Number == 11 {
			missed = m
		}
	}
	if missed.Cause == nil || missed.Cause.Code != "missed_capture" || !missed.Puzzle {
		t.Fatalf("move 11 is %+v", missed)
	}
	s.NextPuzzle(puzzle.Own)

	site.Restart()
	if again := s.Review(s.ID); len(again) != 1 {
		t.Errorf("a finished review took %d views after a restart", len(again))
	}
	attempt := Must(retry("de"))
	if first := attempt.Frames[0]; attempt.Verdict != review.Best || first.Number != 11 || first.Last.Captured != Points("dc dd") {
		t.Errorf("the capture is judged %+v", attempt)
	}
	wonBack := func(p *Person) bool {
		views := p.Review(p.List()[0].ID)
		return slices.ContainsFunc(views[len(views)-1].Mistakes, func(m review.Mistake) bool { return m.WonBack })
	}
	Must(s.App.Retry(s.Ctx, s.Owner, s.ID, app.SecondTry{Number: 11, Point: new(Point("ag")), Unaided: true}))
	if wonBack(s.Person) {
		t.Error("a bad move, or seeing the answer, won the mistake back")
	}
	Must(s.App.Retry(s.Ctx, s.Owner, s.ID, app.SecondTry{Number: 11, Point: new(Point("de")), Unaided: true}))
	elsewhere := NewSite(t).Person()
	if Must(restore(elsewhere, backUp(s.Person))); !wonBack(s.Person) || !wonBack(elsewhere) {
		t.Error("the mistake was won back, and that is lost here or in a backup")
	}
	s.Refused("occupied", Err(retry("cc")))
	s.Refused("malformed", Err(s.App.Retry(s.Ctx, s.Owner, s.ID, app.SecondTry{Number: 11})))
	s.Refused("not_found", Err(s.App.ReviewPosition(s.Ctx, s.Owner, s.ID, 13)))
}

func TestAStudyIsReviewedOrRefused(t *testing.T) {
	b := NewSite(t).Person()
	d := b.Open("(;SZ[5]PW[Ann];B[cc];AW[aa];W[bb])")
	id := d.Study.ID
	views := b.Review(id)
	if view := views[len(views)-1]; view.Kind != "study" || view.Seats.White.Name != "Ann" || len(view.Leads) != 3 {
		t.Errorf("got %+v", view)
	}
	if at := Must(b.App.ReviewPosition(b.Ctx, b.Owner, id, 1)); len(at.Chains) != 2 || at.ToMove != board.White {
		t.Errorf("the second move does not find the stone that was set up: %+v", at)
	}
	b.Refused("not_found", Err(b.App.Review(b.Ctx, "a stranger", id)))

	d.Edit(`"type": "comment", "text": "The same moves"`)
	if edited := Must(b.App.Review(b.Ctx, b.Owner, id)); edited.Stage != review.Finished {
		t.Errorf("a comment discarded the review: %+v", edited)
	}
	d.Edit(`"type": "move", "point": "dd"`)
	d.Edit(`"type": "promote"`)
	if edited := Must(b.App.Review(b.Ctx, b.Owner, id)); edited.Stage != review.Glance {
		t.Errorf("the review of the earlier main line still stands: %+v", edited)
	}

	for text, reason := range map[string]string{"(;SZ[9])": "no_moves", "(;SZ[3];B[aa])": "too_small", "(;SZ[7]RU[Atari Go];B[aa])": "not_go"} {
		if got := b.Refused("unreviewable", Err(b.App.Review(b.Ctx, b.Owner, b.Open(text).Study.ID))); got.Params["reason"] != reason {
			t.Errorf("%s is refused with %+v", text, got)
		}
	}
}

func TestAnyClearMistakeIsKeptAsAPuzzle(t *testing.T) {
	b := NewSite(t).Person()
	// No stones are at stake when Black plays in the corner.
	id := b.Open("(;SZ[7]KM[7.5];B[dd](;W[de];B[aa];W[ed])(;W[cc]C[A variation.]))").Study.ID
	b.Refused("unfinished", Err(b.App.ReviewRecord(b.Ctx, b.Owner, id)))
	b.Review(id)
	if text := Content(b.App.ReviewRecord(b.Ctx, b.Owner, id)); !strings.Contains(text, "Tengen: A7 lost") || !strings.Contains(text, "A variation.") {
		t.Errorf("the annotated record is %s", text)
	}
	b.Refused("no_puzzles", Err(b.App.NextPuzzle(b.Ctx, b.Owner, puzzle.Own)))
	b.Refused("no_mistake", Err(b.App.KeepMistake(b.Ctx, b.Owner, id, 1)))
	Must(b.App.KeepMistake(b.Ctx, b.Owner, id, 3))

	p := NewSite(t).Person()
	Must(restore(p, backUp(b)))
	view := p.NextPuzzle(puzzle.Own)
	if view.Proven || view.Goal != "best" || view.Target.Len() != 1 {
		t.Fatalf("got %+v", view)
	}
	if wrong := Must(p.Answer(view.ID, Point("aa"))); wrong.Verdict != "wrong" || len(wrong.Frames) < 2 || wrong.Change >= 0 {
		t.Errorf("a move in a corner got %+v", wrong)
	}
	// The position is symmetrical, so the answer's mirror image is as good.
	answer, last := Must(p.Solution(view.ID)).Next, view.Target.First()
	mirrored := board.At(answer.X(), 6-answer.Y())
	if last.X() == 3 {
		mirrored = board.At(6-answer.X(), answer.Y())
	}
	for _, point := range []board.Point{answer, mirrored} {
		if right := Must(p.Answer(view.ID, point)); right.Verdict != "right" || answer == mirrored {
			t.Errorf("%v got %+v", point, right)
		}
	}
	p.Refused("occupied", Err(p.Answer(view.ID, last)))
	p.Refused("malformed", Err(p.Answer(view.ID, Line("aa ab ac")...)))
	p.Refused("malformed", Err(p.Solution(view.ID, Line("aa ab")...)))
}

func TestAnyMoveIsExaminedWithoutAReview(t *testing.T) {
	b := NewSite(t).Person()
	id := b.Open(recordOf("SZ[7]KM[7]", MissedCapture)).Study.ID
	examine := func(number int) *review.Mistake { return Must(b.App.Examine(b.Ctx, b.Owner, id, number)).Mistake }
	b.Refused("no_mistake", Err(b.App.KeepMistake(b.Ctx, b.Owner, id, 11)))
	missed := examine(11)
	if missed == nil || missed.Cause == nil || missed.Cause.Code != "missed_capture" || !missed.Clear || examine(0) != nil || examine(99) != nil {
		t.Fatalf("move 11 is %+v", missed)
	}
	Must(b.App.Retry(b.Ctx, b.Owner, id, app.SecondTry{Number: 11, Point: &missed.Better, Unaided: true}))
	if view := Must(b.App.KeepMistake(b.Ctx, b.Owner, id, 11)); view.Stage != review.Glance || len(view.Mistakes) > 0 {
		t.Errorf("the review is now %+v", view)
	}
	if b.Restart(); !examine(11).WonBack || !examine(11).Puzzle || !b.NextPuzzle(puzzle.Own).Proven {
		t.Errorf("move 11 is now %+v", examine(11))
	}
}

func TestEveryCauseLinksToALesson(t *testing.T) {
	a := NewSite(t).App
	for _, code := range cause.Codes {
		id, _ := cause.Practice(code)
		if _, err := a.Lesson(id, nil); err != nil {
			t.Errorf("%s: there is no lesson %q", code, id)
		}
	}
}
