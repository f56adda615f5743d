package pybot

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ErrNotFound is what [Open] returns for a name that [List] does not give.
var ErrNotFound = errors.New("there is no such bot")

// Skipped is a file or folder that is no bot, but may be a student's work.
type Skipped struct {
	Name string
	Why  error
}

// A submission is a bot that has been found but not yet read.
type submission struct {
	name, path string
	folder     string // the student's own, if there is one
	loose      bool   // it lies in the class's folder, among the others'
}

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

// checkName says why a file of this name is not taken for a bot, if it is not.
func checkName(file string) error {
	switch extension := strings.ToLower(filepath.Ext(file)); {
	case extension == ".py", checkPrefix(file) != nil:
		return checkPrefix(file)
	case extension == ".ipynb":
		return errors.New("it is a notebook; export it as a Python script")
	case slices.Contains([]string{".zip", ".rar", ".7z", ".tar", ".gz", ".tgz"}, extension):
		return errors.New("it is an archive; unpack it")
	}
	return errors.New("its name does not end in .py")
}

func checkPrefix(name string) error {
	if strings.HasPrefix(name, "_") || strings.HasPrefix(name, ".") {
		return fmt.Errorf("its name begins with %c", name[0])
	}
	return nil
}

func (s submission) read() (Bot, error) {
	bot, err := readFile(s.path)
	if err != nil {
		return Bot{}, err
	}
	bot.Name, bot.folder = s.name, s.folder
	if s.loose && bot.home() == filepath.Dir(bot.Path) {
		// One student's random.py must not take Python's from the whole class.
		for _, name := range readDir(bot.home()) {
			bot.outranked = append(bot.outranked, stem(name))
		}
	} else {
		bot.outranked = bot.otherBots()
	}
	return bot, nil
}

func scan(dir string) (found []submission, skipped []Skipped, err error) {
	entries, err := os.ReadDir(dir)
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read the folder of bots: %w", err)
	}
	for _, entry := range entries {
		if isClutter(entry.Name()) {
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
	case info.IsDir():
		return inFolder(path)
	}
	return submission{name: stem(name), path: path, loose: true}, checkName(name)
}

func inFolder(folder string) (submission, error) {
	if err := checkPrefix(filepath.Base(folder)); err != nil {
		return submission{}, err
	}
	path, err := botIn(folder)
	// Moodle ends every student's folder with the same long words.
	student, _, _ := strings.Cut(filepath.Base(folder), "_assignsubmission_")
	return submission{name: validName(student), path: path, folder: folder}, err
}
