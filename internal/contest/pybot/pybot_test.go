package pybot

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"tengen/board"
	"tengen/internal/contest/child"
)

var findPython = sync.OnceValues(func() (*Python, error) { return FindPython(context.Background()) })

// position has Black on (1, 0) and White on (2, 1).
var position = board.MustParse(".X.....\n..O....\n" + strings.Repeat(".......\n", 5))

const define = "def place_stone(colour, black, white):\n    "

func write(t *testing.T, dir, file, source string) string {
	t.Helper()
	path := filepath.Join(dir, file)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(source), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

func writeAll(t *testing.T, dir string, files map[string]string) string {
	t.Helper()
	for file, source := range files {
		write(t, dir, file, source)
	}
	return dir
}

func start(t *testing.T, path string, options Options) (*Process, error) {
	t.Helper()
	bot, err := NewClass(path).ReadAsOne()
	if err != nil {
		t.Fatal(err)
	}
	return startBot(t, bot, options)
}

func startBot(t *testing.T, bot Bot, options Options) (*Process, error) {
	t.Helper()
	python, err := findPython()
	if err != nil {
		t.Skip(err)
	}
	process, err := python.Start(t.Context(), bot, options)
	if err == nil {
		t.Cleanup(process.Close)
	}
	return process, err
}

// askTwice returns the second answer, which shows what the first call left behind.
func askTwice(t *testing.T, path string, options Options) (board.Point, error) {
	t.Helper()
	process, err := start(t, path, options)
	if err != nil {
		return board.Pass, err
	}
	defer process.Close()
	_, _ = process.Move(t.Context(), &position, board.Black)
	return process.Move(t.Context(), &position, board.Black)
}

func TestHonestBotsPlay(t *testing.T) {
	plain := "# perché\n" + define + "return 3, 4\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	for name, source := range map[string]string{
		"exact arguments":   define + "assert (colour, black, white) == ('black', {(1, 0)}, {(2, 1)}) and type(black) is set\n    return 3, 4",
		"color":             "def place_stone(color, b, w): return 3, 4",
		"list":              define + "return [3, 4]",
		"whole floats":      define + "return 6 / 2, 4.0",
		"changes its sets":  define + "white.remove((2, 1)); black.add((3, 4)); return 3, 4",
		"prints":            "import os\nprint('move 0 0')\n" + define + "print('● move 0 0'); os.write(1, b'\\xff'); return 3, 4",
		"prints a lot":      define + "print('x' * 3_000_000); return 3, 4",
		"closes stdout":     "import sys\n" + define + "sys.stdout.close(); return 3, 4",
		"asks for a tty":    "import sys\n" + define + "assert not sys.stdin.isatty(); return 3, 4",
		"own tests":         plain + "assert place_stone('white', set(), set()) == (3, 4)\nprint(True)",
		"unittest":          plain + "import unittest\nunittest.main()",
		"guarded game":      plain + "if __name__ == '__main__':\n    input()",
		"dataclass":         "from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\nclass P:\n    x: int\n" + plain,
		"BOM and CRLF":      "\uFEFF" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"UTF-16":            utf16,
		"BOM, then ANSI":    "\uFEFF" + strings.ReplaceAll(plain, "é", "\xe9"),
		"wrong coding line": "# -*- coding: utf-8 -*-\n" + strings.ReplaceAll(plain, "é", "\xe9"),
		"Windows-1252":      strings.ReplaceAll(plain, "é", "\xe9"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if p, err := askTwice(t, write(t, t.TempDir(), "bot.py", source), Options{}); p != board.At(3, 4) || err != nil {
				t.Errorf("got %v, %v", p, err)
			}
		})
	}
}

