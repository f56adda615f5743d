package server

import (
	"net/http"
	"slices"
	"testing"

	"tengen/board"
	"tengen/internal/learn/lesson"
)

func TestAnyoneMayListLessons(t *testing.T) {
	b := newSite(t).browser()
	var list []struct {
		ID, Title string
		Steps     []struct{ ID string }
	}
	b.call("GET", "lessons", nil, &list)
	if len(list) < 20 {
		t.Fatalf("there are %d lessons", len(list))
	}
	for _, outline := range list {
		var view lessonView
		b.call("GET", "lessons/"+outline.ID, nil, &view)
		if outline.Title == "" || len(outline.Steps) == 0 || len(view.Steps) != len(outline.Steps) {
			t.Errorf("%+v has %d steps when opened", outline, len(view.Steps))
		}
	}
}

func TestLessonsComeInTheCallersLanguage(t *testing.T) {
	course, err := lesson.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for header, want := range map[string]string{
		"": "en Ko", "fr": "en Ko", "?;q=x": "en Ko", "*": "en Ko", "en-US,ja;q=0.5": "en Ko",
		"ja": "ja コウ", "fr,en;q=0.2,ko-KR;q=0.8": "ko 패", "zh-CN": "zh-Hans 打劫", "zh-Hans": "zh-Hans 打劫",
	} {
		r := &request{Request: &http.Request{Header: http.Header{"Accept-Language": {header}}}}
		r.SetPathValue("lesson", "ko")
		shown, _ := showLesson(r, course)
		if view := shown.(lessonView); view.Language+" "+view.Title != want {
			t.Errorf("for %q: got %s %s, want %s", header, view.Language, view.Title, want)
		}
		listed, _ := listLessons(r, course)
		if !slices.ContainsFunc(listed.([]lessonOutline), func(o lessonOutline) bool { return o.Language+" "+o.Title == want }) {
			t.Errorf("for %q the list lacks %s", header, want)
		}
	}
}

func TestLessonAnswersAndSolutions(t *testing.T) {
	b := newSite(t).browser()
	reply := func(route, body string) (r stepReply) {
		b.call("POST", "lessons/"+route, body, &r)
		return r
	}
	wrong := reply("atari/extend/answer", `{"moves": ["aa"]}`)
	if wrong.Verdict != lesson.Wrong || len(wrong.Moves) != 0 || len(wrong.Frames) != 2 || wrong.Frames[1].Last.Captured.Len() != 1 {
		t.Errorf("the stone is not captured on the board: %+v", wrong)
	}
	more := reply("snapback/edge/answer", `{"moves": ["ei"]}`)
	if more.Verdict != lesson.More || !slices.Equal(more.Moves, []board.Point{board.At(4, 8), board.At(3, 8)}) {
		t.Errorf("White does not take the stone: %+v", more)
	}
	rest := reply("snapback/edge/solution", `{"moves": ["ei", "di"]}`)
	if rest.Next != "ei" || len(rest.Frames) != 1 || rest.Frames[0].Last.Captured.Len() != 3 {
		t.Errorf("the solution does not go on from there: %+v", rest)
	}
	if count := reply("counting/area/solution", `{}`); count.Next != "28" {
		t.Errorf("the count is %q", count.Next)
	}

	b.refused("GET", "lessons/chess", nil, http.StatusNotFound, "not_found")
	b.refused("POST", "lessons/ko/chess/answer", `{}`, http.StatusNotFound, "not_found")
	b.refused("POST", "lessons/ko/take/answer", `{}`, http.StatusBadRequest, "malformed")
	b.refused("POST", "lessons/snapback/edge/solution", `{"moves": ["aa"]}`, http.StatusBadRequest, "malformed")
	b.refused("POST", "lessons/ko/take/answer", `{"moves": ["ss"]}`, http.StatusUnprocessableEntity, "off_board")
	b.refused("POST", "lessons/ko/threat/answer", `{"moves": ["ec"]}`, http.StatusUnprocessableEntity, "ko")
	b.refused("PUT", "learner/place", lesson.Place{Lesson: "chess"}, http.StatusNotFound, "not_found")
}

func TestLessonProgressIsEachOwnersOwn(t *testing.T) {
	site := newSite(t)
	learner, other := site.browser(), site.browser()
	expect := func(b *browser, done []string, next lesson.Place) {
		t.Helper()
		var got learnerProgress
		if b.call("GET", "learner", nil, &got); !slices.Equal(got.Done, done) || *got.Continue != next || got.Begun != (b == learner) {
			t.Errorf("got %+v and %v, want %v and %v", got, got.Continue, done, next)
		}
	}
	centre := lesson.Place{Lesson: "capture", Step: "centre", Path: true}
	learner.call("PUT", "learner/place", centre, nil)
	learner.call("POST", "lessons/capture/centre/answer", `{"moves": ["aa"]}`, nil)
	learner.call("POST", "lessons/capture/centre/solution", `{}`, nil)
	expect(learner, nil, centre)

	learner.call("POST", "lessons/capture/centre/answer", `{"moves": ["fe"]}`, nil)
	site.stop()
	site.start()
	expect(learner, []string{"capture/centre"}, lesson.Place{Lesson: "capture", Step: "side", Path: true})
	expect(other, nil, lesson.Place{Lesson: "board", Step: "first-stone", Path: true})
}

func TestFreeBoard(t *testing.T) {
	b := newSite(t).browser()
	var got position
	b.call("POST", "free-board", `{"moves": ["ba", "aa", "ab"]}`, &got)
	if got.Width != 9 || got.Prisoners.Black != 1 || got.ToMove != board.White {
		t.Errorf("the corner stone is not captured: %+v", got)
	}
	b.refused("POST", "free-board", `{"moves": ["ba", "aa", "ab", "aa"]}`, http.StatusUnprocessableEntity, "suicide")
	b.refused("POST", "free-board", map[string]any{"moves": make([]board.Point, freeBoardMoves+1)}, http.StatusBadRequest, "malformed")
}
