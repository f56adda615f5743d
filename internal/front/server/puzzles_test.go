package server

import (
	"slices"
	"testing"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

func (b *browser) nextPuzzle(theme string) (view puzzleView) {
	b.t.Helper()
	b.call("POST", "puzzles/next", map[string]any{"theme": theme}, &view)
	return view
}

func (b *browser) tryPuzzle(id, action string, moves ...board.Point) (reply puzzleReply) {
	b.t.Helper()
	b.call("POST", "puzzles/"+id+"/"+action, puzzleAttempt{Moves: moves}, &reply)
	return reply
}

func TestSolvingAPuzzleIsSaved(t *testing.T) {
	site := newSite(t)
	player, friend := site.browser(), site.browser()
	view := player.nextPuzzle("chase")
	reply := puzzleReply{Verdict: "more"}
	for reply.Verdict == "more" {
		next := friend.tryPuzzle(view.ID, "solution", reply.Moves...).Next
		reply = player.tryPuzzle(view.ID, "answer", append(reply.Moves, next)...)
	}
	if view.Theme != "chase" || reply.Verdict != "right" || reply.Standing.Rating <= view.Standing.Rating {
		t.Fatalf("%+v ended in %+v", view, reply)
	}
	site.stop()
	site.start()
	var mine, theirs struct {
		Rating, Solved int
		Themes         []themeTally
	}
	player.call("GET", "puzzles", nil, &mine)
	friend.call("GET", "puzzles", nil, &theirs)
	chase := mine.Themes[slices.IndexFunc(mine.Themes, func(t themeTally) bool { return t.Theme == "chase" })]
	if mine.Rating != reply.Standing.Rating || mine.Solved != 1 || chase.Solved != 1 || theirs.Solved != 0 || theirs.Rating != view.Standing.Rating {
		t.Errorf("the player has %+v, and the friend %+v", mine, theirs)
	}
}

func TestAWrongAnswerIsRefutedAndCountsOnce(t *testing.T) {
	player := newSite(t).browser()
	view := player.nextPuzzle("capture")
	wrong := player.tryPuzzle(view.ID, "answer", board.Pass)
	if wrong.Verdict != "wrong" || len(wrong.Frames) < 2 || len(wrong.Moves) != 0 || wrong.Standing.Rating >= view.Standing.Rating {
		t.Fatalf("a pass got %+v", wrong)
	}
	right := player.tryPuzzle(view.ID, "answer", player.tryPuzzle(view.ID, "solution").Next)
	if right.Verdict != "right" || right.Standing != wrong.Standing {
		t.Errorf("the second try got %+v", right)
	}
}

func TestPuzzlesOpenInTwoTabsBothCount(t *testing.T) {
	site := newSite(t)
	player, friend := site.browser(), site.browser()
	first, second := player.nextPuzzle("capture"), player.nextPuzzle("escape")
	solved := player.tryPuzzle(first.ID, "answer", friend.tryPuzzle(first.ID, "solution").Next)
	failed := player.tryPuzzle(second.ID, "solution")
	if solved.Standing.Solved != 1 || solved.Change <= 0 || failed.Change >= 0 ||
		failed.Standing.Rating != first.Standing.Rating+solved.Change+failed.Change {
		t.Errorf("from %+v, got %+v and %+v", first.Standing, solved, failed)
	}
}

func TestOwnMistakesJoinTheOwnersPuzzles(t *testing.T) {
	site := newSite(t)
	player, stranger := site.browser(), site.browser()
	player.refused("POST", "puzzles/next", map[string]any{"theme": "own"}, 404, "no_puzzles")
	var owner string
	site.server.route("GET", "whoami", func(r *request) (any, error) { return r.owner, nil })
	player.call("GET", "whoami", nil, &owner)

	b := board.MustParse("XO...OX.\nXOOOOOX.\nXXXXXXX.\n........")
	problem := tactics.Pose(&b, board.White, board.At(1, 0))[0]
	for range 2 {
		if kept, err := site.server.keepPuzzle(t.Context(), owner, problem); !kept || err != nil {
			t.Fatal(kept, err)
		}
	}
	problem.Board.Set(board.At(3, 0), board.White)
	if kept, err := site.server.keepPuzzle(t.Context(), owner, problem); kept || err != nil {
		t.Errorf("a group that already lives: %v, %v", kept, err)
	}
	view := player.nextPuzzle("")
	if !view.Own || view.Goal != tactics.Live || player.tryPuzzle(view.ID, "solution").Verdict != "right" {
		t.Errorf("got %+v", view)
	}
	if player.nextPuzzle("").Own {
		t.Error("the same mistake was kept twice")
	}
	stranger.refused("POST", "puzzles/"+view.ID+"/solution", nil, 404, "not_found")
}

func TestBadPuzzleRequestsAreRefused(t *testing.T) {
	player := newSite(t).browser()
	view := player.nextPuzzle("")
	path := "puzzles/" + view.ID
	player.refused("POST", "puzzles/next", `{"theme": "tesuji"}`, 404, "no_puzzles")
	player.refused("POST", "puzzles/nothing-0/answer", `{"moves": ["aa"]}`, 404, "not_found")
	player.refused("POST", path+"99/answer", `{"moves": ["aa"]}`, 404, "not_found")
	player.refused("POST", path+"/answer", `{"moves": []}`, 400, "malformed")
	player.refused("POST", path+"/answer", `{"moves": ["pass", "pass", "pass"]}`, 400, "malformed")
	player.refused("POST", path+"/answer", `{"moves": ["yy"]}`, 422, "off_board")
	player.refused("POST", path+"/answer", puzzleAttempt{Moves: []board.Point{view.Target.First()}}, 422, "occupied")
	player.refused("POST", path+"/solution", `{"moves": ["pass"]}`, 400, "malformed")
}
