package pybot

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// maxNesting is how many folders deep a bot may lie within a student's own.
const maxNesting = 2

// ErrNotFound is what [Open] returns for a name that [List] does not give.
var ErrNotFound = errors.New("there is no such bot")

// Skipped is a file or folder that is no bot, but may be a student's work.
type Skipped struct {
	Name string
	Why  error
}

// A submission is a bot that has been found but not yet read.
type submission struct{ name, path string }

// List returns the names of the bots in a class's folder, sorted. A bot is a
// .py file, or a student's folder in which one such file defines place_stone.
// Names that begin with a dot or an underscore are passed over.
func List(dir string) (names []string, err error) {
	found, _, err := scan(dir)
	for _, s := range found {
		names = append(names, s.name)
	}
	slices.Sort(names)
	return slices.Compact(names), err
}

// Open reads the bot of that name afresh. The name may come from anyone: it is
// only ever compared with those that [List] gives.
func Open(dir, name string) (Bot, error) {
	found, _, err := scan(dir)
	if err != nil {
		return Bot{}, err
	}
	i := slices.IndexFunc(found, func(s submission) bool { return s.name == name })
	if i < 0 {
		return Bot{}, fmt.Errorf("%q: %w", name, ErrNotFound)
	}
	return found[i].read()
}

// ReadAll reads every bot in a class's folder, and says what else is there.
func ReadAll(dir string) ([]Bot, []Skipped, error) {
	found, skipped, err := scan(dir)
	if err != nil {
		return nil, nil, err
	}
	bots := make([]Bot, len(found))
	for i, s := range found {
		if bots[i], err = s.read(); err != nil {
			return nil, nil, err
		}
	}
	return bots, skipped, nil
}

// CheckName says why a file of this name is not taken for a bot, if it is not.
func CheckName(file string) error {
	switch extension := strings.ToLower(filepath.Ext(file)); {
	case strings.HasPrefix(file, "_"):
		return errors.New("its name begins with _")
	case extension == ".py":
		return nil
	case extension == ".ipynb":
		return errors.New("it is a notebook; export it as a Python script")
	case slices.Contains([]string{".zip", ".rar", ".7z", ".tar", ".gz", ".tgz"}, extension):
		return errors.New("it is an archive; unpack it")
	}
	return errors.New("its name does not end in .py")
}

func (s submission) read() (Bot, error) {
	bot, err := Read(s.path)
	bot.Name = s.name
	return bot, err
}

func scan(dir string) (found []submission, skipped []Skipped, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read the folder of bots: %w", err)
	}
	for _, entry := range entries {
		// The last is what unpacking an archive from a Mac leaves behind.
		if name := entry.Name(); name[0] == '.' || name == "__pycache__" || name == "__MACOSX" {
			continue
		}
		if s, err := identify(dir, entry.Name()); err != nil {
			skipped = append(skipped, Skipped{entry.Name(), err})
		} else {
			found = append(found, s)
		}
	}
	return found, skipped, nil
}

func identify(dir, name string) (submission, error) {
	path := filepath.Join(dir, name)
	switch info, err := os.Stat(path); {
	case err != nil || !info.IsDir() && !info.Mode().IsRegular():
		return submission{}, errors.New("it cannot be read")
	case info.IsDir() && name[0] != '_':
		file, err := botIn(path)
		// Moodle ends every student's folder with the same long words.
		student, _, _ := strings.Cut(name, "_assignsubmission_")
		return submission{validName(student), filepath.Join(path, file)}, err
	}
	return submission{stem(name), path}, CheckName(name)
}

var definition = regexp.MustCompile(`\bdef\s+place_stone\b`)

// botIn finds the bot's file in a student's folder. The nearest to the top is
// taken, so an old version in a folder of its own does no harm.
func botIn(folder string) (string, error) {
	for depth := range maxNesting + 1 {
		files, _ := fs.Glob(os.DirFS(folder), strings.Repeat("[^._]*/", depth)+"[^._]*.[pP][yY]")
		bots := slices.DeleteFunc(files, func(file string) bool {
			bot, _ := Read(filepath.Join(folder, file))
			return !definition.Match(bot.Source)
		})
		if len(bots) == 1 {
			return bots[0], nil
		} else if len(bots) > 1 {
			return "", fmt.Errorf("both %s and %s in it define place_stone; leave one, or begin the others' names with _", bots[0], bots[1])
		}
	}
	return "", errors.New("no .py file in it defines place_stone")
}
