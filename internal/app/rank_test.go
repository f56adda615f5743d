package app_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"tengen/internal/app"
	"tengen/internal/app/access"
	. "tengen/internal/app/apptest"
	"tengen/internal/engine/human"
	"tengen/internal/fault"
	"tengen/internal/play/table"
)

const against12k = `{"seats": {"white": {"rank": "12k"}}}`

// playBadly makes so many moves on the first free points from the top, and gives the commands of help on the way.
func playBadly(s *Seat, moves int, help ...string) *Seat {
	for i := 0; moves > 0; i++ {
		if s.Try("move "+string([]byte{'a' + byte(i%9), 'a' + byte(i/9)})) != nil {
			continue
		}
		s.AwaitComputer()
		if moves--; len(help) > 0 {
			s.Do(help[0])
			help = help[1:]
		}
	}
	s.Do("resign")
	return s
}

// judged follows the plan until no game waits.
func judged(p *Person) (last app.TodayView) {
	for view, err := range p.App.FollowToday(p.Ctx, p.Owner) {
		last = Must(view, err)
	}
	return last
}

func progressOf(p *Person) app.ProgressView { return Must(p.App.Progress(p.Ctx, p.Owner, 0)) }

func state(p *Person, rank human.Rank) app.TodayView {
	return Must(p.App.StateRank(p.Ctx, p.Owner, app.Experience{Rank: rank}))
}

func TestTheComputerPlaysAtARank(t *testing.T) {
	me := NewSite(t).Person()
	s := me.Begin(against12k)
	s.Play("ee")
	s.AwaitComputer()
	me.Restart()
	s.Act("resign")
	if white := s.Seats.White; white.Rank != human.Kyu(12) || white.Level == 0 || len(s.Moves) != 2 || s.Suggestion != nil {
		t.Errorf("got %+v", s.GameView)
	}
	if record := Content(me.App.Collection(me.Ctx, me.Owner)); !strings.Contains(record, "PW[Tengen 12k]") || !strings.Contains(record, "WR[12k]") {
		t.Errorf("the record is %s", record)
	}
	for _, asked := range []string{
		`{"seats": {"white": {"rank": "26k"}}}`, `{"seats": {"white": {"rank": "9d"}}}`,
		`{"settings": {"game": "atari"}, "seats": {"white": {"rank": "12k"}}}`,
	} {
		me.Refused(fault.BadSettings, Err(me.App.BeginGame(me.Ctx, me.Owner, Decode[table.Request](asked))))
	}
}

func TestEachGameCountsForWhatItsHelpLeaves(t *testing.T) {
	me := NewSite(t).Person()
	if today := judged(me); today.Begun || today.Rank.Estimate != nil || len(today.Rank.Even) > 0 {
		t.Errorf("a newcomer has %+v", today)
	}
	type counts struct {
		share    float64
		excluded app.Exclusion
	}
	friends := me.Begin(Friends5x5)
	friends.Do("resign")
	want := map[string]counts{
		friends.ID:                                                     {0, app.OneDevice},
		playBadly(me.Begin(``), 2).ID:                                  {0, app.TooShort},
		playBadly(me.Begin(``), 11).ID:                                 {1, ""},
		playBadly(me.Begin(`{"coach": true}`), 11).ID:                  {0.5, ""},
		playBadly(me.Begin(``), 12, "hint", "undo").ID:                 {0.5, ""},
		playBadly(me.Begin(``), 15, "undo", "undo", "undo", "undo").ID: {0, app.MuchHelp},
	}
	if before := Must(me.App.Today(me.Ctx, me.Owner)).Rank; before.Waiting != 4 || before.Estimate != nil {
		t.Errorf("before any judging: %+v", before)
	}
	rank := judged(me).Rank
	if rank.Games != 3 || rank.Estimate.Firm || rank.Estimate.Strongest > human.Kyu(20) || rank.Even[0].Level != 1 {
		t.Errorf("after losing on the first line: %+v, %+v", rank, rank.Estimate)
	}
	progress := progressOf(me)
	for _, g := range progress.Games {
		if got := (counts{*g.Share, g.Excluded}); got != want[g.Game.ID] {
			t.Errorf("with %+v: got %v, want %v", g.Help, got, want[g.Game.ID])
		}
	}
	if len(progress.Games) != len(want) || len(progress.Ranks) != 3 || len(progress.Days) == 0 {
		t.Errorf("got %+v", progress)
	}
}

