package pybot

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tengen/board"
)

func TestAClassFolderAsItIsHandedIn(t *testing.T) {
	dir := t.TempDir()
	for _, file := range []string{
		"b.py", "A.PY", "._b.py", "__MACOSX/b.py", "_old/b.py", "_helper.py", "late.py.txt", "jo.rar", "kim.ZIP",
		"Mia v1.2/bot.py", "Mia v1.2/old/bot.py", "Mia v1.2/_first.py", "Tom_42_assignsubmission_file/zip/src/go.py", "twice/a.py", "twice/b.py",
	} {
		write(t, dir, file, define+file)
	}
	write(t, dir, "Mia v1.2/test_bot.py", "from bot import place_stone")
	write(t, dir, "marking/add_up.py", "print(1)")

	want := []string{"A", "Mia v1.2", "Tom_42", "b"}
	if names, err := NewClass(dir).List(); !slices.Equal(names, want) || err != nil {
		t.Errorf("got %q, %v", names, err)
	}
	if bot, err := NewClass(dir).Open("Mia v1.2"); bot.Name != "Mia v1.2" || string(bot.Source) != define+"Mia v1.2/bot.py" || err != nil {
		t.Errorf("got %+v, %v", bot, err)
	}
	reasons := map[string]string{
		"_old": "begins with _", "_helper.py": "begins with _", "late.py.txt": "end in .py", "jo.rar": "unpack",
		"kim.ZIP": "damaged", "twice": "both a.py and b.py", "marking": "no .py file or notebook in it defines",
	}
	bots, skipped, err := NewClass(dir).ReadAll()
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
		if bot, err := NewClass(filepath.Join(dir, "class")).Open("b"); string(bot.Source) != source || err != nil {
			t.Errorf("got %q, %v", bot.Source, err)
		}
	}
	if _, err := NewClass(filepath.Join(dir, "class")).Open("../outside"); !errors.Is(err, ErrNotFound) {
		t.Errorf("a name outside the folder gave %v", err)
	}
}

func TestCheckAndTournamentFindTheSameFile(t *testing.T) {
	const choose = "def choose(colour, black, white):\n    return 3, 4\n"
	const plain, other = define + "return 3, 4\n", define + "return 0, 0\n"
	const method = "class Player:\n    def place_stone(self, colour, black, white):\n        return 3, 4\n"
	for name, files := range map[string]map[string]string{
		"assigned":      {"bot.py": choose + "place_stone = choose", "notes.py": "# place_stone = old"},
		"annotated":     {"bot.py": choose + "place_stone: object = choose"},
		"chained":       {"bot.py": choose + "play = place_stone = choose"},
		"unpacked":      {"bot.py": choose + "if True: size, place_stone = 7, choose"},
		"lambda":        {"bot.py": "place_stone=lambda *_: (3, 4)", "old/bot.py": other},
		"by name":       {"bot.py": choose + "globals()['place_stone'] = choose"},
		"method":        {"bot.py": "from player import Player\nplace_stone = Player().place_stone", "player.py": method},
		"renamed":       {"bot.py": "from engine import (\n    choose as place_stone,\n)", "engine.py": choose},
		"imported":      {"bot.py": "from _engine import place_stone", "_engine.py": plain},
		"star":          {"bot.py": "from pkg import *", "pkg/__init__.py": plain, "draw.py": "from math import *"},
		"from package":  {"bot.py": "from pkg.core import place_stone", "pkg/core.py": "from . import x\n" + plain, "pkg/x.py": ""},
		"wrapped":       {"bot.py": "import code\n" + define + "return code.place_stone(1, 2, 3)", "code.py": plain},
		"with a game":   {"src/bot.py": plain, "play.py": "from src.bot import place_stone\nplay(place_stone)"},
		"with an alias": {"bot.py": plain, "play.py": "import bot\nplace_stone = bot.place_stone\ninput()", "x.py": "place_stone = None"},
		"from a folder": {"bot.py": "from lib.core import place_stone\nplace_stone(1, 2, 3)", "lib/core.py": "import util\n" + plain, "util.py": ""},
		"with tests":    {"bot.py": plain, "test.py": "import bot\nplace_stone = bot.place_stone", "run.py": "from bot import *"},
		"in strings":    {"bot.py": plain, "notes.py": "'''\n" + other + "'''\nf(\n  a, place_stone=1)\nplace_stone == 2"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			class := t.TempDir()
			folder := writeAll(t, filepath.Join(class, "ben"), files)
			entered, err := NewClass(class).Open("ben")
			if filepath.Base(entered.Path) != "bot.py" {
				t.Fatalf("the tournament takes %q: %v", entered.Path, err)
			}
			for _, path := range []string{folder, entered.Path} {
				checked, _ := NewClass(path).ReadAsOne()
				if caveats := strings.Join(checked.Caveats(), " "); checked.Path != entered.Path || strings.Contains(caveats, "would") {
					t.Errorf("check takes %s, and says %q", checked.Path, caveats)
				}
				if p, err := askTwice(t, path, Options{}); p != board.At(3, 4) || err != nil {
					t.Errorf("got %v, %v", p, err)
				}
			}
		})
	}
}

