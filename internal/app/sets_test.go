package app_test

import (
	"fmt"
	"strings"
	"testing"

	"tengen/internal/app"
	. "tengen/internal/app/apptest"
	"tengen/internal/fault"
	"tengen/internal/learn/lesson"
	"tengen/internal/learn/problem"
)

func wantStates(p *Person, id, want string) {
	p.T.Helper()
	if got := fmt.Sprint(Must(p.App.ProblemSet(p.Ctx, p.Owner, id)).States); got != want {
		p.T.Errorf("the problems are %s, not %s", got, want)
	}
}

func TestASetKeepsProgressAcrossImports(t *testing.T) {
	me := NewSite(t).Person()
	opened := me.ImportSet("eyes.sgf", TwoProblems)
	id := opened.Set.ID
	if opened.Existed || opened.Unmarked != 1 || opened.Set != (app.ProblemSetView{ID: id, Name: "eyes", Total: 2, Next: 1}) {
		t.Fatalf("got %+v", opened)
	}
	if reply := Must(me.AnswerProblem(id, 1, "aa")); reply.Verdict != lesson.Wrong || len(reply.Frames) != 2 || reply.Note.Comment != "Two eyes." || reply.Set.Next != 2 {
		t.Errorf("got %+v", reply)
	}
	Must(me.AnswerProblem(id, 1, "ba"))
	Must(me.AnswerProblem(id, 2, "ba"))
	Must(me.App.SolveProblem(me.Ctx, me.Owner, app.ProblemName{Set: id, Number: 2}, app.ProblemAttempt{Again: true}))
	me.Refused(fault.Occupied, Err(me.AnswerProblem(id, 2, "ab")))
	me.Refused(fault.NotFound, Err(me.AnswerProblem(id, 3, "ba")))
	me.Refused(fault.BadSetName, me.App.RenameSet(me.Ctx, me.Owner, id, " \n"))
	me.Check(me.App.RenameSet(me.Ctx, me.Owner, id, " 死活 <1> "))
	me.Restart()
	wantStates(me, id, "[missed solved]")

	if again := me.ImportSet("copy.sgf", strings.ReplaceAll(TwoProblems, "\n", "\r\n")); !again.Existed || again.Set.Name != "死活 <1>" || len(me.Sets()) != 1 {
		t.Errorf("got %+v", again)
	}
	grown := me.ImportSet("more.sgf", "(;AB[ab]AW[aa];B[ba])"+TwoProblems).Set.ID
	wantStates(me, grown, "[new missed solved]")
	me.Check(me.App.RestartSet(me.Ctx, me.Owner, grown))
	wantStates(me, grown, "[new new new]")
	wantStates(me, id, "[missed solved]")

	me.Check(me.App.DeleteSet(me.Ctx, me.Owner, id))
	if left := Must(me.Store.Documents(me.Ctx, me.Owner, "set-problem")); len(me.Sets()) != 1 || len(left) != 3 {
		t.Errorf("%d sets and %d problems are left", len(me.Sets()), len(left))
	}
}

func TestAMissedProblemJoinsTodayOnceItIsDue(t *testing.T) {
	me := NewSite(t).Person()
	id := me.ImportSet("eyes.sgf", TwoProblems).Set.ID
	Must(me.App.SolveProblem(me.Ctx, me.Owner, app.ProblemName{Set: id, Number: 2}, app.ProblemAttempt{}))
	if today := Must(me.App.Today(me.Ctx, me.Owner)); today.Set != nil {
		t.Errorf("%+v is due at once", today.Set)
	}
	me.Tamper(`UPDATE documents SET body = replace(body, '"due":"2', '"due":"1') WHERE kind = 'problem-set'`)
	if today := Must(me.App.Today(me.Ctx, me.Owner)); !today.Begun || today.Set == nil || today.Set.Next != 2 {
		t.Errorf("got %+v", today)
	}
	Must(me.AnswerProblem(id, 2, "ba"))
	wantStates(me, id, "[new solved]")
}

func TestTheReaderAnswersWhatAFileDoesNot(t *testing.T) {
	me := NewSite(t).Person()
	id := me.ImportSet("", TwoProblems+"(;SZ[9]AW[ab:db][da]AB[ac:ec][ea][eb])").Set.ID
	if reply := Must(me.AnswerProblem(id, 1, "ca")); reply.Ruling != problem.Wrong || reply.By == problem.Author || reply.Frames[1].Last.Point != Point("ba") {
		t.Errorf("a move outside the tree gets %+v", reply)
	}
	if reply := Must(me.AnswerProblem(id, 3, "ba")); reply.Ruling != problem.Right || reply.By != problem.Proof {
		t.Errorf("the answer to a bare position gets %+v", reply)
	}
	wantStates(me, id, "[missed new solved]")
}

func TestAMoveOutsideTheTreeIsAnsweredOnAnyBoard(t *testing.T) {
	me := NewSite(t).Person()
	for _, size := range []string{"5:3", "25"} {
		id := me.ImportSet("", "(;SZ["+size+"]AW[ab:db][da]AB[ac:ec][ea][eb];B[ba])").Set.ID
		if reply, err := me.AnswerProblem(id, 1, "ca"); err != nil || reply.Verdict != lesson.Wrong {
			t.Errorf("on %s: %+v, %v", size, reply, err)
		}
	}
}

func TestProblemsAreNotOpenedAsStudiesUnasked(t *testing.T) {
	me := NewSite(t).Person()
	me.Refused(fault.LooksLikeProblems, Err(me.App.ImportUnlessProblems(me.Ctx, me.Owner, []byte(TwoProblems), "")))
	Must(me.App.ImportUnlessProblems(me.Ctx, me.Owner, []byte("(;B[dd];W[pp])"), ""))
	name := app.ProblemName{Set: me.ImportSet("eyes.sgf", TwoProblems).Set.ID, Number: 2}
	for range 2 {
		if opened := Must(me.App.StudyProblem(me.Ctx, me.Owner, name)); opened.Studies[0].Title != "eyes 2" || len(me.List()) != 2 {
			t.Errorf("got %+v", opened)
		}
	}
}

func TestABackupCarriesSetsAndJoinsTheirProgress(t *testing.T) {
	laptop, phone := NewSite(t).Person(), NewSite(t).Person()
	id := laptop.ImportSet("eyes.sgf", TwoProblems).Set.ID
	Must(laptop.AnswerProblem(id, 1, "ba"))
	carry(laptop, phone, app.RestoredView{Sets: 1})
	Must(phone.AnswerProblem(id, 2, "ba"))
	carry(phone, laptop, app.RestoredView{Progress: true})
	wantStates(laptop, id, "[solved solved]")

	stranger, text := laptop.Person(), unpack(backUp(laptop))
	for _, change := range [][2]string{{`"id":"` + id, `"id":"`}, {`"sgf":"(`, `"sgf":"`}, {`"name":"eyes"`, `"name":""`}, {`"solved":true`, `"step":99`}} {
		stranger.Refused(fault.BackupDamaged, Err(restore(stranger, pack(strings.Replace(text, change[0], change[1], 1)))))
	}
	if len(stranger.Sets()) > 0 {
		t.Error("a damaged backup left a set")
	}
}
