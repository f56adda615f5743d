package app_test

import (
	"fmt"
	"testing"

	"tengen/internal/app"
	. "tengen/internal/app/apptest"
)

func TestHabitsComeOfOnesOwnGamesAndFeedToday(t *testing.T) {
	me := NewSite(t).Person()
	// At move 11 Black plays on the edge instead of capturing. Then both fill the bottom rows.
	const moves = "dd ed ec ee de ff fd ge fe gd aa fc bi ii ci hi di gi ai fi "
	for _, last := range []string{"ah", "bh", "ch"} {
		me.Open(recordOf("SZ[9]PB[Heron]PW[Crane]", moves+last))
	}
	me.Open(recordOf("SZ[9]PB[Stork]PW[Crane]", moves))
	habits := func() app.HabitsView { return Must(me.App.Habits(me.Ctx, me.Owner)) }
	today := func() *app.HabitToday { return Must(me.App.Today(me.Ctx, me.Owner)).Habit }
	if habits().Unseen != 0 || today() != nil {
		t.Error("anyone's records count")
	}
	if beMe(me, "Heron"); habits().Unseen != 3 || *today() != (app.HabitToday{}) {
		t.Errorf("before a look: %+v", habits())
	}
	Must(me.App.QueueHabits(me.Ctx, me.Owner, false))
	for view, err := range me.App.FollowQueue(me.Ctx, me.Owner) {
		Must(view, err)
	}
	found := habits()
	if found.Games != 3 || found.Unseen != 0 || found.Rank == 0 || len(found.Habits) == 0 || len(found.Sources) == 0 {
		t.Fatalf("got %+v", found)
	}
	first := found.Habits[0]
	if *today() != (app.HabitToday{Costliest: first.Habit, Points: first.Points}) || *first.Peers <= 0 || first.Examples[0].Number%2 != 1 {
		t.Errorf("today has %+v, and the first habit is %+v", today(), first)
	}
	if queue := Must(me.App.QueueHabits(me.Ctx, me.Owner, false)); queue.Waiting != 0 {
		t.Errorf("they are looked at again: %+v", queue)
	}
	if beMe(me, "Crane"); fmt.Sprint(habits().Games, habits().Unseen) != "0 4" {
		t.Errorf("Black's habits stand for White's: %+v", habits())
	}
}

func TestHabitsNameThePeriodsThatTheyCompare(t *testing.T) {
	me := NewSite(t).Person()
	const moves = "dd ed ec ee de ff fd ge fe gd aa fc bi ii ci hi di gi ai fi "
	for i := range 9 {
		me.Open(recordOf(fmt.Sprintf("SZ[9]PB[Heron]DT[2024-03-0%d]", i+1), fmt.Sprintf("%s%ch", moves, 'a'+i)))
	}
	beMe(me, "Heron")
	Must(me.App.QueueHabits(me.Ctx, me.Owner, false))
	for view, err := range me.App.FollowQueue(me.Ctx, me.Owner) {
		Must(view, err)
	}
	found := Must(me.App.Habits(me.Ctx, me.Owner))
	text := func(p *app.Period) string {
		return fmt.Sprint(p.Games, " ", p.First.Record.Date, " ", p.Last.Record.Date)
	}
	if earlier, lately := text(found.Earlier), text(found.Lately); earlier != "5 2024-03-01 2024-03-05" || lately != "4 2024-03-06 2024-03-09" {
		t.Errorf("they are %s and %s", earlier, lately)
	}

	for i := range 14 {
		me.Open(recordOf(fmt.Sprintf("SZ[9]PB[Heron]DT[2025-01-%02d]", i+1), fmt.Sprintf("%s%c%c", moves, 'b'+i%7, "ag"[i/7])))
	}
	me.Open(recordOf("SZ[9]PB[Heron]DT[2023-01-01]", moves+"ib"))
	if found = Must(me.App.Habits(me.Ctx, me.Owner)); found.Games != 6 || found.Unseen != 14 || found.UnseenEarlier != 1 || found.Lately.Games+found.Earlier.Games != 9 {
		t.Errorf("the games that have left the last 20 are not in the trends: %+v", found)
	}
	if queue := Must(me.App.QueueHabits(me.Ctx, me.Owner, true)); queue.Waiting != 15 {
		t.Errorf("the queue is %+v", queue)
	}
}