func TestCheckSaysWhatATournamentWouldDoOtherwise(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"":                      {"bot.py": define, "notes.txt": ""},
		"uses rules.py":         {"bot.py": "import rules\n" + define, "rules.py": ""},
		"both bot.py and v2.py": {"bot.py": define, "v2.py": define + "pass"},
		"would play engine.py":  {"bot.py": "from engine import place_stone", "engine.py": define},
	} {
		bot, err := Read(filepath.Join(writeAll(t, t.TempDir(), files), "bot.py"))
		if got := strings.Join(bot.Caveats(), " "); err != nil || !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("want %q, got %q, %v", want, got, err)
		}
	}
}

func TestAFingerprintHoldsAStudentsFilesAndNoOthers(t *testing.T) {
	// Each file, and the bots that an edit to it changes.
	owners := map[string]string{
		"anna.py": "anna", "_rules.py": "anna", "_grid.py": "anna ben", "_lib/deep/shapes.py": "anna", "_late.py": "anna",
		"_book.txt": "anna", "_unused.py": "", "choice.py": "choice",
		"ben/src/bot.py": "ben", "ben/src/pkg/sub/eval.py": "ben", "ben/data/book.json": "ben",
		"ben/.git/index": "", "ben/src/__pycache__/x.pyc": "", "ben/env/pyvenv.cfg": "", "ben/env/lib/big.py": "",
	}
	sources := map[string]string{
		"anna.py":        "from random import choice\nimport os, \\\n  _rules\nopen('_book.txt'); __import__('_late')\nprint('ben', 'choice')\n",
		"_rules.py":      "def f():\n    from _lib.deep import (\n shapes)\n",
		"ben/src/bot.py": "import _grid\n" + define, "_lib/deep/shapes.py": "try: import _grid\n",
	}
	class := t.TempDir()
	for file := range owners {
		write(t, class, file, sources[file])
	}
	before, _, _ := NewClass(class).ReadAll()
	for file, want := range owners {
		var fingerprints [][]string
		for _, bot := range before {
			fingerprints = append(fingerprints, bot.Fingerprint()())
		}
		write(t, class, file, sources[file]+"# edited")
		after, _, _ := NewClass(class).ReadAll()
		var changed []string
		for i, bot := range after {
			if !slices.Equal(bot.Fingerprint()(), fingerprints[i]) {
				changed = append(changed, bot.Name)
			}
		}
		if before = after; strings.Join(changed, " ") != want {
			t.Errorf("an edit to %s changes %q, want %q", file, changed, want)
		}
	}
}

func FuzzScript(f *testing.F) {
	f.Add("from . import (a,\n b)\nimport x.y as z; s = '''\\'\n#'''\n\tdef place_stone(")
	f.Add("import\nfrom import ,\n\"open\\")
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, source string) {
		if s := newScript(filepath.Join(dir, "bot.py"), []byte(source)); s.claim != noClaim && !strings.Contains(decode([]byte(source)), "place_stone") {
			t.Errorf("it claims %d", s.claim)
		}
	})
}
