package app_test

import (
	"testing"

	"tengen/internal/app"
	. "tengen/internal/app/apptest"

	"tengen/board"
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

func TestEveryCauseLinksToALesson(t *testing.T) {
	a := NewSite(t).App
	for _, id := range review.Lessons() {
		if _, err := a.Lesson(id, nil); err != nil {
			t.Errorf("there is no lesson %q", id)
		}
	}
}