func TestFaults(t *testing.T) {
	for name, test := range map[string]struct {
		source string
		kind   Kind
		says   string
	}{
		"empty":          {"", NoFunction, "Define place_stone"},
		"too large":      {strings.Repeat("#", maxSource+1), Unreadable, "larger than 8 MB"},
		"syntax":         {"def place_stone(:\r\n", Crash, "crashed while loading: SyntaxError"},
		"unknown coding": {"# coding: klingon\n", Crash, "unknown encoding"},
		"rich text":      {`{\rtf1\ansi def place_stone}`, Crash, "plain text"},
		"missing module": {"import my_helpers", Crash, "files beside it"},
		"two arguments":  {"def place_stone(a, b): pass", Crash, "three arguments"},
		"exception":      {define + "return 1 // 0", Crash, "File \"bot.py\", line 2, in place_stone\n    return 1 // 0"},
		"recursion":      {define + "return place_stone(1, 2, 3)", Crash, "RecursionError"},
		"choice of set":  {"import random\n" + define + "return random.choice(black)", Crash, "sorted(points)"},
		"exit":           {"import sys\n" + define + "sys.exit()", Exit, "line 3"},
		"exit on load":   {define + "return 3, 4\nexit()", Exit, "__main__"},
		"hard exit":      {"import os\n" + define + "print('bye', end=''); os._exit(7)", Exit, "It printed:\nbye"},
		"input":          {define + "return input('Move? ')", Input, "keyboard"},
		"stdin":          {"import sys\n" + define + "sys.stdin.read(); return 3, 4", Input, "line 3"},
		"None":           {define + "print(3, 4)", NotAPoint, "numbers: None"},
		"string":         {define + "return '34'", NotAPoint, "numbers: '34'"},
		"strings":        {define + "return '3', '4'", NotAPoint, "('3', '4')"},
		"set":            {define + "return {3, 4}", NotAPoint, "{3, 4}"},
		"fraction":       {define + "return 3.5, 4", NotAPoint, "3.5"},
		"three numbers":  {define + "return 3, 4, 5", NotAPoint, "(3, 4, 5)"},
		"off the board":  {define + "return 7, 0", OffBoard, "(7, 0)"},
		"negative":       {define + "return -1, 0", OffBoard, "0 to 6"},
		"occupied":       {define + "return 2, 1", Occupied, `place_stone("black", {(1, 0)}, {(2, 1)})`},
		"spins":          {define + "while True: pass", Time, "the limit is 100ms"},
		"sleeps":         {"import time\n" + define + "time.sleep(999)", Time, "never ends"},
		"floods":         {define + "while True: print('x' * 999)", Time, "It printed:\n…"},
		"will not stop":  {"import time\n" + define + "while True:\n        try: time.sleep(9)\n        except: pass", Time, "100ms"},
		"hoards at once": {define + "x = b'x' * 200_000_000\n    while True: pass", Memory, "64 MB"},
		"hoards slowly":  {"x = []\n" + define + "while True: x.append([0] * 99)", Memory, "64 MB"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			options := Options{MoveTime: 10 * time.Second, Megabytes: 64}
			if test.kind == Time {
				options.MoveTime = 100 * time.Millisecond
			}
			_, err := askTwice(t, write(t, t.TempDir(), "bot.py", test.source), options)
			fault, ok := errors.AsType[*Fault](err)
			if !ok {
				t.Fatalf("got %v, want a fault", err)
			}
			text := fault.Explain()
			if fault.Kind != test.kind || !strings.Contains(text, test.says) || len(text) > 3*child.KeptStderr {
				t.Errorf("want %s with %q, got %s:\n%s", test.kind, test.says, fault.Kind, text)
			}
		})
	}
}

func TestClockExcusesWaitingForAProcessor(t *testing.T) {
	const ms = time.Millisecond
	for name, test := range map[string]struct {
		cpuPerLook, elapsed time.Duration
		runnable            bool
		want                time.Duration
	}{
		"computing":          {50 * ms, tick, true, 1000 * ms},
		"a tenth of a core":  {5 * ms, tick, true, 100 * ms},
		"four threads":       {200 * ms, tick, true, 1000 * ms},
		"sleeping":           {0, tick, false, 1000 * ms},
		"referee is held up": {0, time.Minute, false, 1000 * ms},
	} {
		var c clock
		for i := range 21 {
			c.look(child.Usage{CPU: time.Hour + time.Duration(i)*test.cpuPerLook, Runnable: test.runnable}, test.elapsed)
		}
		if c.charged != test.want {
			t.Errorf("%s: charged %v, want %v", name, c.charged, test.want)
		}
	}
}

func TestAdviceOnPastedCode(t *testing.T) {
	fault := Fault{Kind: Crash, Detail: "SyntaxError: invalid non-printable character U+00A0 (bot.py, line 8)"}
	if !strings.Contains(fault.Explain(), "no-break spaces") {
		t.Errorf("got %q", fault.Explain())
	}
}

func TestNoProcessIsLeftBehind(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("reads /proc")
	}
	dir := t.TempDir()
	_, err := askTwice(t, write(t, dir, "bot.py", `
import os, subprocess as s
children = [s.Popen(["sleep", "60"], start_new_session=own, stdout=s.DEVNULL, stderr=s.DEVNULL) for own in (False, True)]
open("pids", "w").write(" ".join(str(c.pid) for c in children))
def place_stone(colour, black, white):
    if os.fork() == 0:
        return 0, 0
    return 3, 4
`), Options{})
	pids, _ := os.ReadFile(filepath.Join(dir, "pids"))
	if err != nil || len(strings.Fields(string(pids))) != 2 {
		t.Fatalf("got %v and children %q", err, pids)
	}
	for pid := range strings.FieldsSeq(string(pids)) {
		if command, _ := os.ReadFile("/proc/" + pid + "/cmdline"); len(command) > 0 {
			t.Errorf("%q is still running", command)
		}
	}
}

func TestSeedRepeatsAndClassmatesShadowNothing(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "random.py", "raise SystemExit\n"+define+"pass")
	write(t, dir, "_rows.py", "FREE = range(2, 7)")
	path := write(t, dir, "bot.py", "import random, _rows\n"+define+"return random.randrange(7), random.choice(_rows.FREE)")
	var answers []board.Point
	for _, seed := range []uint64{1, 1, 2} {
		p, err := askTwice(t, path, Options{Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		answers = append(answers, p)
	}
	if answers[0] != answers[1] || answers[0] == answers[2] {
		t.Errorf("seeds 1, 1 and 2 gave %v", answers)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 3 {
		t.Errorf("the folder now holds %v", entries)
	}
}

func TestCancellingIsNoFault(t *testing.T) {
	process, err := start(t, write(t, t.TempDir(), "bot.py", define+"while True: pass"), Options{MoveTime: time.Hour})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := process.Move(ctx, &position, board.Black); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestMissingPython(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := FindPython(t.Context()); !errors.Is(err, ErrNoPython) {
		t.Errorf("got %v", err)
	}
}
