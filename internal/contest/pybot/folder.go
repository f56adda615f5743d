package pybot

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ErrNotFound is what [Class.Open] returns for a name that [Class.List] does not give.
var ErrNotFound = errors.New("there is no such bot")

// A Class is a folder of hand-ins, or a zip of them. Each is a .py file, a notebook, or a
// student's folder or zip in which one such file defines place_stone. Names that begin with
// a dot or an underscore are passed over. A Class is safe for concurrent use.
type Class struct {
	path     string
	unpacker unpacker
}

// NewClass reads nothing yet. The caller must Close it, once its bots have stopped playing.
func NewClass(path string) *Class { return &Class{path: path} }

// Close removes what was unpacked.
func (c *Class) Close() error { return c.unpacker.close() }

// Skipped is a file or folder that is no bot, but may be a student's work.
type Skipped struct {
	Name string
	Why  error
}

// IsSetAside reports whether the teacher left it out, by its name.
func (s Skipped) IsSetAside() bool { return checkPrefix(s.Name) != nil }

// A submission is a bot that has been found but not yet read.
type submission struct {
	name, path string
	folder     string // the student's own, if there is one
	loose      bool   // it lies in the class's folder, among the others'
	packedIn   string // what to call it, if it came as a notebook or in a zip
}

// List returns the names of the bots, sorted.
func (c *Class) List() (names []string, err error) {
	found, _, err := c.scan()
	for _, s := range found {
		names = append(names, s.name)
	}
	slices.Sort(names)
	return slices.Compact(names), err
}

// Open reads the bot of that name afresh. The name may come from anyone: it is
// only ever compared with those that [Class.List] gives.
func (c *Class) Open(name string) (Bot, error) {
	found, _, err := c.scan()
	if err != nil {
		return Bot{}, err
	}
	i := slices.IndexFunc(found, func(s submission) bool { return s.name == name })
	if i < 0 {
		return Bot{}, fmt.Errorf("%q: %w", name, ErrNotFound)
	}
	return found[i].read()
}

