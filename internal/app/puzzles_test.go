package app_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tengen/internal/app"
	. "tengen/internal/app/apptest"
	"tengen/internal/learn/puzzle"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

func TestSolvingAPuzzleIsSaved(t *testing.T) {
	site := NewSite(t)
	player, friend := site.Person(), site.Person()
	view := player.NextPuzzle("chase")
	reply := player.Solve(view.ID)
	Must(friend.Solution(view.ID))
	if view.Theme != "chase" || reply.Verdict != "right" || reply.Standing.Rating <= view.Standing.Rating {
		t.Fatalf("%+v ended in %+v", view, reply)
	}
	site.Restart()
	mine, theirs := Must(site.App.Puzzles(t.Context(), player.Owner)), Must(site.App.Puzzles(t.Context(), friend.Owner))
	chase := mine.Themes[slices.IndexFunc(mine.Themes, func(t app.ThemeTally) bool { return t.Theme == "chase" })]
	if mine.Rating != reply.Standing.Rating || mine.Solved != 1 || chase.Solved != 1 || theirs.Solved != 0 || theirs.Rating != view.Standing.Rating {
		t.Errorf("the player has %+v, and the friend %+v", mine, theirs)
	}
}

func TestAWrongAnswerIsRefutedAndCountsOnce(t *testing.T) {
	player := NewSite(t).Person()
	view := player.NextPuzzle("capture")
	wrong := Must(player.Answer(view.ID, board.Pass))
	if wrong.Verdict != "wrong" || len(wrong.Frames) < 2 || len(wrong.Moves) != 0 || wrong.Standing.Rating >= view.Standing.Rating {
		t.Fatalf("a pass got %+v", wrong)
	}
	right := Must(player.Answer(view.ID, Must(player.Solution(view.ID)).Next))
	if right.Verdict != "right" || right.Standing != wrong.Standing {
		t.Errorf("the second try got %+v", right)
	}
}

func TestPuzzlesOpenInTwoTabsBothCount(t *testing.T) {
	site := NewSite(t)
	player, friend := site.Person(), site.Person()
	first, second := player.NextPuzzle("capture"), player.NextPuzzle("escape")
	solved := Must(player.Answer(first.ID, Must(friend.Solution(first.ID)).Next))
	failed := Must(player.Solution(second.ID))
	if solved.Standing.Solved != 1 || solved.Change <= 0 || failed.Change >= 0 ||
		failed.Standing.Rating != first.Standing.Rating+solved.Change+failed.Change {
		t.Errorf("from %+v, got %+v and %+v", first.Standing, solved, failed)
	}
}

func TestOwnMistakesJoinTheOwnersPuzzles(t *testing.T) {
	site := NewSite(t)
	player, stranger := site.Person(), site.Person()
	player.Refused("no_puzzles", Err(site.App.NextPuzzle(t.Context(), player.Owner, puzzle.Own)))

	b := board.MustParse("XO...OX.\nXOOOOOX.\nXXXXXXX.\n........")
	proven := Must(puzzle.Prove(func() {}, tactics.Pose(&b, board.White, board.At(1, 0))[0]))
	for range 2 {
		player.Check(app.KeepPuzzle(site.App, t.Context(), player.Owner, proven))
	}
	view := player.NextPuzzle("")
	if !view.Own || !view.Proven || view.Goal != tactics.Live || Must(player.Solution(view.ID)).Verdict != "right" {
		t.Errorf("got %+v", view)
	}
	if player.NextPuzzle("").Own {
		t.Error("the same mistake was kept twice")
	}
	stranger.Refused("not_found", Err(stranger.Solution(view.ID)))
}

func TestBadPuzzleRequestsAreRefused(t *testing.T) {
	player := NewSite(t).Person()
	view := player.NextPuzzle("")
	player.Refused("no_puzzles", Err(player.App.NextPuzzle(player.Ctx, player.Owner, "tesuji")))
	player.Refused("not_found", Err(player.Answer("nothing-0", Point("aa"))))
	player.Refused("not_found", Err(player.Answer(view.ID+"99", Point("aa"))))
	player.Refused("malformed", Err(player.Answer(view.ID)))
	player.Refused("malformed", Err(player.Answer(view.ID, Line("pass pass pass")...)))
	player.Refused("off_board", Err(player.Answer(view.ID, Point("yy"))))
	player.Refused("occupied", Err(player.Answer(view.ID, view.Target.First())))
	player.Refused("malformed", Err(player.Solution(view.ID, board.Pass)))
}

func TestTheCommonMistakeGetsItsOwnRefutation(t *testing.T) {
	player := NewSite(t).Person()
	for _, theme := range []puzzle.Theme{puzzle.Kill, puzzle.Endgame} {
		view, set := player.NextPuzzle(theme), puzzle.Puzzle{}
		for id := range puzzle.Shipped(theme) {
			if variant, ok := strings.CutPrefix(view.ID, id+"-"); ok {
				set, _ = puzzle.Find(id)
				set = set.Variant(Must(strconv.Atoi(variant)))
			}
		}
		wrong := Must(player.Answer(view.ID, set.Mistake[0]))
		if wrong.Verdict != "wrong" || !wrong.Common || len(wrong.Frames) != len(set.Mistake) || view.Rank != puzzle.RankOf(set.Rating) || !view.View.Has(set.Right.First()) {
			t.Errorf("%+v got %+v", view, wrong)
		}
		if right := Must(player.Answer(view.ID, set.Right.First())); right.Verdict == "wrong" || right.Common {
			t.Errorf("the answer to %+v got %+v", view, right)
		}
	}
}

func TestADroppedPuzzleStaysSolvedAndIsNeverDue(t *testing.T) {
	const dropped = "02ada61392"
	player := NewSite(t).Person()
	stored := puzzle.Progress{Rating: 1000, Cards: puzzle.Cards{dropped: {Solved: true, Due: time.Unix(1, 0)}}, Open: puzzle.IDs{dropped}}
	Must(app.UpdateProgress(player.App, player.Ctx, player.Owner, func(p *puzzle.Progress) { *p = stored }))
	if got := player.NextPuzzle("").Standing; got != (app.Standing{Rating: 1000, Solved: 1}) {
		t.Errorf("got %+v", got)
	}
}
