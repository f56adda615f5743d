package app_test

import (
	"slices"
	"testing"

	"tengen/internal/app"
	. "tengen/internal/app/apptest"

	"golang.org/x/text/language"

	"tengen/board"
	"tengen/internal/engine/human"
	"tengen/internal/learn/lesson"
)

func TestAnyoneMayListLessons(t *testing.T) {
	b := NewSite(t).Person()
	list := Must(b.App.Lessons(nil))
	if len(list) < 20 {
		t.Fatalf("there are %d lessons", len(list))
	}
	for _, outline := range list {
		view := Must(b.App.Lesson(outline.ID, nil))
		if outline.Title == "" || len(outline.Steps) == 0 || len(view.Steps) != len(outline.Steps) {
			t.Errorf("%+v has %d steps when opened", outline, len(view.Steps))
		}
	}
}

func TestLessonsComeInTheCallersLanguage(t *testing.T) {
	a := NewSite(t).App
	for header, want := range map[string]string{
		"": "en Ko", "fr": "en Ko", "?;q=x": "en Ko", "*": "en Ko", "en-US,ja;q=0.5": "en Ko",
		"ja": "ja コウ", "fr,en;q=0.2,ko-KR;q=0.8": "ko 패", "zh-CN": "zh-Hans 打劫", "zh-Hans": "zh-Hans 打劫",
	} {
		languages, _, _ := language.ParseAcceptLanguage(header)
		if view := Must(a.Lesson("ko", languages)); view.Language+" "+view.Title != want {
			t.Errorf("for %q: got %s %s, want %s", header, view.Language, view.Title, want)
		}
		if !slices.ContainsFunc(Must(a.Lessons(languages)), func(o app.LessonOutline) bool { return o.Language+" "+o.Title == want }) {
			t.Errorf("for %q the list lacks %s", header, want)
		}
	}
}

func TestLessonAnswersAndSolutions(t *testing.T) {
	b := NewSite(t).Person()
	solve := func(step, moves string) (app.StepReply, error) {
		return b.App.SolveStep(b.Ctx, b.Owner, Place(step), lesson.Attempt{Moves: Line(moves)})
	}
	wrong := Must(b.AnswerStep("atari/extend", "aa"))
	if wrong.Verdict != lesson.Wrong || len(wrong.Moves) != 0 || len(wrong.Frames) != 2 || wrong.Frames[1].Last.Captured.Len() != 1 {
		t.Errorf("the stone is not captured on the board: %+v", wrong)
	}
	more := Must(b.AnswerStep("snapback/edge", "ei"))
	if more.Verdict != lesson.More || !slices.Equal(more.Moves, []board.Point{board.At(4, 8), board.At(3, 8)}) {
		t.Errorf("White does not take the stone: %+v", more)
	}
	rest := Must(solve("snapback/edge", "ei di"))
	if rest.Next != "ei" || len(rest.Frames) != 1 || rest.Frames[0].Last.Captured.Len() != 3 {
		t.Errorf("the solution does not go on from there: %+v", rest)
	}
	if count := Must(solve("counting/area", "")); count.Next != "28" {
		t.Errorf("the count is %q", count.Next)
	}

	b.Refused("not_found", Err(b.App.Lesson("chess", nil)))
	b.Refused("not_found", Err(b.AnswerStep("ko/chess", "")))
	b.Refused("malformed", Err(b.AnswerStep("ko/take", "")))
	b.Refused("malformed", Err(solve("snapback/edge", "aa")))
	b.Refused("off_board", Err(b.AnswerStep("ko/take", "ss")))
	b.Refused("ko", Err(b.AnswerStep("ko/threat", "ec")))
	b.Refused("not_found", b.App.KeepPlace(b.Ctx, b.Owner, Place("chess")))
}

func TestLessonProgressIsEachOwnersOwn(t *testing.T) {
	site := NewSite(t)
	learner, other := site.Person(), site.Person()
	expect := func(b *Person, done []string, next lesson.Place) {
		t.Helper()
		if got := Must(b.App.Learner(b.Ctx, b.Owner)); !slices.Equal(got.Done, done) || *got.Continue != next || got.Begun != (b == learner) {
			t.Errorf("got %+v and %v, want %v and %v", got, got.Continue, done, next)
		}
	}
	centre := lesson.Place{Lesson: "capture", Step: "centre", Path: true}
	site.Check(site.App.KeepPlace(t.Context(), learner.Owner, centre))
	Must(learner.AnswerStep("capture/centre", "aa"))
	Must(site.App.SolveStep(t.Context(), learner.Owner, centre, lesson.Attempt{}))
	expect(learner, nil, centre)

	Must(learner.AnswerStep("capture/centre", "fe"))
	site.Restart()
	expect(learner, []string{"capture/centre"}, lesson.Place{Lesson: "capture", Step: "side", Path: true})
	expect(other, nil, lesson.Place{Lesson: "board", Step: "first-stone", Path: true})
}

func TestAStatedRankLeadsToItsStage(t *testing.T) {
	site := NewSite(t)
	lessons := Must(site.App.Lessons(nil))
	for rank, want := range map[human.Rank]string{human.Kyu(24): "stones", human.Kyu(16): "fighting", human.Dan(1): "judgement"} {
		b := site.Person()
		state(b, rank)
		place := Must(b.App.Learner(b.Ctx, b.Owner)).Continue
		if first := lessons[slices.IndexFunc(lessons, func(l app.LessonOutline) bool { return l.Stage == want })]; place.Lesson != first.ID {
			t.Errorf("%s goes on at %+v, not at %s", rank, place, first.ID)
		}
	}
}

func TestFreeBoard(t *testing.T) {
	b := NewSite(t).Person()
	got := Must(b.App.FreeBoard(app.Line{Moves: Line("ba aa ab")}))
	if got.Width != 9 || got.Prisoners.Black != 1 || got.ToMove != board.White {
		t.Errorf("the corner stone is not captured: %+v", got)
	}
	b.Refused("suicide", Err(b.App.FreeBoard(app.Line{Moves: Line("ba aa ab aa")})))
	b.Refused("malformed", Err(b.App.FreeBoard(app.Line{Moves: make([]board.Point, app.FreeBoardMoves+1)})))
}
