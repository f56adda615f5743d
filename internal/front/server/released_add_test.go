package server

import (
	"errors"
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"
)

var addDatabase = flag.Bool("add-database", false, "add a database of the present schema to the store's test data (needs Python)")

func TestAddDatabase(t *testing.T) {
	if !*addDatabase {
		t.Skip("only with -add-database")
	}
	site := newSite(t)
	_, version := site.database()
	if _, err := os.Stat(released(version, "db")); !errors.Is(err, os.ErrNotExist) {
		t.Fatalf("%s is there already, and never changes", released(version, "db"))
	}
	site.offerBots()
	site.writeBot("corner", "(6, 6) if not white else (0, 0)")
	site.writeBot("broken", "None")
	me := site.browser()
	me.launch()
	me.call("PUT", "me", `{"name": "Heron 鷺"}`, nil)
	playAlone(me)
	playTogether(me, site.browserWith(friendKey))
	learn(me)

	account := site.account() // which makes the private link
	content, _ := site.database()
	source, _ := os.ReadFile("../../store/saved/event.go")
	for _, match := range regexp.MustCompile(`EventType = "(\w+)"`).FindAllStringSubmatch(string(source), -1) {
		if !regexp.MustCompile(`events .*\b` + match[1] + `\b`).MatchString(account) {
			t.Errorf("no game here has a %s event", match[1])
		}
	}
	if !t.Failed() {
		if err := errors.Join(os.WriteFile(released(version, "db"), content, 0o600), os.WriteFile(released(version, "txt"), []byte(account), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

// playAlone leaves each game waiting for a person, so that opening it adds nothing.
func playAlone(me *browser) {
	s := me.begin(`{"settings": {"size": 5, "scoring": "territory"}, "seats": {"white": {"kind": "human"}}}`)
	s.play(wall + " pass")
	s.awaitComputer()
	s.do("resume", "")
	s.play("pass pass")
	s.awaitComputer()
	s.do("accept", "")

	s = me.begin(`{"settings": {"handicap": 2}, "seats": {"white": {"level": 2}}, "coach": true}`)
	s.awaitComputer()
	s.do("hint", "")
	s.play(s.Hint.String())
	s.awaitComputer()

	lost := me.open("(;SZ[9]KM[0.5]AB[bb:hb][bd:hd][bf:hf][bh:hh]PL[W])")
	lost.call("POST", lost.nodePath("/game"), nil, &s.gameView)
	s.awaitComputer()

	s = me.begin(`{"settings": {"game": "atari", "size": 5}, "seats": {"white": {"kind": "human"}}}`)
	s.play("ba aa ab")
	s.until(func(v gameView) bool { return len(v.Notes) > 0 })
	me.begin(`{"settings": {"game": "atari", "start": "crosscut", "captureGoal": 3}}`)

	for bot, moves := range map[string]string{"corner": "ba ab", "broken": "ba"} {
		s = me.begin(`{"settings": {"game": "atari"}, "seats": {"white": {"kind": "bot", "name": "` + bot + `"}}}`)
		for point := range strings.FieldsSeq(moves) {
			s.play(point)
			s.awaitComputer()
		}
	}
}

func playTogether(me, friend *browser) {
	friend.call("PUT", "me", `{"name": "Crane"}`, nil)
	meet := func() (host, guest *seat) {
		host, guest = me.begin(invitation), &seat{browser: friend}
		guest.call("POST", host.path("/join"), map[string]any{"token": host.Links.Invite}, &guest.gameView)
		return host, guest
	}
	host, guest := meet()
	host.act("move", "aa")
	host.act("undo", "")
	guest.act("play_on", "")
	host.act("undo", "")
	guest.act("undo", "")
	host.act("move", "cc")
	guest.act("move", "bb")
	host.act("pass", "")
	guest.act("pass", "")
	guest.awaitComputer()
	guest.act("mark", "bb")
	host.act("accept", "")
	guest.act("undo", "")

	host, guest = meet()
	host.act("resign", "")
	host.act("rematch", "")
	guest.act("rematch", "")

	host, _ = meet()
	host.call("DELETE", host.path(""), nil, nil)
	me.begin(invitation)
}

// learn leaves a study, a review, a puzzle of the player's own, and progress in lessons and puzzles.
func learn(me *browser) {
	d := me.open(`(;SZ[9]KM[750]GN[天元]PB[Heron];B[ee]TR[ee](;W[cc])(;W[gg]))`)
	d.edit(`"type": "comment", "text": "a \"note\" ]"`)
	d.edit(`"type": "info", "komi": 6.5`) // rewrites the text; every kind of step follows in its log
	d.Node = 2
	for _, fields := range []string{`"move", "point": "aa"`, `"remove"`, `"restore"`, `"promote"`, `"remove"`} {
		d.edit(`"type": ` + fields)
	}

	s := me.begin(`{"settings": {"size": 7}, "seats": {"white": {"kind": "human"}}}`)
	s.play(missedCapture)
	s.do("resign", "")
	me.reviewViews(s.ID)

	id, reply := me.nextPuzzle("capture").ID, puzzleReply{Verdict: "more"}
	for helper := me.browser(); reply.Verdict == "more"; {
		reply = me.tryPuzzle(id, "answer", append(reply.Moves, helper.tryPuzzle(id, "solution", reply.Moves...).Next)...)
	}
	me.call("POST", "lessons/snapback/edge/answer", `{"moves": ["ei", "di", "ei"]}`, nil)
	me.call("PUT", "learner/place", `{"lesson": "ko", "step": "take"}`, nil)
}
