// Package pybot runs students' Atari Go bots: Python files that define
// place_stone(colour, black, white). It guards against accidents, with limits
// on time, memory and output, but it is no sandbox.
//
// [FindPython] once, [Open] or [Read] a bot, then [Python.Start] a process for
// each game. Whatever is the bot's own doing comes back as a [*Fault].
package pybot

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Size is the number of lines on the exercise's board. Bots are not told it.
const Size = 7

// maxSource is far above any student's file, and leaves room for an opening book.
const maxSource = 8 << 20

// Bot is a bot's file as it stood when it was read.
type Bot struct {
	Name string // the file's stem, or the name of the student's folder
	Path string // absolute
	// Source is in UTF-8.
	Source []byte
	// unreadable is why the file has no Source. Such a bot forfeits its games.
	unreadable error
}

// Read reads a bot from any path. A file that is there but cannot be read is
// the bot's fault, reported by [Python.Start], so that it stops no one else.
func Read(path string) (Bot, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return Bot{}, err
	}
	if info, err := os.Stat(path); err != nil {
		return Bot{}, fmt.Errorf("cannot read the bot: %w", err)
	} else if !info.Mode().IsRegular() {
		return Bot{}, fmt.Errorf("%s is not a file: name a bot's .py file", path)
	}
	bot := Bot{Name: stem(filepath.Base(path)), Path: path}
	bot.Source, bot.unreadable = readSource(path)
	if failure, ok := errors.AsType[*fs.PathError](bot.unreadable); ok {
		bot.unreadable = failure.Err // Reports are handed round: keep the path out.
	}
	return bot, nil
}

func readSource(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// Bytes of an old Windows code page become U+FFFD: harmless in comments and strings.
	text := transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	source, err := io.ReadAll(io.LimitReader(text, maxSource+1))
	if len(source) > maxSource {
		return nil, fmt.Errorf("it is larger than %d MB", maxSource>>20)
	}
	return source, err
}

var (
	importLine = regexp.MustCompile(`(?m)^\s*(?:from|import)\s.*`)
	identifier = regexp.MustCompile(`[\pL\pN_]+`)
)

// Code returns the bot's source, then that of each module beside it that it
// may import, directly or not. It changes when the student edits any of them.
func (b Bot) Code() []string {
	code, seen := []string{string(b.Source)}, map[string]bool{}
	for i := 0; i < len(code); i++ {
		for _, name := range identifier.FindAllString(strings.Join(importLine.FindAllString(code[i], -1), " "), -1) {
			if module, err := Read(filepath.Join(filepath.Dir(b.Path), name+".py")); err == nil && !seen[name] {
				code, seen[name] = append(code, string(module.Source)), true
			}
		}
	}
	return code
}

func stem(file string) string { return validName(strings.TrimSuffix(file, filepath.Ext(file))) }

func validName(name string) string { return strings.ToValidUTF8(name, "\uFFFD") }
