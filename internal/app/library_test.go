package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tengen/board"
	"tengen/internal/app"
	. "tengen/internal/app/apptest"
	"tengen/internal/fault"
	"tengen/internal/learn/review"
)

const threeRecords = `(;SZ[9]PB[Heron]PW[李昌镐]DT[2021-05-02]RE[B+R];B[aa])
	(;SZ[19]PB[Crane]PW[ＨＥＲＯＮ]EV[Spring "Cup"]DT[2023-01-31]RE[B+2.5];B[bb])
	(;SZ[19]PB[Crane]PW[Stork]DT[1846]RE[W+T];B[cc])`

// recordOf writes a game in which Black moves first.
func recordOf(header, moves string) string {
	for i, point := range strings.Fields(moves) {
		header += fmt.Sprintf(";%c[%s]", "BW"[i%2], point)
	}
	return "(;" + header + ")"
}

func beMe(p *Person, names ...string) {
	Must(p.App.SetNames(p.Ctx, p.Owner, app.OwnNames{Names: names}))
}

// found returns the years of the records that a filter finds, and "here" for a game.
func found(p *Person, filter app.Filter) string {
	var years []string
	for _, line := range Must(p.App.Search(p.Ctx, p.Owner, filter, "")).Games {
		if line.Record == nil {
			years = append(years, "here")
		} else {
			years = append(years, line.Record.Date[:4])
		}
	}
	return strings.Join(years, " ")
}

func TestTheListIsSearched(t *testing.T) {
	me := NewSite(t).Person()
	Must(me.Import(threeRecords))
	Must(me.Person().Import(threeRecords))
	me.Tamper(`UPDATE listings SET body = json_remove(body, '$.record')`) // as earlier releases stored them
	beMe(me, " heron ")
	s := me.Begin(``)
	for filter, want := range map[app.Filter]string{
		{}: "here 2023 2021 1846", {Text: "Heron"}: "2023 2021", {Text: "昌镐"}: "2021", {Text: `"cup* (ran`}: "2023", {Text: "OR"}: "1846",
		{Text: "level"}: "here", {Size: 19}: "2023 1846", {Mine: true}: "here 2023 2021", {Result: "unfinished"}: "here",
		{Result: "won"}: "2021", {Result: "lost"}: "2023", {Result: "white"}: "1846", {To: "2021-05-01"}: "1846",
		{From: "2021-05-02", To: "2023-01-31", Ahead: 14 * time.Hour}: "2023 2021", {From: "2021-05-02", To: "2023-01-31", Ahead: -12 * time.Hour}: "2023 2021",
	} {
		if got := found(me, filter); got != want {
			t.Errorf("%+v found %q, want %q", filter, got, want)
		}
	}
	if s.Do("resign"); found(me, app.Filter{Result: "lost"}) != "here 2023" {
		t.Error("a game is not found as it now stands")
	}
	for _, filter := range []app.Filter{{From: "May"}, {Result: "good"}, {Text: strings.Repeat("a", 101)}} {
		me.Refused(fault.Malformed, Err(me.App.Search(me.Ctx, me.Owner, filter, "")))
	}
}

func TestADateInTheFutureIsNotBelieved(t *testing.T) {
	me := NewSite(t).Person()
	me.Open(recordOf("SZ[9]DT[2567-03-01]", "cc"))
	me.Begin(Friends5x5)
	if got := found(me, app.Filter{}); got != "here 2567" {
		t.Errorf("the order is %q", got)
	}
}

