package pybot

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tengen/board"
)

// plainPython has no packages, whose start-up hooks might import anything before a script.
func plainPython(t *testing.T) string {
	python, err := findPython()
	if err != nil {
		t.Skip(err)
	}
	dir := t.TempDir()
	if output, err := exec.Command(python.path, "-m", "venv", "--without-pip", dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	programs, _ := filepath.Glob(filepath.Join(dir, "[bS]*", "python*")) // in bin or Scripts
	return programs[0]
}

// Each bot.py sets seen, and must see under our host what it sees as a script.
func TestABotSeesWhatAScriptSees(t *testing.T) {
	plain := plainPython(t)
	const own = "MINE = True\n"
	const mine = "seen = {m: hasattr(__import__(m), 'MINE') for m in NAMES}\n"
	for name, files := range map[string]map[string]string{
		"own modules": {
			"bot.py":  "NAMES = 'code test queue random bisect resource math os time stat json'.split()\n" + mine,
			"code.py": own, "test.py": own, "queue.py": own, "random.py": own, "bisect.py": own,
			"resource/__init__.py": own, "math.py": own, "os.py": own, "time.py": own, "stat.py": own, "json/notes.txt": "",
		},
		"imports itself": {"bot.py": "SIZE = 7\nimport rules\nseen = __name__ != 'bot' and rules.SIZE", "rules.py": "from bot import SIZE"},
		"Latin-1":        {"bot.py": "# -*- coding: latin-1 -*-\nseen = 'perch\xe9'"},
		"Shift JIS":      {"bot.py": "#!/usr/bin/python\r\n# vim: set fileencoding=shift_jis :\r\nseen = '\x95\x5c'"},
		"too late":       {"bot.py": "pass\n# coding: latin-1\nseen = 'é'"},
		"BOM":            {"bot.py": "\uFEFF# coding: utf-8\r\nseen = '''é\r\n'''"},
		"script": {"bot.py": `import sys, os, inspect, __main__
def f(): pass
seen = [__file__, sys.argv, sys.path[0], os.getcwd(), __spec__, __package__, __doc__, type(__loader__), type(__builtins__),
    __main__.f is f, inspect.getsource(f), f.__code__.co_filename, callable(help), callable(exit), sys.stdout.fileno(),
    sys.stdout is sys.__stdout__, sys.stdout.write("é"), sys.stdout.buffer.write(b"x" * 2_000_000)]`},
		"pickles": {"book.pickle": "c__main__\nNode\n.", "bot.py": `from __future__ import annotations
import dataclasses, pickle, typing
@dataclasses.dataclass
class Node:
    next: typing.Optional[Node]
seen = [pickle.loads(pickle.dumps(Node(None))), pickle.load(open("book.pickle", "rb")) is Node, len(typing.get_type_hints(Node))]`},
		"doctest": {"bot.py": "'''\n>>> 1 + 1\n2\n'''\nimport doctest\nseen = tuple(doctest.testmod())"},
		"rewraps its output": {"bot.py": `import io, sys
sys.stderr.reconfigure(line_buffering=True)
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
seen = print("é", flush=True)`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files["bot.py"] += "\nwith open('seen', 'w') as file: file.write(ascii(seen))\n" + define + "return 3, 4\n"
			dir, _ := filepath.EvalSymlinks(writeAll(t, t.TempDir(), files))
			if _, err := askTwice(t, filepath.Join(dir, "bot.py"), Options{MoveTime: time.Minute}); err != nil {
				t.Fatal(err)
			}
			got, _ := os.ReadFile(filepath.Join(dir, "seen"))

			script := exec.Command(plain, "-B", filepath.Join(dir, "bot.py"))
			script.Dir = dir
			if output, err := script.CombinedOutput(); err != nil {
				t.Fatalf("%v: %.2000s", err, output)
			}
			if want, _ := os.ReadFile(filepath.Join(dir, "seen")); string(got) != string(want) {
				t.Errorf("the bot sees\n%s\nand the script\n%s", got, want)
			}
		})
	}
}

func TestABotCanStartAPool(t *testing.T) {
	path := write(t, t.TempDir(), "bot.py", `import multiprocessing
def more(n): return n + 1
def place_stone(colour, black, white):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.map(more, [2, 3])`)
	if p, err := askTwice(t, path, Options{MoveTime: time.Minute}); p != board.At(3, 4) || err != nil {
		t.Errorf("got %v, %v", p, err)
	}
}

func TestClassmatesHideNothingOfPythons(t *testing.T) {
	const source = "import queue, random, _rows\n" + define + "return random.choice([3]), queue.Queue(_rows.ROW).maxsize"
	class := writeAll(t, t.TempDir(), map[string]string{
		"anna.py": source, "random.py": source, "queue.py": "raise SystemExit", "_rows.py": "ROW = 4",
		"ben/random.py": source, "ben/_rows.py": "ROW = 4",
	})
	for _, name := range []string{"anna", "random", "ben"} {
		bot, _ := NewClass(class).Open(name)
		process, err := startBot(t, bot, Options{})
		if err != nil {
			t.Fatal(name, err)
		}
		if p, err := process.Move(t.Context(), &position, board.Black); p != board.At(3, 4) || err != nil {
			t.Errorf("%s: got %v, %v", name, p, err)
		}
	}
}

func TestAFaultIsToldWhateverTheStudentsFilesAreCalled(t *testing.T) {
	dir := writeAll(t, t.TempDir(), map[string]string{
		"traceback.py": "", "linecache.py": "", "re.py": "", "token.py": "", "rules.py": "def broken(:",
		"bot.py": "import traceback, re, token\nprint(__file__)\n" + define + "import rules",
	})
	_, err := askTwice(t, dir, Options{})
	fault, ok := errors.AsType[*Fault](err)
	if !ok || !strings.Contains(fault.Traceback, `File "rules.py", line 1`) || strings.Contains(fault.Explain(), dir) {
		t.Errorf("got %#v", err)
	}
}

// Time cannot be tested, so this counts what costs it: the system calls that write.
func TestPrintingIsGatheredAndItsEndIsKept(t *testing.T) {
	if !exists("/proc/self/io") {
		t.Skip("reads /proc")
	}
	_, err := askTwice(t, write(t, t.TempDir(), "bot.py", `import sys
def writes(): return int(open("/proc/self/io").read().split("syscw:")[1].split()[0])
def place_stone(colour, black, white):
    before = writes()
    for i in range(100_000):
        print("line", i, flush=i % 2)
        print(i, file=sys.stderr)
    assert writes() - before < 1000
    print("the end", file=sys.stderr)
    return 9, 9`), Options{MoveTime: time.Minute})
	if fault, ok := errors.AsType[*Fault](err); !ok || fault.Kind != OffBoard || !strings.HasSuffix(fault.Output, "99999\nthe end\n") {
		t.Errorf("got %v", err)
	}
}
