package app_test

import (
	"errors"
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"tengen/internal/app"
	"tengen/internal/app/access"
	. "tengen/internal/app/apptest"
	"tengen/internal/engine/human"
	"tengen/internal/store/saved"
)

var addDatabase = flag.Bool("add-database", false, "add a database of the present schema to the store's test data (needs Python)")

func TestAddDatabase(t *testing.T) {
	if !*addDatabase {
		t.Skip("only with -add-database")
	}
	site := NewSite(t)
	version := schemaVersion(site)
	if _, err := os.Stat(released(version, "db")); !errors.Is(err, os.ErrNotExist) {
		t.Fatalf("%s is there already, and never changes", released(version, "db"))
	}
	offerBots(site)
	writeBot(site, "corner", "(6, 6) if not white else (0, 0)")
	writeBot(site, "broken", "None")
	me := site.As(access.LocalOwner)
	me.Rename("Heron 鷺")
	playAlone(me)
	me.PlayTogether(site.As(access.Hash(FriendKey)))
	me.Learn()
	beMe(me, "Heron", "鷺")

	account := site.Account() // which makes the private link
	content := site.Database()
	source, _ := os.ReadFile("../store/saved/event.go")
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
func playAlone(me *Person) {
	s := me.Begin(`{"settings": {"size": 5, "scoring": "territory"}, "seats": {"white": {"kind": "human"}}}`)
	s.Play(Wall + " pass")
	s.AwaitComputer()
	s.Do("resume")
	s.Play("pass pass")
	s.AwaitComputer()
	s.Do("accept")

	s = me.Begin(`{"settings": {"handicap": 2}, "seats": {"white": {"level": 2}}, "coach": true}`)
	s.AwaitComputer()
	s.Do("hint")
	s.Play(s.Hint.String())
	s.AwaitComputer()

	me.Begin(`{"seats": {"white": {"rank": "12k"}}}`)
	Must(me.App.StateRank(me.Ctx, me.Owner, app.Experience{Rank: human.Kyu(14)}))

	lost := me.Open("(;SZ[9]KM[0.5]AB[bb:hb][bd:hd][bf:hf][bh:hh]PL[W])")
	s = Must(playOn(lost, saved.Computer))
	s.AwaitComputer()

	s = me.Begin(`{"settings": {"game": "atari", "size": 5}, "seats": {"white": {"kind": "human"}}}`)
	s.Play("ba aa ab")
	s.Until(HasNotes)
	me.Begin(`{"settings": {"game": "atari", "start": "crosscut", "captureGoal": 3}}`)

	s = me.Begin(`{"settings": {"size": 5, "clock": {"system": "byoyomi", "periods": 2, "period": 1}}, "seats": {"white": {"kind": "human"}}}`)
	s.Play("cc bb")
	s.Do("pause")
	s.Do("unpause")
	s.Until(func(v app.GameView) bool { return v.Result != nil })

	s = me.Begin(`{"settings": {"size": 5, "clock": {"system": "fischer", "main": 60, "increment": 5}}, "seats": {"white": {"kind": "human"}}}`)
	s.Play("cc bb dd")
	s.Do("pause")

	for bot, moves := range map[string]string{"corner": "ba ab", "broken": "ba"} {
		s = me.Begin(`{"settings": {"game": "atari"}, "seats": {"white": {"kind": "bot", "name": "` + bot + `"}}}`)
		for point := range strings.FieldsSeq(moves) {
			s.Play(point)
			s.AwaitComputer()
		}
	}
}
