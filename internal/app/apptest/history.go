package apptest

import "tengen/internal/app"

// MissedCapture has Black play in the corner of a 7×7 board at move 11, instead of capturing two stones at de.
const MissedCapture = "cc dc db dd cd ee ec fd ed fc aa eb"

// PlayTogether leaves games on two devices in every state.
func (p *Person) PlayTogether(friend *Person) {
	friend.Rename("Crane")
	host, guest := p.Invite(friend)
	host.Act("move aa")
	host.Act("undo")
	guest.Act("play_on")
	host.Act("undo")
	guest.Act("undo")
	host.Act("move cc")
	guest.Act("move bb")
	host.Act("pass")
	guest.Act("pass")
	guest.AwaitComputer()
	guest.Act("mark bb")
	host.Act("accept")
	guest.Act("undo")

	host, guest = p.Invite(friend)
	host.Act("resign")
	host.Act("rematch")
	guest.Act("rematch")

	host, _ = p.Invite(friend)
	host.Delete()
	p.Begin(Invitation)
}

// Learn leaves a study, a review, a puzzle of the player's own, and progress in lessons and puzzles.
func (p *Person) Learn() {
	d := p.Open(`(;SZ[9]KM[750]GN[天元]PB[Heron];B[ee]TR[ee](;W[cc])(;W[gg]))`)
	d.Edit(`"type": "comment", "text": "a \"note\" ]"`)
	d.Edit(`"type": "info", "komi": 6.5`) // rewrites the text; every kind of step follows in its log
	d.Node = 2
	for _, fields := range []string{`"move", "point": "aa"`, `"remove"`, `"restore"`, `"promote"`, `"remove"`} {
		d.Edit(`"type": ` + fields)
	}

	s := p.Begin(`{"settings": {"size": 7}, "seats": {"white": {"kind": "human"}}}`)
	s.Play(MissedCapture)
	s.Do("resign")
	p.Review(s.ID)

	p.Solve(p.NextPuzzle("capture").ID)
	Must(p.AnswerStep("snapback/edge", "ei di ei"))
	p.Check(p.App.KeepPlace(p.Ctx, p.Owner, Place("ko/take")))
}

// HasNotes is a condition for Until.
func HasNotes(v app.GameView) bool { return len(v.Notes) > 0 }
