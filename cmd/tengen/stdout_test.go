//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const shortGame = "(;SZ[5];B[cc];W[bb];B[];W[])"

func folderWith(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestAFailedWriteToStandardOutputIsAnError(t *testing.T) {
	const bot = "def place_stone(colour, black, white):\n    return 0, 0\n"
	for arguments, input := range map[string]string{
		"--help": "", "--version": "",
		"sgf info a.sgf": "", "sgf convert a.sgf": "", "sgf convert a.sgf -o /dev/stdout": "",
		"diagram a.sgf": "", "score a.sgf": "", "review a.sgf --visits 8": "",
		"atari solve --size 2": "", "atari move black 1,1 2,2 --level 1": "", "atari sheet -o -": "",
		"atari check bot.py": "", "atari tournament . --out results --levels 1": "",
		"match random random --rules atari --size 5 --games 2": "", "bench --sizes 5 --time 1ms": "",
		"serve --no-browser --addr 127.0.0.1:0 --data data": "",
		"gtp": "name\n", "analysis": `{"id":"a","action":"query_version"}` + "\n",
	} {
		t.Run(arguments, func(t *testing.T) {
			t.Parallel()
			command := exec.CommandContext(t.Context(), "sh", "-c", "exec tengen "+arguments+" >/dev/full")
			command.Dir = folderWith(t, map[string]string{"a.sgf": shortGame, "bot.py": bot})
			// Standard input stays open, as a client would leave it.
			stdin, _ := command.StdinPipe()
			_, _ = stdin.Write([]byte(input))
			if message, err := command.CombinedOutput(); err == nil || !strings.Contains(string(message), "no space left on device") {
				t.Errorf("it ends with %v and says %s", err, message)
			}
		})
	}
}

func TestAFailedWriteKeepsTheInput(t *testing.T) {
	text := strings.Repeat(shortGame, 500)
	command := exec.Command("sh", "-c", "ulimit -f 4; tengen sgf convert a.sgf -o a.sgf")
	command.Dir = folderWith(t, map[string]string{"a.sgf": text})
	if message, err := command.CombinedOutput(); err == nil || !strings.Contains(string(message), "cannot write a.sgf: file too large") {
		t.Errorf("it ends with %v and says %s", err, message)
	}
	if kept, _ := os.ReadFile(filepath.Join(command.Dir, "a.sgf")); string(kept) != text {
		t.Errorf("%d bytes of %d are left", len(kept), len(text))
	}
}
