package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"tengen/board"
	"tengen/internal/learn/review"
)

func init() { reviewVisits = 16 }

// missedCapture has Black play in the corner at move 11, instead of capturing two stones at de.
const missedCapture = "cc dc db dd cd ee ec fd ed fc aa eb"

// reviewViews follows a review to the end of its stream.
func (b *browser) reviewViews(id string) (views []reviewView) {
	b.t.Helper()
	_, stream := b.send("GET", "games/"+id+"/review/events", nil)
	for line := range strings.Lines(string(stream)) {
		if data, ok := strings.CutPrefix(line, "data: "); ok {
			var view reviewView
			if err := json.Unmarshal([]byte(data), &view); err != nil {
				b.t.Fatal(err)
			}
			views = append(views, view)
		}
	}
	if len(views) == 0 || views[len(views)-1].Stage != review.Finished {
		b.t.Fatalf("the review did not finish: %s", stream)
	}
	return views
}

func TestAReviewGrowsAndIsKept(t *testing.T) {
	site := newSite(t)
	s := site.browser().begin(`{"settings": {"size": 7}, "seats": {"white": {"kind": "human"}}}`)
	s.play(missedCapture)
	s.refused("GET", s.path("/review/events"), nil, http.StatusUnprocessableEntity, "unfinished")
	s.do("resign", "")
	s.refused("POST", s.path("/review/try"), `{"number": 11, "point": "de"}`, http.StatusUnprocessableEntity, "no_mistake")

	views := s.reviewViews(s.ID)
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
	s.call("POST", "puzzles/next", `{"theme": "own"}`, nil)

	site.stop()
	site.start()
	if again := s.reviewViews(s.ID); len(again) != 1 {
		t.Errorf("a finished review took %d views after a restart", len(again))
	}
	var attempt attemptView
	s.call("POST", s.path("/review/try"), `{"number": 11, "point": "de"}`, &attempt)
	if first := attempt.Frames[0]; attempt.Verdict != review.Best || first.Number != 11 || first.Last.Captured != points("dc dd") {
		t.Errorf("the capture is judged %+v", attempt)
	}
	s.refused("POST", s.path("/review/try"), `{"number": 11, "point": "cc"}`, http.StatusUnprocessableEntity, "occupied")
	s.refused("POST", s.path("/review/try"), `{"number": 11}`, http.StatusBadRequest, "malformed")
	s.refused("GET", s.path("/review/positions/13"), nil, http.StatusNotFound, "not_found")
}

func TestAStudyIsReviewedOrRefused(t *testing.T) {
	b := newSite(t).browser()
	d := b.open("(;SZ[5]PW[Ann];B[cc];AW[aa];W[bb])")
	id := d.Study.ID
	views := b.reviewViews(id)
	if view := views[len(views)-1]; view.Kind != "study" || view.Seats["white"].Name != "Ann" || len(view.Leads) != 3 {
		t.Errorf("got %+v", view)
	}
	var at position
	if b.call("GET", "games/"+id+"/review/positions/1", nil, &at); len(at.Chains) != 2 || at.ToMove != board.White {
		t.Errorf("the second move does not find the stone that was set up: %+v", at)
	}
	b.browser().refused("GET", "games/"+id+"/review/events", nil, http.StatusNotFound, "not_found")

	var edited reviewView
	d.edit(`"type": "comment", "text": "The same moves"`)
	if b.call("GET", "games/"+id+"/review", nil, &edited); edited.Stage != review.Finished {
		t.Errorf("a comment discarded the review: %+v", edited)
	}
	d.edit(`"type": "move", "point": "dd"`)
	d.edit(`"type": "promote"`)
	if b.call("GET", "games/"+id+"/review", nil, &edited); edited.Stage != review.Glance {
		t.Errorf("the review of the earlier main line still stands: %+v", edited)
	}

	for text, reason := range map[string]string{"(;SZ[9])": "no_moves", "(;SZ[3];B[aa])": "too_small", "(;SZ[7]RU[Atari Go];B[aa])": "not_go"} {
		path := fmt.Sprintf("games/%s/review/events", b.open(text).Study.ID)
		if got := b.refused("GET", path, nil, http.StatusUnprocessableEntity, "unreviewable"); got.Params["reason"] != reason {
			t.Errorf("%s is refused with %+v", text, got)
		}
	}
}

func TestEveryCauseLinksToALesson(t *testing.T) {
	var lessons []struct{ ID string }
	newSite(t).browser().call("GET", "lessons", nil, &lessons)
	for _, id := range review.Lessons() {
		if !slices.Contains(lessons, struct{ ID string }{id}) {
			t.Errorf("there is no lesson %q", id)
		}
	}
}
