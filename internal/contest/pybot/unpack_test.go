package pybot

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tengen/board"
)

func zipped(t *testing.T, files map[string]string, change ...func(*zip.FileHeader)) string {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name}
		for _, f := range change {
			f(header)
		}
		file, err := w.CreateHeader(header)
		if err == nil {
			_, err = file.Write([]byte(files[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func notebook(codeCells ...string) string {
	cells := []any{map[string]any{"cell_type": "markdown", "source": "Don't run this"}}
	for _, code := range codeCells {
		cells = append(cells, map[string]any{"cell_type": "code", "source": slices.Collect(strings.Lines(code))})
	}
	data, _ := json.Marshal(map[string]any{"nbformat": 4, "cells": cells})
	return string(data)
}

// entered returns the last line of each bot's code, and why each of the others was left out.
func entered(t *testing.T, path string) map[string]string {
	t.Helper()
	class := NewClass(path)
	defer class.Close()
	bots, skipped, err := class.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	found := map[string]string{}
	for _, bot := range bots {
		found[bot.Name] = strings.TrimSpace(strings.TrimPrefix(string(bot.Source), define))
	}
	for _, s := range skipped {
		found[s.Name] = s.Why.Error()
	}
	return found
}

func TestHandInsAsTheyCome(t *testing.T) {
	export := zipped(t, map[string]string{"Eve_7_assignsubmission_file/bot.py": define + "eve", "Ann_1_assignsubmission_file/a.py": define + "new"})
	got := entered(t, writeAll(t, t.TempDir(), map[string]string{
		"jo.ipynb":       notebook(define + "jo"),
		"kim.ZIP":        zipped(t, map[string]string{"kim/src/bot.py": define + "kim", "__MACOSX/kim/._bot.py": "", "kim/env/lib/site-packages/x.py": define}),
		"lee/work.zip":   zipped(t, map[string]string{"work\\Jos\x82.py": define + "lee"}),
		"max/work.ipynb": notebook(define + "max"), "max/.ipynb_checkpoints/work.ipynb": notebook(define),
		"ned/work.ipynb": notebook(define + "notebook"), "ned/work.py": define + "script",
		"pia/bot.py": define + "pia", "pia/bot (1).py": define + "pia",
		"oli.py": define + "mended", "oli.zip": zipped(t, map[string]string{"oli.py": define}),
		"export.zip": export, "Ann_1.py": define + "mended",
	}))
	want := map[string]string{
		"jo": "jo", "kim": "kim", "lee": "lee", "max": "max", "ned": "script", "pia": "pia", "Eve_7": "eve",
		"oli": "mended", "oli.zip": "another hand-in is entered as oli",
		"Ann_1": "mended", "Ann_1 in export.zip": "another hand-in is entered as Ann_1",
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestACourseSystemsExport(t *testing.T) {
	inner := zipped(t, map[string]string{"bot.py": define + "tom"})
	for system, c := range map[string]struct{ files, want map[string]string }{
		"Moodle": {
			map[string]string{"Mia Chen_48_assignsubmission_file/bot.py": define + "mia", "Tom_49_assignsubmission_file_work.zip": inner, "Tom_49_assignsubmission_onlinetext/onlinetext.html": ""},
			map[string]string{"Mia Chen_48": "mia", "Tom_49": "tom"},
		},
		"Canvas": {
			map[string]string{"chenmia_LATE_481_77001_my_bot.py": define + "mia", "chenmia_LATE_481_77002_rules-1.py": "", "chenmia_482_77003_work.zip": inner},
			map[string]string{"chenmia_481": "mia", "chenmia_482": "tom"},
		},
		"Blackboard": {
			map[string]string{
				"Go_bot_mchen_attempt_2025-03-01-09-30-00_first.py": define + "old", "Go_bot_mchen_attempt_2025-03-02-08-00-00_bot.py": define + "mia",
				"Go_bot_mchen_attempt_2025-03-02-08-00-00.txt": "", "Go_bot_tom_attempt_2025-03-01-10-00-00_bot.py.txt": "",
				"Go_bot_uma_attempt_2025-03-01-10-00-00.txt": "",
			},
			map[string]string{"mchen": "mia", "tom": errNoBot.Error() + " (bot.py.txt: its name does not end in .py; take .txt off)", "uma": errNoBot.Error() + " (it is empty)"},
		},
		"a zipped folder": {
			map[string]string{"class/mia.py": define + "mia", "class/tom.zip": inner},
			map[string]string{"mia": "mia", "tom": "tom"},
		},
	} {
		if got := entered(t, write(t, t.TempDir(), "export.zip", zipped(t, c.files))); !maps.Equal(got, c.want) {
			t.Errorf("%s: got %q", system, got)
		}
		if system == "Canvas" || system == "Blackboard" {
			if got := entered(t, writeAll(t, t.TempDir(), c.files)); !maps.Equal(got, c.want) {
				t.Errorf("%s, unpacked: got %q", system, got)
			}
		}
	}
}

func TestCanvasNumbersAFileThatComesAgain(t *testing.T) {
	got := byStudent([]string{"mia_481_77001_bot-1.py", "mia_481_77002_rules-2.py", "tom_482_77003_bot-1.py", "tom_482_77004_bot-2.py"})
	for i, want := range []string{"bot.py", "rules.py", "bot-1.py", "bot-2.py"} {
		if filepath.Base(got[i]) != want {
			t.Errorf("got %q", got)
		}
	}
}

func TestAZipIsUnpackedWithinLimitsAndItsFolder(t *testing.T) {
	temporary, dir := t.TempDir(), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	bot := map[string]string{"bot.py": define}
	var huge bytes.Buffer
	w := zip.NewWriter(&huge)
	if _, err := w.CreateRaw(&zip.FileHeader{Name: "bot.py", UncompressedSize64: maxStudentBytes + 1}); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	reasons := map[string]string{}
	for name, c := range map[string]struct{ data, reason string }{
		"up":     {zipped(t, map[string]string{"../../bot.py": define}), "outside its folder"},
		"root":   {zipped(t, map[string]string{filepath.ToSlash(temporary) + "/bot.py": define}), "outside its folder"},
		"link":   {zipped(t, bot, func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) }), "no .py file"},
		"locked": {zipped(t, bot, func(h *zip.FileHeader) { h.Flags = 1 }), "password"},
		"huge":   {huge.String(), "200 MB"},
		"cut":    {zipped(t, bot)[:60], "damaged"},
		"flawed": {strings.Replace(zipped(t, bot), "def", "fed", 1), "bot.py in it cannot be unpacked"},
		"nested": {zipped(t, map[string]string{"inner.zip": zipped(t, bot)}), "no .py file"},
	} {
		write(t, dir, name+".zip", c.data)
		reasons[name+".zip"] = c.reason
	}
	got := entered(t, dir)
	for name, reason := range reasons {
		if !strings.Contains(got[name], reason) {
			t.Errorf("%s: %q", name, got[name])
		}
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 || len(readDir(dir)) != len(reasons) {
		t.Errorf("files were left behind: %v, %v", left, readDir(dir))
	}
}

func TestANotebookPlaysWithoutItsMagics(t *testing.T) {
	path := write(t, t.TempDir(), "jo.ipynb", "\uFEFF"+notebook(
		"%matplotlib inline\n!echo it's\npip install numpy\nfiles = !ls\nlen?",
		"%%bash\nexit 1", "", "ls\ncd ..\nls = cd = 1",
		"from __future__ import annotations\nfrom google.colab import drive\ndrive.mount('/x')\nif ls:\n  display(1,\n    2)",
		"%%time\nx = (10\n  % 7)\nif x \\\n  != 0:\n    %time 1",
		"%%writefile bot.py\ntext = '''\n%ab'''\n"+define+"return x, len(text)",
	))
	if p, err := askTwice(t, path, Options{}); p != board.At(3, 4) || err != nil {
		t.Errorf("got %v, %v", p, err)
	}
	if _, err := askTwice(t, write(t, t.TempDir(), "cut.ipynb", `{"cells": [`), Options{}); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("a damaged notebook gave %v", err)
	}
}

func TestBotsAlikeButForNamesAndComments(t *testing.T) {
	const original = "def place_stone(colour, black, white):\n    free = [p for p in grid if p not in black]\n    return min(free)\n"
	const wrapper = "from engine import place_stone\nplace_stone = place_stone or 1"
	bots, _, _ := NewClass(writeAll(t, t.TempDir(), map[string]string{
		"a.py": original,
		"b.py": "# Mine\r\ndef place_stone(c, b, w):\r\n\t'''Plays.'''\r\n\r\n\tfrei=[\r\n q for q in G if q not in b]  # free\r\n\treturn min( frei )",
		"c.py": strings.Replace(original, "min", "max", 1), "d.py": strings.Replace(original, "in black", "in white", 1),
		"e/bot.py": wrapper, "e/engine.py": original, "f/bot.py": wrapper, "f/engine.py": original + "x = 1",
		"empty.py": "", "blank.py": "# later",
	})).ReadAll()
	if got := FindAlike(bots); len(bots) != 8 || len(got) != 1 || !slices.Equal(got[0].Names, []string{"a", "b"}) || got[0].Statements != 3 {
		t.Errorf("got %v of %d bots", got, len(bots))
	}
}
