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
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Size is the number of lines on the exercise's board. Bots are not told it.
const Size = 7

// maxSource is far above any student's file, and leaves room for an opening book.
const maxSource = 8 << 20

// ErrNotFound is what [Open] returns for a name that [List] does not give.
var ErrNotFound = errors.New("there is no such bot")

// Bot is a bot's file as it stood when it was read.
type Bot struct {
	Name string // the file's stem
	Path string // absolute
	// Source is in UTF-8.
	Source []byte
	// unreadable is why the file has no Source. Such a bot forfeits its games.
	unreadable error
}

// List returns the names of the bots in a folder, sorted: its .py files, but
// for those that begin with a dot or an underscore.
func List(dir string) ([]string, error) {
	files, _, err := scan(dir)
	for i, file := range files {
		files[i] = stem(file)
	}
	slices.Sort(files)
	return slices.Compact(files), err
}

// Open reads the bot of that name afresh. The name may come from anyone: it is
// only ever compared with those that [List] gives.
func Open(dir, name string) (Bot, error) {
	files, _, err := scan(dir)
	if err != nil {
		return Bot{}, err
	}
	i := slices.IndexFunc(files, func(file string) bool { return stem(file) == name })
	if i < 0 {
		return Bot{}, fmt.Errorf("%q: %w", name, ErrNotFound)
	}
	return Read(filepath.Join(dir, files[i]))
}

// ReadAll reads every bot in a folder. It also names what else is there, which
// may be a student's work: a notebook, a folder, bot.py.txt.
func ReadAll(dir string) (bots []Bot, others []string, err error) {
	files, others, err := scan(dir)
	if err != nil {
		return nil, nil, err
	}
	bots = make([]Bot, len(files))
	for i, file := range files {
		if bots[i], err = Read(filepath.Join(dir, file)); err != nil {
			return nil, nil, err
		}
	}
	return bots, others, nil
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

// scan sorts a folder's visible entries into bots' files and the rest.
func scan(dir string) (bots, others []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read the folder of bots: %w", err)
	}
	for _, entry := range entries {
		name := entry.Name()
		if name[0] == '.' || name == "__pycache__" {
			continue
		}
		info, err := os.Stat(filepath.Join(dir, name))
		if err == nil && info.Mode().IsRegular() && strings.EqualFold(filepath.Ext(name), ".py") && name[0] != '_' {
			bots = append(bots, name)
		} else {
			others = append(others, name)
		}
	}
	return bots, others, nil
}

func stem(file string) string {
	return strings.ToValidUTF8(strings.TrimSuffix(file, filepath.Ext(file)), "\uFFFD")
}
