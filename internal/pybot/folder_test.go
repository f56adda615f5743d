package pybot

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAClassFolderAsItIsHandedIn(t *testing.T) {
	dir := t.TempDir()
	for _, file := range []string{
		"b.py", "A.PY", "._b.py", "__MACOSX/b.py", "_old/b.py", "_helper.py", "late.py.txt", "jo.ipynb", "kim.ZIP",
		"Mia v1.2/bot.py", "Mia v1.2/old/bot.py", "Mia v1.2/_first.py", "Tom_42_assignsubmission_file/zip/src/go.py", "twice/a.py", "twice/b.py",
	} {
		write(t, dir, file, define+file)
	}
	write(t, dir, "Mia v1.2/test_bot.py", "from bot import place_stone")
	write(t, dir, "marking/add_up.py", "print(1)")

	want := []string{"A", "Mia v1.2", "Tom_42", "b"}
	if names, err := List(dir); !slices.Equal(names, want) || err != nil {
		t.Errorf("got %q, %v", names, err)
	}
	if bot, err := Open(dir, "Mia v1.2"); bot.Name != "Mia v1.2" || string(bot.Source) != define+"Mia v1.2/bot.py" || err != nil {
		t.Errorf("got %+v, %v", bot, err)
	}
	reasons := map[string]string{
		"_old": "begins with _", "_helper.py": "begins with _", "late.py.txt": "end in .py", "jo.ipynb": "notebook",
		"kim.ZIP": "unpack", "twice": "both a.py and b.py", "marking": "no .py file in it defines",
	}
	bots, skipped, err := ReadAll(dir)
	if len(bots) != len(want) || len(skipped) != len(reasons) || err != nil {
		t.Fatalf("got %d bots, skipping %v: %v", len(bots), skipped, err)
	}
	for _, s := range skipped {
		if reason := reasons[s.Name]; reason == "" || !strings.Contains(s.Why.Error(), reason) {
			t.Errorf("%s: %v", s.Name, s.Why)
		}
	}
}

func TestOpenReadsAfreshAndStaysInTheFolder(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "outside.py", "")
	for _, source := range []string{"old", "new"} {
		write(t, dir, "class/b.py", source)
		if bot, err := Open(filepath.Join(dir, "class"), "b"); string(bot.Source) != source || err != nil {
			t.Errorf("got %q, %v", bot.Source, err)
		}
	}
	if _, err := Open(filepath.Join(dir, "class"), "../outside"); !errors.Is(err, ErrNotFound) {
		t.Errorf("a name outside the folder gave %v", err)
	}
}

func TestCodeHoldsTheModulesThatABotImports(t *testing.T) {
	dir := t.TempDir()
	want := []string{"import random, rules\n", "def f():\n    from _grid import SIZE\n", "import rules\n"}
	write(t, dir, "rules.py", want[1])
	write(t, dir, "_grid.py", want[2])
	write(t, dir, "classmate.py", "unrelated")
	if bot, _ := Read(write(t, dir, "bot.py", want[0])); !slices.Equal(bot.Code(), want) {
		t.Errorf("got %q", bot.Code())
	}
}
