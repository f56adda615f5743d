package app_test

import (
	"reflect"
	"testing"

	"tengen/board"
	"tengen/internal/app"
	. "tengen/internal/app/apptest"
	"tengen/internal/fault"
	"tengen/internal/learn/guess"
)

// guesser is a person at one record.
type guesser struct {
	*Person
	id string
}

func (g guesser) begin(side board.Color, after int) (app.GuessingView, error) {
	return g.App.BeginGuessing(g.Ctx, g.Owner, g.id, app.GuessStart{Side: side, After: after})
}

func (g guesser) try(number int, point string) (app.GuessReply, error) {
	try := app.GuessTry{Number: number, Skip: point == "skip"}
	if !try.Skip {
		try.Point = new(Point(point))
	}
	return g.App.Guess(g.Ctx, g.Owner, g.id, try)
}

func (g guesser) sheet() *app.SheetView { return Must(g.App.Guessing(g.Ctx, g.Owner, g.id)).Sheet }

func guessAt(p *Person, record string) guesser { return guesser{p, p.Open(record).Study.ID} }

func TestAGuessIsJudgedByWhatItCosts(t *testing.T) {
	g := guessAt(NewSite(t).Person(), recordOf("SZ[7]KM[7.5]", MissedCapture))
	for point, want := range map[string]guess.Verdict{"de": guess.Better, "aa": guess.Shared, "ag": guess.Mistaken} {
		Must(g.begin(board.Black, 10))
		reply := Must(g.try(11, point))
		last := reply.Sheet.Last
		if last.Verdict != want || last.Best != Point("de") || last.Played != Point("aa") || (reply.Refuted == nil) != (want == guess.Better) {
			t.Errorf("%s is judged %+v", point, last)
		}
		if why := reply.Refuted; why != nil && (why.Cause.Code != "missed_capture" || why.Frames[0].Last.Point != Point(point) || why.Frames[0].Number != 11) {
			t.Errorf("%s is refuted by %+v", point, why)
		}
		if len(reply.Frames) != 2 || reply.Frames[0].Last.Point != Point("aa") || reply.Sheet.Next != 0 || reply.Sheet.Position.Number != 12 {
			t.Errorf("the record goes on with %+v", reply)
		}
	}

	// A mirror image of the record's move is as good, whether or not the work was prepared.
	g = guessAt(g.Person, recordOf("SZ[7]KM[7.5]", "dd de ee"))
	Must(g.begin(board.White, 0))
	unprepared := Must(g.try(2, "ed")).Sheet.Last
	g.Check(g.Store.DeleteDocuments(g.Ctx, g.Owner, "guess-baseline"))
	Must(g.begin(board.White, 0))
	g.Check(g.App.PrepareGuess(g.Ctx, g.Owner, g.id))
	if last := Must(g.try(2, "ed")).Sheet.Last; last.Verdict != guess.Good || *last != *unprepared {
		t.Errorf("got %+v, and unprepared %+v", last, unprepared)
	}
}

func TestAMastersMoveIsNeverCalledAMistake(t *testing.T) {
	for rank, isMaster := range map[string]bool{"9p, Meijin": true, "7 dan": true, "九段": true, "5d": false, "9k": false, "16d": false} {
		g := guessAt(NewSite(t).Person(), recordOf("SZ[7]KM[7.5]WR[1p]BR["+rank+"]", MissedCapture))
		for point, verdicts := range map[string]map[bool]guess.Verdict{"aa": {true: guess.Same, false: guess.Shared}, "de": {true: guess.Good, false: guess.Better}} {
			Must(g.begin(board.Black, 10))
			if last := Must(g.try(11, point)).Sheet.Last; last.Verdict != verdicts[isMaster] {
				t.Errorf("against %s, %s is judged %+v", rank, point, last)
			}
		}
	}
}

