package app_test

import (
	"errors"
	"iter"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"tengen/internal/app"
	"tengen/internal/app/access"
	. "tengen/internal/app/apptest"
	"tengen/internal/fault"
	"tengen/internal/play/class"
	"tengen/internal/play/table"
)

// lessonHour is a class with its teacher.
type lessonHour struct {
	*Person
	id string
}

func newLessonHour(t *testing.T, names string) lessonHour {
	teacher := NewSite(t).As(access.LocalOwner)
	return lessonHour{teacher, Must(teacher.App.MakeClass(teacher.Ctx, teacher.Owner, app.NewClass{Name: "2B", Names: names})).ID}
}

func (h lessonHour) view() app.ClassView { return Must(h.App.Class(h.Ctx, h.Owner, h.id)) }

func (h lessonHour) desk(name string) app.DeskView {
	for _, d := range h.view().Pupils {
		if d.Name == name {
			return d
		}
	}
	h.T.Fatalf("no pupil is called %s", name)
	return app.DeskView{}
}

// do takes a command's JSON, in which <Ann> stands for her id.
func (h lessonHour) do(command string) app.ClassView {
	for _, d := range h.view().Pupils {
		command = strings.ReplaceAll(command, "<"+d.Name+">", `"`+d.ID+`"`)
	}
	return Must(h.App.CommandClass(h.Ctx, h.Owner, h.id, Decode[app.ClassCommand](command)))
}

func (h lessonHour) enter(name string) *Person {
	var ring access.Keyring
	h.Check(h.App.EnterClass(h.Ctx, &ring, h.id, app.Knock{Pupil: h.desk(name).ID, Code: h.desk(name).Code}))
	_, owner, err := h.App.Identify(h.Ctx, ring)
	h.Check(err)
	return h.As(owner)
}

func sit(p *Person, code string) app.OwnMatch {
	return *Must(p.App.BeginMatch(p.Ctx, p.Owner, app.Sitting{Code: code})).Match
}

func command(p *Person, game, text string) {
	c := Decode[table.Command](text)
	c.Expect = new(Must(p.App.Game(p.Ctx, p.Owner, app.GameLink{ID: game})).Version)
	Must(p.App.Command(p.Ctx, p.Owner, game, c))
}

func TestARoundOnOwnAndSharedDevicesAndRealBoards(t *testing.T) {
	h := newLessonHour(t, "Ann\nBen\nCy\nDi\n=Eve\nZoë")
	h.do(`{"type": "round", "method": "hand", "settings": {"game": "atari"}}`)
	h.do(`{"type": "pair", "black": <Ann>, "white": <Ben>}`)
	h.do(`{"type": "pair", "black": <Cy>, "white": <Di>, "handicap": 2}`)
	h.do(`{"type": "pair", "black": <=Eve>, "white": <Zoë>}`)
	ann, ben, cy := h.enter("Ann"), h.enter("Ben"), h.enter("Cy")

	apart := sit(ann, "")
	if again := sit(ben, ""); again.Game != apart.Game || again.Opponent != "Ann" || again.Together {
		t.Errorf("Ann has %+v, and Ben %+v", apart, again)
	}
	command(ann, apart.Game, `{"type": "move", "point": "dd"}`)

	sit(cy, "")
	h.Refused(fault.WrongCode, Err(h.App.BeginMatch(h.Ctx, cy.Owner, app.Sitting{Code: "999"})))
	together := sit(cy, h.desk("Di").Code)
	if begun := Must(h.App.Game(h.Ctx, cy.Owner, app.GameLink{ID: together.Game})); begun.Help || slices.Contains(begun.Can, table.Hint) {
		t.Errorf("Cy has help, and can %v", begun.Can)
	}
	command(cy, together.Game, `{"type": "resign"}`) // White's, who moves first against stones
	if over := Must(h.App.Game(h.Ctx, cy.Owner, app.GameLink{ID: together.Game})); len(over.Can) > 0 || !over.Refereed {
		t.Errorf("after the end, Cy can %v", over.Can)
	}
	if len(cy.List()) != 1 || len(cy.List()[0].Black.Points()) != 2 {
		t.Errorf("Cy's games are %+v", cy.List())
	}
	h.do(`{"type": "result", "match": 2, "black": <=Eve>, "white": <Zoë>, "result": "draw"}`)

	h.Restart()
	if board := h.view().Round.Matches[0].Board; board.Moves != 1 || board.Seats.White.Name != "Ben" {
		t.Errorf("the teacher sees %+v", board)
	}
	command(ben, apart.Game, `{"type": "resign"}`)
	if own := Must(h.App.OwnClass(h.Ctx, h.enter("Di").Owner)); own.Standing.Losses != 1 || own.Match.Result != class.BlackWon {
		t.Errorf("Di has %+v", own)
	}
	h.do(`{"type": "round"}`)
	h.Check(h.App.Delete(h.Ctx, ann.Owner, apart.Game, false))
	const want = "\uFEFFname,place,wins,draws,losses,puzzles_solved,puzzles_failed\n" +
		"Ann,1,1,0,0,0,0\nCy,1,1,0,0,0,0\n'=Eve,3,0,1,0,0,0\nZoë,3,0,1,0,0,0\nBen,5,0,0,1,0,0\nDi,5,0,0,1,0,0\n"
	if got := Content(h.App.ClassProgress(h.Ctx, h.Owner, h.id)); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := Content(h.App.ClassResults(h.Ctx, h.Owner, h.id)); !strings.Contains(got, "\n1,atari,7,Cy,Di,2,black\n") {
		t.Errorf("got\n%s", got)
	}
}