func TestAGameWithAFriendCountsForBothUntilItIsDeleted(t *testing.T) {
	me := NewSite(t).Person()
	s := me.Begin(`{"seats": {"white": {"kind": "invited"}}}`)
	friend := &Seat{Person: me.Person(), GameView: s.GameView}
	Must(friend.Join(s, s.Links.Invite))
	for _, pair := range []string{"ea fa", "eb fb", "ec fc", "ed fd", "ee fe", "ef ff", "eg fg", "eh fh", "ei fi", "cc hc", "cg hg"} {
		s.Act("move " + pair[:2])
		friend.Act("move " + pair[3:])
	}
	s.Act("undo")
	friend.Act("undo")
	s.Act("resign")
	if today := judged(me); today.Review.ID != s.ID || today.Rank.Games != 1 {
		t.Errorf("got %+v", today)
	}
	judged(friend.Person)
	if *progressOf(me).Games[0].Share != 0.5 || *progressOf(friend.Person).Games[0].Share != 1 {
		t.Error("the undo does not count against the one who asked, alone")
	}
	s.Delete()
	if cached := Must(me.Store.Documents(me.Ctx, me.Owner, "judged-game")); judged(me).Rank.Estimate != nil || len(cached) > 0 {
		t.Errorf("a deleted game still counts, or left %v", cached)
	}
}

func TestADamagedGameIsPassedOver(t *testing.T) {
	me := NewSite(t).Person()
	playBadly(me.Begin(``), 11)
	me.Tamper(`UPDATE events SET body = '{"type": "what"}' WHERE number = 3`)
	if rank := judged(me).Rank; rank.Waiting != 0 || rank.Estimate != nil {
		t.Errorf("got %+v", rank)
	}
}

func TestSomeoneWhoPlaysSkipsTheBeginning(t *testing.T) {
	me := NewSite(t).Person()
	first, beginners := *judged(me).Lesson, me.Solve(me.NextPuzzle("capture").ID).Standing.Rating
	today := state(me, human.Kyu(5))
	if rank := today.Rank; rank.Estimate.Rank != human.Kyu(5) || rank.Estimate.Firm || rank.Even[2].Rank != human.Kyu(5) {
		t.Errorf("got %+v", rank)
	}
	if !today.Begun || today.Lesson.Path || today.Lesson.Lesson == first.Lesson || progressOf(me).Puzzles.Rating < beginners+500 {
		t.Errorf("they go on at %+v, with puzzles at %d", today.Lesson, progressOf(me).Puzzles.Rating)
	}

	if rank := state(me, 0).Rank; rank.Estimate != nil || rank.Placement != 3 || len(rank.Even) == 0 {
		t.Errorf("a placement begins with %+v", rank)
	}
	playBadly(me.Begin(against12k), 11)
	if rank := judged(me).Rank; rank.Placement != 2 || rank.Estimate.Rank >= human.Kyu(15) || len(progressOf(me).Ranks) != 1 {
		t.Errorf("after a loss: %+v", rank)
	}
	if rank := state(me, human.Dan(2)).Rank; rank.Games != 0 || rank.Estimate.Rank != human.Dan(2) || progressOf(me).Games[0].Excluded != app.Superseded {
		t.Errorf("after starting afresh: %+v", rank)
	}
}

func TestAttemptsAreLoggedOnce(t *testing.T) {
	me := NewSite(t).Person()
	set := me.NextPuzzle("capture")
	solved := me.Solve(set.ID)
	Must(me.Solution(set.ID))
	failed := Must(me.Solution(me.NextPuzzle("capture").ID))
	var got []int
	for _, point := range progressOf(me).Ratings {
		got = append(got, point.Rating)
	}
	if want := []int{set.Standing.Rating, solved.Standing.Rating, failed.Standing.Rating}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDaysAreThoseOfThePlayersZone(t *testing.T) {
	me := NewSite(t).Person()
	me.Begin(Friends5x5).Play("cc")
	me.Tamper(`UPDATE events SET time = ?`, time.Date(2026, 3, 1, 22, 0, 0, 0, time.UTC).UnixMicro())
	for ahead, want := range map[time.Duration]string{0: "2026-03-01", 9 * time.Hour: "2026-03-02"} {
		if days := Must(me.App.Progress(me.Ctx, me.Owner, ahead)).Days; len(days) != 1 || days[0] != want {
			t.Errorf("%v ahead: got %v, want %s", ahead, days, want)
		}
	}
	me.Refused(fault.Malformed, Err(me.App.Progress(me.Ctx, me.Owner, 15*time.Hour)))
}

func TestProgressGoesThroughABackupAndALink(t *testing.T) {
	site := NewSite(t)
	me, restored, linked := site.Person(), NewSite(t).Person(), site.As(access.LocalOwner)
	state(restored, human.Kyu(20))
	state(linked, human.Kyu(20))
	state(me, human.Kyu(9))
	playBadly(me.Begin(against12k), 11)
	me.Solve(me.NextPuzzle("capture").ID)
	facts := func(p *Person) app.ProgressView {
		judged(p)
		progress := progressOf(p)
		progress.Games = nil // a copy has another id
		return progress
	}
	want := facts(me)
	carry(me, restored, app.RestoredView{Added: 1, Progress: true})
	site.Check(site.App.Gate.Transfer(me.Ctx, me.Owner, linked.Owner))
	for _, p := range []*Person{restored, linked} {
		if got := facts(p); !reflect.DeepEqual(got, want) {
			t.Errorf("got\n%+v\nwant\n%+v", got, want)
		}
	}
}