func TestACostlyGuessOnALargeBoardIsShownCloseUp(t *testing.T) {
	// Black's five stones are in atari, and can run at je.
	g := guessAt(NewSite(t).Person(), "(;SZ[19]AB[ee:ie][kd:kf][pd][pp]AW[de][ed:id][ef:if]PL[B];B[je];W[dp])")
	Must(g.begin(board.Black, 0))
	refuted := Must(g.try(1, "ja")).Refuted
	if refuted == nil || !refuted.Zoom.Has(Point("ja")) || !refuted.Zoom.Has(Point("je")) || refuted.Zoom.Lines() > 13 {
		t.Errorf("got %+v", refuted)
	}
}

func TestGuessesAreKept(t *testing.T) {
	// Passes are not asked for, nor a move in a node that sets stones up.
	g := guessAt(NewSite(t).Person(), "(;SZ[7];B[dd];W[de];B[];W[ed];AW[aa]B[cc];W[ee];B[ce];W[dc];B[cd];W[];B[])")
	if g.Refused(fault.Stale, Err(g.try(1, "dd"))); g.sheet() != nil {
		t.Error("guessing has begun by itself")
	}
	g.Refused(fault.NothingToGuess, Err(g.begin(board.Black, 9)))
	g.Refused(fault.Malformed, Err(g.begin(board.Empty, 0)))
	Must(g.begin(board.Black, 0))
	early := backUp(g.Person)
	if reply := Must(g.try(1, "dd")); reply.Sheet.Next != 7 || len(reply.Frames) != 4 || reply.Frames[3].Number != 6 {
		t.Fatalf("got %+v", reply)
	}
	g.Refused(fault.Stale, Err(g.try(1, "dd"))) // a second tap, or another tab
	g.Refused(fault.Occupied, Err(g.try(7, "dd")))
	g.Refused(fault.OffBoard, Err(g.try(7, "ss")))
	g.Refused(fault.Malformed, Err(g.App.Guess(g.Ctx, g.Owner, g.id, app.GuessTry{Number: 7})))
	want := Must(g.try(7, "skip")).Sheet
	if want.Next != 9 || want.Last != nil || want.Score.Guesses != 1 || want.Score.Stars != 3 {
		t.Errorf("after a skip: %+v", want)
	}

	g.Restart()
	Must(restore(g.Person, early))
	elsewhere := guesser{Person: NewSite(t).Person()}
	Must(restore(elsewhere.Person, early))
	carry(g.Person, elsewhere.Person, app.RestoredView{Unchanged: 1, Progress: true})
	elsewhere.id = elsewhere.List()[0].ID
	for _, where := range []guesser{g, elsewhere} {
		if got := *where.sheet(); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestTheLaterGuessesOutliveAPrivateLink(t *testing.T) {
	site, record := NewSite(t), recordOf("SZ[7]", "dd de ee")
	for _, phoneIsLater := range []bool{true, false} {
		laptop, phone := guessAt(site.Person(), record), guessAt(site.Person(), record)
		earlier, later := phone, laptop
		if phoneIsLater {
			earlier, later = laptop, phone
		}
		Must(earlier.begin(board.Black, 0))
		Must(later.begin(board.White, 0))
		laptop.Check(site.App.Gate.Transfer(t.Context(), phone.Owner, laptop.Owner))
		if laptop.sheet().Side != board.White {
			t.Errorf("the later sheet is lost, and the phone's was later: %v", phoneIsLater)
		}
	}
}

func TestARecordThatBreaksTheRulesCanBeGuessed(t *testing.T) {
	// White takes the ko back at once.
	g := guessAt(NewSite(t).Person(), "(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb];B[dd])")
	Must(g.begin(board.White, 0))
	if last := Must(g.try(2, "bb")).Sheet.Last; last.Verdict != guess.Same {
		t.Errorf("the record's own move is judged %+v", last)
	}
	s := g.Begin(Friends5x5)
	s.Play("cc")
	g.Refused(fault.Unfinished, Err(guesser{g.Person, s.ID}.begin(board.Black, 0)))
}
