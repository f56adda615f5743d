package app_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tengen/internal/app"
	. "tengen/internal/app/apptest"
	"tengen/internal/play/table"
)

func TestTimesSurviveABackupAndACopyToAStudy(t *testing.T) {
	NewSite(t) // makes the engine that all tests share, outside the bubble
	synctest.Test(t, func(t *testing.T) {
		laptop := NewSite(t).Person().Begin(`{"settings": {"clock": {"system": "fischer", "main": 60, "increment": 5}}, "seats": {"white": {"kind": "human"}}}`)
		for _, command := range []string{"move cc", "move gg", "move cg", "pause"} {
			time.Sleep(1500 * time.Millisecond)
			laptop.Do(command)
		}
		phone := &Seat{Person: NewSite(t).Person()}
		carry(laptop.Person, phone.Person, app.RestoredView{Added: 1})
		phone.ID = phone.List()[0].ID
		time.Sleep(time.Hour)
		phone.Reload()
		if want := (app.ClocksView{Black: app.TimeView{Left: 63500}, White: app.TimeView{Left: 58500}, Begun: true, Paused: true}); *phone.Clocks != want {
			t.Errorf("got %+v", *phone.Clocks)
		}
		phone.Do("unpause")
		phone.Until(func(v app.GameView) bool { return v.Result != nil })
		study := Must(phone.App.StudyGame(phone.Ctx, phone.Owner, phone.ID))
		text := Content(phone.App.StudyRecord(phone.Ctx, phone.Owner, study.ID))
		for _, want := range []string{"RE[B+T]", "TM[60]OT[5 fischer]", "B[cg]BL[63.5]"} {
			if !strings.Contains(text, want) {
				t.Errorf("%s is not in %s", want, text)
			}
		}
	})
}

func TestBadClocksAreRefused(t *testing.T) {
	me := NewSite(t).Person()
	for _, asked := range []string{
		`{"settings": {"clock": {}}}`,
		`{"settings": {"clock": {"system": "absolute", "main": 60}}, "seats": {"black": {"kind": "computer"}}}`,
	} {
		me.Refused("bad_settings", Err(me.App.BeginGame(me.Ctx, me.Owner, Decode[table.Request](asked))))
	}
	me.Refused("wrong_phase", me.Begin(Friends5x5).Try("pause"))
}
