package app_test

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"

	"tengen/board"
	"tengen/internal/app"
	"tengen/internal/app/access"
	. "tengen/internal/app/apptest"
	"tengen/internal/app/backup"
	"tengen/internal/learn/puzzle"
)

var addBackup = flag.Bool("add-backup", false, "add a backup of the present version to the test data, made of the newest database there")

func sample(version int, extension string) string {
	return fmt.Sprintf("backup/testdata/v%d.%s", version, extension)
}

func TestEveryReleasedBackupIsRestoredWhole(t *testing.T) {
	if _, err := os.Stat(sample(backup.Version, "tengen")); *addBackup && err != nil { // one that is there never changes
		me := NewSite(t).As(access.LocalOwner)
		me.Load(Must(os.ReadFile(released(schemaVersion(me.Site), "db"))))
		fillSample(me)
		me.Check(os.WriteFile(sample(backup.Version, "tengen"), backUp(me), 0o644))
		me.Check(os.WriteFile(sample(backup.Version, "txt"), []byte(travelling(me.Site)), 0o644))
	}
	for version := 1; version <= backup.Version; version++ {
		me := NewSite(t).As(access.LocalOwner)
		file, err := os.ReadFile(sample(version, "tengen"))
		if err != nil {
			t.Fatalf("%v: add it with go test ./internal/app -run ReleasedBackup -add-backup", err)
		}
		Must(restore(me, file))
		if version >= 5 {
			checkSampleClass(lessonHour{me, sampleClass})
		}
		if got, want := travelling(me.Site), string(Must(os.ReadFile(sample(version, "txt")))); got != want {
			t.Errorf("version %d now reads as\n%s\nand not as\n%s", version, got, want)
		}
	}
}

// fillSample adds what the newest database lacks.
func fillSample(me *Person) {
	s := me.Begin(`{"settings": {"size": 9, "handicap": 2, "rules": "AGA"}, "seats": {"white": {"kind": "human"}}}`)
	s.Play("ee pass pass")
	s.AwaitComputer()
	s.Do("accept")

	Must(me.AnswerProblem(me.ImportSet("eyes.sgf", TwoProblems).Set.ID, 1, "aa"))

	id := me.Open(recordOf("SZ[7]KM[7.5]", "dd de aa ed")).Study.ID
	me.Review(id)
	mistakes := Must(me.App.KeepMistake(me.Ctx, me.Owner, id, 3)).Mistakes
	Must(me.App.Retry(me.Ctx, me.Owner, id, app.SecondTry{Number: mistakes[0].Number, Point: &mistakes[0].Better, Unaided: true}))

	g := guesser{me, id}
	Must(g.begin(board.Black, 0))
	Must(g.try(1, "cc"))

	me.Tamper(string(Must(os.ReadFile("testdata/class.sql"))))
}

// A part that no sample has could stop being read, and no test would tell.
func TestTheNewestBackupHasEveryPartOfTheFormat(t *testing.T) {
	filled := map[string]bool{}
	note := func(value any) {
		for field, part := range reflect.ValueOf(value).Fields() {
			name := reflect.TypeOf(value).Name() + "." + field.Name
			filled[name] = filled[name] || !part.IsZero()
		}
	}
	for entry, err := range backup.Read(Must(os.ReadFile(sample(backup.Version, "tengen")))) {
		if note(Must(entry, err)); entry.Progress != nil {
			note(*entry.Progress)
			own := entry.Progress.OwnPuzzles
			filled["a proven puzzle"] = slices.ContainsFunc(own, puzzle.Puzzle.Proven)
			filled["a judged puzzle"] = slices.ContainsFunc(own, func(p puzzle.Puzzle) bool { return !p.Proven() })
		}
	}
	for name, has := range filled {
		if !has {
			t.Errorf("the sample lacks %s: add it in fillSample", name)
		}
	}
}
