// Package pybot runs students' Atari Go bots: Python files that define
// place_stone(colour, black, white). It guards against accidents, with limits
// on time, memory and output, but it is no sandbox.
//
// [FindPython] once, [Read] a bot or open it in a [Class], then [Python.Start] a
// process for each game. Whatever is the bot's own doing comes back as a [*Fault].
package pybot

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Size is the number of lines on the exercise's board. Bots are not told it.
const Size = 7

// Bot is a bot's file as it stood when it was read.
type Bot struct {
	Name   string // the file's stem, or the name of the student's folder
	Path   string // absolute
	Source []byte
	// folder is the student's own, if the bot was found in one.
	folder string
	// outranked are the modules beside the bot that must not hide Python's own.
	outranked []string
	// unreadable is why the file has no Source. Such a bot forfeits its games.
	unreadable error
}

// Read reads a bot's file. One that is there but cannot be read is the bot's
// fault, reported by [Python.Start], so that it stops no one else.
func Read(path string) (Bot, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return Bot{}, err
	}
	return submission{name: stem(filepath.Base(path)), path: path}.read()
}

func readFile(path string) (Bot, error) {
	if info, err := os.Stat(path); err != nil {
		return Bot{}, fmt.Errorf("cannot read the bot: %w", err)
	} else if !info.Mode().IsRegular() {
		return Bot{}, fmt.Errorf("%s is not a file: name a bot's .py file", path)
	}
	bot := Bot{Path: path}
	bot.Source, bot.unreadable = readSource(path)
	if failure, ok := errors.AsType[*fs.PathError](bot.unreadable); ok {
		bot.unreadable = failure.Err // Reports are handed round: keep the path out.
	}
	return bot, nil
}

// home is where Python looks first for a script's modules: beside the file, or
// beside its target if it is a link.
func (b Bot) home() string {
	if _, err := os.Readlink(b.Path); err == nil {
		if target, err := filepath.EvalSymlinks(b.Path); err == nil {
			return filepath.Dir(target)
		}
	}
	return filepath.Dir(b.Path)
}

// otherBots names the files beside the bot that are bots, not modules of it. Its
// own is among them unless a module imports it, so a random.py can import random.
func (b Bot) otherBots() (names []string) {
	self := newScript(filepath.Join(b.home(), filepath.Base(b.Path)), b.Source)
	modules, imported := fileSet{}, false
	modules.addImports(b.home(), self.outline)
	for _, path := range filesAt(b.home(), 0, isPython) {
		other := readScript(path)
		if path != self.path && other.claim == binds && !self.buildsOn(other) {
			names = append(names, stem(filepath.Base(path)))
		} else if modules[path] && other.uses(self) {
			imported = true
		}
	}
	if !imported {
		names = append(names, stem(filepath.Base(b.Path)))
	}
	return names
}

// Caveats say how a tournament would treat a file that was named directly,
// wherever that is not simply to play it.
func (b Bot) Caveats() (sentences []string) {
	if b.folder != "" {
		return nil
	}
	if err := checkName(filepath.Base(b.Path)); err != nil {
		return []string{fmt.Sprintf("A tournament would not enter this file: %v.", err)}
	}
	dir, self := filepath.Dir(b.Path), newScript(b.Path, b.Source)
	needed := slices.DeleteFunc(b.files().sorted(), func(path string) bool {
		return slices.Contains(b.outranked, stem(within(dir, path)))
	})
	if len(needed) > 0 {
		sentences = append(sentences, fmt.Sprintf("It uses %s, so hand in its whole folder.", within(dir, needed[0])))
	}
	var trouble string
	switch path, err := botIn(dir); {
	case self.claim == noClaim && len(needed) == 0: // The trials say what is missing.
	case err != nil:
		trouble = fmt.Sprintf("A tournament would not enter its folder: %v.", err)
	case path != b.Path:
		trouble = fmt.Sprintf("Given its folder, a tournament would play %s.", within(dir, path))
	}
	if trouble == "" {
		return sentences
	} else if len(needed) == 0 {
		trouble = "Hand in this file alone. " + trouble
	}
	return append(sentences, trouble)
}

func stem(file string) string { return validName(strings.TrimSuffix(file, filepath.Ext(file))) }

func validName(name string) string { return strings.ToValidUTF8(name, "\uFFFD") }
