package table

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
	"tengen/internal/store"
	"tengen/internal/store/saved"
)

const (
	sideBySide = `{"white": {"kind": "human"}}`
	apart      = `{"white": {"kind": "invited"}}`
	minute     = `"clock": {"system": "absolute", "main": 60}`
)

// disk counts the beats, and can fail.
type disk struct {
	*store.Store
	broken atomic.Bool
	beats  atomic.Int64
}

func (d *disk) KeepRunning(ctx context.Context, id string, version int, spent time.Duration) error {
	if d.beats.Add(1); d.broken.Load() {
		return store.ErrFull
	}
	return d.Store.KeepRunning(ctx, id, version, spent)
}

// slowNetwork is at hand only at every twentieth second.
type slowNetwork struct{}

func (slowNetwork) New() search.Evaluator {
	return network.Embedded().NewEvaluator(engine.Config{}.Precision)
}
func (slowNetwork) Wait(ctx context.Context) error {
	pause(ctx, time.Until(time.Now().Add(-1).Truncate(20*time.Second).Add(20*time.Second)))
	return ctx.Err()
}

type timedRoom struct {
	room
	disk *disk
}

// timedGame runs a test in simulated time, with a game just begun, usually on 5×5.
func timedGame(t *testing.T, settings, seats string, test func(*timedRoom)) {
	network.Embedded() // outside the bubble, since other tests share it
	synctest.Test(t, func(t *testing.T) {
		data, err := store.Open(t.Context(), t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		defer data.Close()
		r := &timedRoom{room{t: t}, &disk{Store: data}}
		r.hall = NewHall(Config{Store: r.disk, Engine: engine.With(slowNetwork{}, 1)})
		defer func() { r.hall.Close() }()
		r.begin(`{"settings": {"size": 5, ` + settings + `}, "seats": ` + seats + `}`)
		time.Sleep(time.Hour)
		test(r)
	})
}

func (r *timedRoom) play(commands string) {
	r.t.Helper()
	for command := range strings.FieldsSeq(commands) {
		r.do(ann, command)
	}
}

func (r *timedRoom) look() {
	r.t.Helper()
	synctest.Wait()
	state, _, err := r.hall.State(r.t.Context(), ann.Owner, r.ID)
	r.see(state, err)
}

// after waits, and then expects both times, whose runs, and any result.
func (r *timedRoom) after(seconds float64, want string) {
	r.t.Helper()
	time.Sleep(time.Duration(seconds * float64(time.Second)))
	r.look()
	got := fmt.Sprint(r.TimeLeft(board.Black).Seconds(), r.TimeLeft(board.White).Seconds())
	if r.Running() != board.Empty {
		got += " " + r.Running().String()
	}
	if r.Result != nil {
		got += " " + r.Result.String()
	}
	if got != want {
		r.t.Errorf("got %s, want %s", got, want)
	}
}

// restart leaves the server down for a day. In a crash, nothing more reaches the disk.
func (r *timedRoom) restart(crash bool) {
	synctest.Wait()
	r.disk.broken.Store(crash)
	r.hall.Close()
	time.Sleep(24 * time.Hour)
	r.disk.broken.Store(false)
	r.hall = NewHall(r.hall.config)
}

func (r *timedRoom) refuses(who Person, c CommandType, want error) {
	r.t.Helper()
	if _, err := r.hall.Do(r.t.Context(), who.Owner, r.ID, Command{Expect: &r.Version, Type: c}); !errors.Is(err, want) {
		r.t.Errorf("%s: got %v, want %v", c, err, want)
	}
}

func TestTimeRunsOutWithNoOneLooking(t *testing.T) {
	timedGame(t, `"clock": {"system": "byoyomi", "main": 110, "periods": 2, "period": 10}`, sideBySide, func(r *timedRoom) {
		r.play("0,0")
		r.after(1000, "130 130")
		r.play("1,1")
		r.after(114.5, "15.5 130 black")
		r.play("2,2")
		began := time.Now()
		r.after(1000, "20 0 B+T")
		if r.Updated.Sub(began) != 130*time.Second {
			r.t.Errorf("it ended after %v", r.Updated.Sub(began))
		}
		r.refuses(ann, Undo, ErrWrongPhase)
		r.restart(true)
		r.after(0, "20 0 B+T")
		if text := r.Record().String(); !strings.Contains(text, "RE[B+T]") || !strings.Contains(text, "B[cc]BL[10]OB[2]") {
			r.t.Errorf("the record is %s", text)
		}
	})
}

func TestAMoveThatBeatsOnlyTheTimekeeperIsTooLate(t *testing.T) {
	timedGame(t, minute, sideBySide, func(r *timedRoom) {
		r.play("0,0 1,1")
		synctest.Wait()
		r.watch.rewind(time.Minute)
		r.refuses(ann, Pass, ErrStale)
		r.after(0, "0 60 W+T")
	})
}

func TestNoTimePassesWhileTheServerCannotTakeAMove(t *testing.T) {
	timedGame(t, minute, sideBySide, func(r *timedRoom) {
		r.play("0,0 1,1")
		r.after(10.25, "49.75 60 black")
		r.restart(false)
		r.after(0, "49.75 60 black")
		r.after(5.25, "44.5 60 black")
		r.restart(true)
		r.after(0, "45 60 black") // as of the last beat

		r.after(1.5, "43.5 60 black")
		r.disk.broken.Store(true)
		r.after(1000, "43.5 60 black")
		r.disk.broken.Store(false)

		_, changed, _ := r.hall.State(r.t.Context(), ann.Owner, r.ID)
		r.watch.mu.Lock()
		r.watch.since = r.watch.since.Add(-time.Hour) // the machine has slept
		r.watch.mu.Unlock()
		r.after(1, "41.5 60 black")
		select {
		case <-changed:
		default:
			r.t.Error("the pages were not told")
		}

		r.play("2,2")
		r.restart(true)
		r.after(0, "41.5 60 white")
	})
}

func TestClocksStandInAPauseAndInTheCount(t *testing.T) {
	timedGame(t, minute, sideBySide, func(r *timedRoom) {
		r.play("0,0 1,1")
		r.after(2, "58 60 black")
		r.play("pause")
		r.refuses(ann, Pass, ErrWrongPhase)
		r.restart(true)
		beats := r.disk.beats.Load()
		r.after(0, "58 60")
		r.after(1000, "58 60")
		r.play("unpause pass pass")
		r.after(1000, "58 60")
		if r.disk.beats.Load() != beats {
			r.t.Error("a clock that stood was stored")
		}
		r.play("resume")
		r.after(3, "55 60 black")
		r.play("undo")
		r.after(1, "58 59 white")
	})
}

func TestClocksOnTwoDevices(t *testing.T) {
	timedGame(t, `"game": "atari", "clock": {"system": "fischer", "main": 60, "increment": 5}`, apart, func(r *timedRoom) {
		r.play("0,0")
		r.see(r.hall.Join(r.t.Context(), ben, r.ID))
		r.do(ben, "4,4")
		r.after(1000, "60 60") // Ann may not have seen Ben come
		r.play("2,2")
		r.refuses(ben, Pause, ErrWrongPhase)
		r.play("undo") // asking stops nothing
		r.after(10, "60 50 white")
		r.do(ben, "3,3")
		r.restart(true)
		r.after(0, "60 55")
		r.after(reconnectTime.Seconds(), "60 55 black")
		r.after(60, "0 55 W+T")
		r.play("rematch")
		r.do(ben, "rematch")
		r.State = &State{ID: r.Rematch}
		r.after(1000, "60 60")
	})
}

func TestASlowComputerNeverRunsOut(t *testing.T) {
	timedGame(t, `"size": 9, "clock": {"system": "absolute", "main": 30}`, `{}`, func(r *timedRoom) {
		r.play("2,2")
		r.after(1, "29 30 black")
		r.play(r.freePoint())
		r.after(4, "29 26 white")
		r.play("pause")
		r.after(100, "29 26")
		r.play("unpause")
		r.after(16, "28 11 black")
		r.play(r.freePoint())
		r.after(18, "28 1 white")
		r.after(1, "28 1 black")
		r.after(28, "0 1 W+T")
		if r.Suggestion(ann.Owner) != nil {
			r.t.Error("a loss on time changed the level")
		}
	})
}

func (r *timedRoom) freePoint() string {
	for p := range r.Game.Board().Points() {
		if r.Game.Legal(board.Move{Color: r.Game.ToMove(), Point: p}) {
			return fmt.Sprintf("%d,%d", p.X(), p.Y())
		}
	}
	return "pass"
}

func TestTheCoachAndAnOfferToResignCostNoTime(t *testing.T) {
	timedGame(t, minute, sideBySide, func(r *timedRoom) {
		time.Sleep(time.Second)
		r.play("0,0 pass")
		r.see(r.hall.Do(r.t.Context(), ann.Owner, r.ID, Command{Expect: &r.Version, Type: Coach, On: new(true)}))
		began := time.Now()
		if _, err := r.hall.Advice(r.t.Context(), ann.Owner, r.State); err != nil || time.Since(began) == 0 {
			r.t.Errorf("the coach took %v: %v", time.Since(began), err)
		}
		r.after(0, "60 60 black")
		r.see(r.hall.loaded(r.ID).append(r.t.Context(), r.State, saved.Event{Type: saved.Move, Color: board.Black, Point: board.At(2, 2), Hopeless: true}))
		r.after(1000, "60 60")
		r.play("play_on")
		r.after(1, "60 59 white")
	})
}