// ReadAll reads every bot, and says what else is there.
func (c *Class) ReadAll() ([]Bot, []Skipped, error) {
	found, skipped, err := c.scan()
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

// ReadAsOne takes the whole path for one student's hand-in, as a tournament would.
func (c *Class) ReadAsOne() (Bot, error) {
	path, err := filepath.Abs(c.path)
	if err != nil {
		return Bot{}, err
	}
	if !isFolder(path) && (!isZip(path) || !exists(path)) {
		return Read(path)
	}
	found, err := c.identify(path)
	if err != nil {
		kind := "archive"
		if isFolder(path) {
			kind = "folder"
		}
		return Bot{}, fmt.Errorf("a tournament would not enter the %s %s: %w", kind, filepath.Base(path), err)
	}
	return found.read()
}

// HasManyStudents tells a class from one student's hand-in, which may hold an old version too.
func (c *Class) HasManyStudents() bool {
	found, _, _ := c.scan()
	bots := len(slices.DeleteFunc(found, func(s submission) bool { return readScript(s.path).claim < binds }))
	if bots != 2 {
		return bots > 2
	}
	_, err := c.ReadAsOne()
	return err != nil
}

// checkName says why a file of this name is not taken for a bot, if it is not.
func checkName(file string) error {
	switch {
	case isPython(file), isNotebook(file), isZip(file), checkPrefix(file) != nil:
		return checkPrefix(file)
	case isPython(stem(file)):
		return fmt.Errorf("its name does not end in .py; take %s off", filepath.Ext(file))
	case slices.Contains([]string{".rar", ".7z", ".tar", ".gz", ".tgz"}, strings.ToLower(filepath.Ext(file))):
		return errors.New("it is an archive, but no zip; unpack it")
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

func (c *Class) scan() ([]submission, []Skipped, error) {
	dir, err := filepath.Abs(c.path)
	if err == nil && isZip(dir) && !isFolder(dir) {
		dir, err = c.unpacker.unpack(dir)
	} else if err == nil {
		_, err = os.ReadDir(dir)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read the folder of bots: %w", err)
	}
	all, skipped := c.scanFolder(dir, "")
	// A teacher who has unpacked or exported a hand-in may have mended it since.
	var found []submission
	for i, s := range all {
		if s.packedIn != "" && (slices.ContainsFunc(all[:i], s.sharesName) ||
			slices.ContainsFunc(all, func(other submission) bool { return other.packedIn == "" && s.sharesName(other) })) {
			skipped = append(skipped, Skipped{s.packedIn, fmt.Errorf("another hand-in is entered as %s", s.name)})
		} else {
			found = append(found, s)
		}
	}
	return found, skipped, nil
}

func (s submission) sharesName(other submission) bool { return strings.EqualFold(s.name, other.name) }

// scanFolder takes a course system's export for the students in it, unless it is within one already.
func (c *Class) scanFolder(dir, export string) (found []submission, skipped []Skipped) {
	scanExport := func(name, students string, err error) {
		if err != nil {
			skipped = append(skipped, Skipped{name, err})
			return
		}
		more, moreSkipped := c.scanFolder(students, name)
		found, skipped = append(found, more...), append(skipped, moreSkipped...)
	}
	loose := looseExport(dir)
	if loose != nil {
		students, err := c.unpacker.regroup(dir, loose)
		scanExport(filepath.Base(dir), students, err)
	}
	for _, name := range readDir(dir) {
		path := filepath.Join(dir, name)
		if slices.Contains(loose, name) {
			continue
		} else if export == "" && checkPrefix(name) == nil && isZip(name) && isCourseExport(path) {
			students, err := c.unpacker.unpack(path)
			scanExport(name, students, err)
		} else if s, err := c.identify(path); err != nil {
			skipped = append(skipped, Skipped{moodleStudent(name), err})
		} else {
			if export != "" {
				s.packedIn = s.name + " in " + export
			}
			found = append(found, s)
		}
	}
	return found, skipped
}

func (c *Class) identify(path string) (submission, error) {
	name := filepath.Base(path)
	switch info, err := os.Stat(path); {
	case err != nil || !info.IsDir() && !info.Mode().IsRegular():
		return submission{}, errors.New("it cannot be read")
	case checkPrefix(name) != nil:
		return submission{}, checkPrefix(name)
	case info.IsDir():
		return c.inFolder(moodleStudent(name), path)
	case isZip(name):
		s, err := c.inZip(stem(name), path)
		s.packedIn = name
		return s, err
	case isNotebook(name):
		return submission{name: stem(name), path: path, loose: true, packedIn: name}, nil
	}
	return submission{name: stem(name), path: path, loose: true}, checkName(name)
}

// inFolder also looks into a zip, where that is what the student handed in.
func (c *Class) inFolder(student, folder string) (submission, error) {
	path, err := botIn(folder)
	zips := slices.DeleteFunc(readDir(folder), func(name string) bool { return !isZip(name) || checkPrefix(name) != nil })
	switch {
	case !errors.Is(err, errNoBot) || len(zips) == 0:
		return submission{name: student, path: path, folder: folder}, err
	case len(zips) > 1:
		return submission{}, fmt.Errorf("it holds both %s and %s; leave one, or begin the others' names with _", zips[0], zips[1])
	}
	s, err := c.inZip(student, filepath.Join(folder, zips[0]))
	if err != nil {
		err = fmt.Errorf("%s: %w", zips[0], err)
	}
	return s, err
}

func (c *Class) inZip(student, archive string) (submission, error) {
	folder, err := c.unpacker.unpack(archive)
	if err != nil {
		return submission{}, err
	}
	path, err := botIn(folder)
	return submission{name: student, path: path, folder: folder}, err
}