func TestDatedGamesAreListedNewestFirst(t *testing.T) {
	for file, want := range map[string]string{threeRecords: "2023-01-31 2021-05-02 1846", threeRecords + "(;SZ[9]PB[Stork])": "2021-05-02 2023-01-31 1846 "} {
		me := NewSite(t).Person()
		Must(me.Import(file))
		var dates []string
		for _, line := range me.List() {
			dates = append(dates, line.Record.Date)
		}
		if got := strings.Join(dates, " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnImportBuriesNoGameAndIsUndone(t *testing.T) {
	me := NewSite(t).Person()
	s := me.Begin(Friends5x5)
	had := me.Open("(;GN[0])")
	var file strings.Builder
	for i := range app.ListPageSize + 3 {
		fmt.Fprintf(&file, "(;GN[%d])", i)
	}
	opened := Must(me.Import(file.String()))
	if page := Must(me.App.List(me.Ctx, me.Owner, "")); len(page.Ongoing) != 1 || page.Ongoing[0].ID != s.ID {
		t.Errorf("in progress: %+v", page.Ongoing)
	}
	first := Must(me.App.Search(me.Ctx, me.Owner, app.Filter{}, ""))
	if rest := Must(me.App.Search(me.Ctx, me.Owner, app.Filter{}, *first.Next)); len(rest.Games) != 4 || rest.Next != nil {
		t.Errorf("the second page is %+v", rest)
	}
	edited := me.Desk(opened.Studies[1].ID)
	edited.Edit(`"type": "comment", "text": "keep"`)
	Must(me.App.DeleteSome(me.Ctx, me.Owner, app.Selection{Batches: []string{opened.Batch}}, false))
	left := Must(me.App.SearchAll(me.Ctx, me.Owner, app.Filter{})).IDs
	if want := []string{s.ID, had.Study.ID, edited.Study.ID}; !slices.Equal(slices.Sorted(slices.Values(left)), slices.Sorted(slices.Values(want))) {
		t.Errorf("%v are left, want %v", left, want)
	}
}

func TestADeletionIsUndoneWhole(t *testing.T) {
	site := NewSite(t)
	me, friend := site.Person(), site.Person()
	host, guest := me.Invite(friend)
	study := me.Open(recordOf("SZ[5]", "cc bb"))
	me.Review(study.Study.ID)
	all := app.Selection{IDs: []string{host.ID, study.Study.ID}}
	me.Refused(fault.WouldResign, Err(me.App.DeleteSome(me.Ctx, me.Owner, all, false)))
	if deleted := Must(me.App.DeleteSome(me.Ctx, site.Person().Owner, all, true)); deleted.Count != 0 || len(me.List()) != 2 {
		t.Fatalf("a stranger deleted %+v", deleted)
	}

	deleted := Must(me.App.DeleteSome(me.Ctx, me.Owner, all, true))
	me.Refused(fault.NotFound, Err(me.App.Game(me.Ctx, me.Owner, host.Link())))
	me.Refused(fault.NotFound, Err(me.App.Study(me.Ctx, me.Owner, study.Study.ID)))
	if guest.Reload(); guest.Result == nil || guest.Try("rematch") == nil || len(me.List()) != 0 {
		t.Errorf("the friend has %+v", guest.GameView)
	}
	me.Refused(fault.NotFound, me.App.Undelete(me.Ctx, friend.Owner, deleted.Undo))
	me.Check(me.App.Undelete(me.Ctx, me.Owner, deleted.Undo))
	me.Refused(fault.NotFound, me.App.Undelete(me.Ctx, me.Owner, deleted.Undo))
	guest.Act("rematch")
	host.Act("rematch")
	if stage := Must(me.App.Review(me.Ctx, me.Owner, study.Study.ID)).Stage; stage != review.Finished || len(me.List()) != 3 {
		t.Errorf("the review is at %s, and the list has %d", stage, len(me.List()))
	}
}

func TestUndoingADeletionMakesNoGameTwice(t *testing.T) {
	record := recordOf("SZ[5]", "cc bb")
	note := func(d *Desk, text string) { d.Edit(`"type": "comment", "text": "` + text + `"`) }
	// undone deletes an entry, does something, undoes the deletion, and returns all of the list's text.
	undone := func(me *Person, id string, count int, meanwhile func()) string {
		t.Helper()
		deleted := Must(me.App.DeleteSome(me.Ctx, me.Owner, app.Selection{IDs: []string{id}}, false))
		meanwhile()
		if me.Check(me.App.Undelete(me.Ctx, me.Owner, deleted.Undo)); len(me.List()) != count {
			t.Errorf("the list has %d, want %d", len(me.List()), count)
		}
		return Content(me.App.Collection(me.Ctx, me.Owner))
	}
	site := NewSite(t)
	for _, notes := range [][2]string{{"", ""}, {"old", ""}, {"", "new"}, {"old", "new"}} {
		me, count := site.Person(), 1
		if notes[0] != "" && notes[1] != "" {
			count = 2
		}
		old := me.Open(record)
		note(old, notes[0])
		me.Review(old.Study.ID)
		text := undone(me, old.Study.ID, count, func() { note(me.Open(record), notes[1]) })
		if !strings.Contains(text, notes[0]) || !strings.Contains(text, notes[1]) || !me.List()[count-1].Reviewed {
			t.Errorf("with the notes %q, a note or the review is lost: %s", notes, text)
		}
	}

	me := site.Person()
	s := me.Begin(Friends5x5)
	s.Play("cc bb")
	file, download := backUp(me), Content(me.App.GameRecord(me.Ctx, me.Owner, s.Link()))
	undone(me, s.ID, 1, func() { me.Open(download) })
	undone(me, s.ID, 1, func() { Must(restore(me, file)) })
	s.Act("move dd")

	// What is only alike stays: a copy from before the deletion, and a game begun since.
	me = site.Person()
	me.Begin(Friends5x5)
	undone(me, me.Begin(Friends5x5).ID, 3, func() { me.Begin(Friends5x5) })
	me = site.Person()
	board := func() string { return Must(me.App.BeginStudy(me.Ctx, me.Owner, 9)).ID }
	first := board()
	board()
	undone(me, first, 2, func() {})
}

func TestRecordsUnderOnesNameCount(t *testing.T) {
	me := NewSite(t).Person()
	const moves = "ee cc gc cg gg ec dd cd fc eb fb de ef df eg dh eh ce ea da fa db"
	id := me.Open(recordOf("SZ[9]PB[Heron]PW[Crane]DT[2024-02-01]", moves)).Study.ID
	me.Open(recordOf("SZ[9]PB[Heron]PW[Crane]C[another edition]DT[2024-01-31]", moves))
	if judged(me).Rank.Games != 0 {
		t.Error("anyone's record counts")
	}
	beMe(me, "HERON", "heron")
	if today := judged(me); !today.Learning || today.Lesson.Lesson == "board" {
		t.Errorf("a player is sent to the first lesson: %+v", today)
	}
	rank, seats := judged(me).Rank, Must(me.App.Review(me.Ctx, me.Owner, id)).Seats
	if rank.Games != 1 || rank.Estimate == nil || !seats.Black.Mine || seats.White.Mine || me.List()[0].Side != board.Black {
		t.Errorf("the rank is %+v, and the seats %+v", rank, seats)
	}
	if beMe(me, "Crane"); Must(me.App.Today(me.Ctx, me.Owner)).Rank.Waiting != 1 {
		t.Error("Black's moves stand for White's")
	}
	other := me.Person()
	beMe(other, "Stork")
	Must(restore(other, backUp(me)))
	if got := Must(me.App.Names(me.Ctx, other.Owner)); fmt.Sprint(got) != "{{[Stork Crane]} [{Crane 2} {Heron 2}]}" {
		t.Errorf("after a restore: %v", got)
	}
	me.Refused(fault.BadNames, Err(me.App.SetNames(me.Ctx, me.Owner, app.OwnNames{Names: []string{" "}})))
}

func TestTheQueueGoesNewestFirstAndOutlivesARestart(t *testing.T) {
	site := NewSite(t)
	site.OnlyInView = true
	site.Restart()
	me := site.Person()
	opened := Must(me.Import(recordOf("SZ[5]DT[2020]", "cc bb") + recordOf("SZ[5]DT[2022]", "cc dd") + recordOf("SZ[3]DT[2021]", "bb") + "(;SZ[9])"))
	chosen := app.Selection{Batches: []string{opened.Batch}, IDs: []string{me.Begin(Friends5x5).ID}}
	Must(me.App.QueueReviews(me.Ctx, me.Owner, chosen))
	me.Check(me.App.StopQueue(me.Ctx, me.Owner))
	if queue := Must(me.App.Queue(me.Ctx, me.Owner)); queue.Waiting != 0 {
		t.Errorf("after a stop: %+v", queue)
	}
	Must(me.App.QueueReviews(me.Ctx, me.Owner, chosen))
	me.Restart()
	var waiting []int
	isDone := func(i int) bool {
		return Must(me.App.Review(me.Ctx, me.Owner, opened.Studies[i].ID)).Stage == review.Finished
	}
	for view, err := range me.App.FollowQueue(me.Ctx, me.Owner) {
		if waiting = append(waiting, Must(view, err).Waiting); isDone(0) && !isDone(1) || len(waiting) == 1 && isDone(1) {
			t.Error("the older game went first, or work was done out of view")
		}
	}
	if waiting[0] != 3 || waiting[len(waiting)-1] != 0 || !isDone(0) || !me.List()[2].Reviewed {
		t.Errorf("so many waited: %v", waiting)
	}
}

func TestAServerWorksOnTheQueueUnwatched(t *testing.T) {
	me := NewSite(t).Person()
	Must(me.App.QueueReviews(me.Ctx, me.Owner, app.Selection{IDs: []string{me.Open(recordOf("SZ[5]", "cc bb")).Study.ID}}))
	for page, err := range me.App.FollowList(me.Ctx, me.Owner) {
		if Must(page, err).Games[0].Reviewed {
			return
		}
	}
	t.Error("the list never showed the review")
}