func TestTheTeacherSeesWhatIsSetAndWhoIsStuck(t *testing.T) {
	h := newLessonHour(t, "Ann, Ben")
	ann, ben := h.enter("Ann"), h.enter("Ben")
	Must(ann.AnswerStep("capture/centre", "fe"))
	h.do(`{"type": "set", "kind": "lesson", "lesson": "capture"}`)
	Must(ann.AnswerStep("board/first-stone", "ee"))
	if d := h.desk("Ann"); d.Done != 0 || d.Step != 0 {
		t.Errorf("what Ann did by herself shows: %+v", d)
	}
	next, stop := iter.Pull2(h.App.FollowOwnClass(h.Ctx, ben.Owner))
	defer stop()
	_, _, _ = next()
	Must(ann.AnswerStep("capture/centre", "fe"))
	for range 3 {
		Must(ben.AnswerStep("capture/centre", "aa"))
	}
	if desks := h.view().Pupils; desks[0].Name != "Ben" || !desks[0].Stuck || !desks[0].Online || desks[0].Step == 0 || desks[1].Stuck || desks[1].Done != 1 {
		t.Errorf("got %+v", desks)
	}
	stop()
	h.do(`{"type": "set", "kind": "puzzles"}`)
	ann.Solve(ann.NextPuzzle("capture").ID)
	h.Restart()
	if got := Content(h.App.ClassProgress(h.Ctx, h.Owner, h.id)); !strings.Contains(got, "\nAnn,1,0,0,0,1,0,1\nBen,1,0,0,0,0,0,0\n") {
		t.Errorf("got\n%s", got)
	}
}

func TestVotesAreSecretUntilTheTeacherShowsThem(t *testing.T) {
	h := newLessonHour(t, "Ann, Ben, Cy")
	showing := app.Showing{Study: h.Open("(;SZ[9]AB[aa]TR[aa])").Study.ID}
	vote := func(name, point string, voter int) error {
		return h.App.VoteInClass(h.Ctx, h.enter(name).Owner, app.Vote{Point: Point(point), Voter: voter})
	}
	for _, name := range []string{"Ann", "Ben"} { // Cy has no device
		next, stop := iter.Pull2(h.App.FollowOwnClass(h.Ctx, h.enter(name).Owner))
		defer stop()
		_, _, _ = next()
	}
	seenByAnn := func() *app.ClassBoardView { return Must(h.App.OwnClass(h.Ctx, h.enter("Ann").Owner)).Board }
	h.Check(h.App.ShowClass(h.Ctx, h.Owner, h.id, &showing))
	h.Refused(fault.WrongPhase, vote("Ann", "cc", 0))
	showing.Asking = true
	h.Check(h.App.ShowClass(h.Ctx, h.Owner, h.id, &showing))
	h.Refused(fault.Occupied, vote("Ann", "aa", 0))
	h.Refused(fault.OffBoard, vote("Ann", "jj", 0))
	h.Refused(fault.Malformed, vote("Ann", "cc", 2))
	h.Check(errors.Join(vote("Ann", "dd", 0), vote("Ann", "cc", 0), vote("Ben", "cc", 0), vote("Ben", "ee", 1)))
	all, own := h.view().Board.Votes, seenByAnn()
	if len(all) != 2 || all[Point("cc")] != 2 || len(own.Votes) != 0 || *own.Own[0].Point != Point("cc") || own.Own[1].Point != nil || own.Showing != nil {
		t.Errorf("the teacher sees %v, and Ann %+v", all, own)
	}
	showing.Revealed = true
	h.Check(h.App.ShowClass(h.Ctx, h.Owner, h.id, &showing))
	if h.Refused(fault.WrongPhase, vote("Ann", "ee", 0)); !maps.Equal(seenByAnn().Votes, all) {
		t.Errorf("Ann is shown %+v", seenByAnn())
	}
}

func TestWrongCodesPauseANameUntilItIsFreed(t *testing.T) {
	h := newLessonHour(t, "Ann")
	knock := func(code string) error {
		return h.App.EnterClass(h.Ctx, &access.Keyring{}, h.id, app.Knock{Pupil: h.desk("Ann").ID, Code: code})
	}
	old := h.desk("Ann").Code
	h.do(`{"type": "new_code", "pupil": <Ann>}`)
	for range 5 {
		h.Refused(fault.WrongCode, knock(old))
	}
	h.Refused(fault.CodePaused, knock(h.desk("Ann").Code))
	h.do(`{"type": "free", "pupil": <Ann>}`)
	h.Check(knock(h.desk("Ann").Code))
}

func TestARemovedPupilLeavesNoTrace(t *testing.T) {
	h := newLessonHour(t, "Annabella, Benedict")
	h.do(`{"type": "round"}`)
	ann, ben := h.enter("Annabella"), h.enter("Benedict")
	sit(ben, h.desk("Annabella").Code) // a game that has her name, but is in neither her list nor a match
	first := h.view().Round.Matches[0]
	h.do(`{"type": "replay", "black": "` + first.Black + `", "white": "` + first.White + `"}`)
	command(ann, sit(ann, "").Game, `{"type": "resign"}`)
	ann.Learn()
	Must(h.App.StudyClassGame(h.Ctx, h.Owner, h.id, app.ClassGame{Game: h.view().Round.Matches[0].Game}))
	stored := func(text string) bool {
		h.Tamper("VACUUM")
		return strings.Contains(string(h.Database()), text)
	}
	if view := h.do(`{"type": "remove", "pupil": <Annabella>}`); view.Standings[0].Wins != 1 || len(ben.List()) != 0 || stored("Annabella") || stored(ann.Owner) {
		t.Errorf("the class is now %+v, and Ben has %+v", view, ben.List())
	}
	h.Check(h.App.DeleteClass(h.Ctx, h.Owner, h.id))
	if stored("Benedict") || stored(h.id) || len(h.List()) != 1 {
		t.Error("the deleted class is still stored, or the teacher's study is not")
	}
}

// sampleClass is the one in testdata/class.sql.
const sampleClass = "QZ4K7M2A"

func checkSampleClass(h lessonHour) {
	const want = "name,place,wins,draws,losses,puzzles_solved,puzzles_failed,capture"
	if got := Content(h.App.ClassProgress(h.Ctx, h.Owner, h.id)); !strings.HasPrefix(got, want) || !strings.HasSuffix(got, "\nBen,1,1,0,0,0,0,0\nAnn,2,0,0,1,4,2,1\n") {
		h.T.Errorf("got\n%s", got)
	}
	if ann, view := h.enter("Ann"), h.view(); ann.Owner != "pupil_QZ4K7M2A_AAAAAAAA" || h.desk("Ann").Code != "407" || !h.desk("Ben").Absent ||
		view.Round.Matches[0].Handicap != 2 || !view.Round.Matches[0].Entered || view.Round.Level != 3 {
		h.T.Errorf("%s is in %+v", ann.Owner, view)
	}
}

func TestAStoredClassOpens(t *testing.T) {
	h := lessonHour{NewSite(t).As(access.LocalOwner), sampleClass}
	h.Tamper(string(Must(os.ReadFile("testdata/class.sql"))))
	if checkSampleClass(h); h.view().Activity.Lesson != "capture" {
		t.Errorf("it is set %+v", h.view().Activity)
	}
}

func TestATeachersBackupCarriesTheClasses(t *testing.T) {
	h := newLessonHour(t, "Ann, Ben")
	h.do(`{"type": "round"}`)
	ann := h.enter("Ann")
	command(ann, sit(ann, "").Game, `{"type": "resign"}`)
	carry(ann, NewSite(t).As(access.LocalOwner), app.RestoredView{Added: 1, Progress: true})
	if restored := Must(restore(NewSite(t).Person(), backUp(h.Person))); restored != (app.RestoredView{ClassesLeftOut: 1}) {
		t.Errorf("one who is no teacher restored %+v", restored)
	}

	file, standings, code := backUp(h.Person), h.view().Standings, h.desk("Ann").Code
	h.do(`{"type": "remove", "pupil": <Ann>}`)
	if restored := Must(restore(h.Person, file)); restored.Classes != 0 || len(h.view().Pupils) != 1 {
		t.Errorf("a class that is here was changed: %+v", restored)
	}
	h.Check(h.App.DeleteClass(h.Ctx, h.Owner, h.id))
	if restored := Must(restore(h.Person, file)); restored.Classes != 1 || !slices.Equal(h.view().Standings, standings) || h.desk("Ann").Code != code {
		t.Errorf("got %+v, with %+v", restored, h.view())
	}
	h.do(`{"type": "round"}`)
	sit(h.enter("Ben"), code)
}
