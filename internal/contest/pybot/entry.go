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

// A claim is how surely a file is the bot, rather than a part or a user of it.
type claim int

const (
	noClaim  claim = iota
	mayBind        // only running it would tell: a method, or globals()["place_stone"]
	drives         // a test or a game, which has place_stone in order to call it
	passesOn       // from engine import place_stone
	binds          // def place_stone, or place_stone = choose
)

var (
	defined  = regexp.MustCompile(`^def +place_stone\b`)
	assigned = regexp.MustCompile(`(?:^|[:=])[\pL\pN_ ,]*(?:^|[ ,:=(])place_stone\b[\pL\pN_ ,)]*(?::[^=]+)?=(?:[^=]|$)|\bas +place_stone\b`)
	aliased  = regexp.MustCompile(`^place_stone *= *[\pL\pN_.]+\.place_stone$`)
	hinted   = regexp.MustCompile(`\b(?:def|global)\s+place_stone\b|["']place_stone["']`)
	testName = regexp.MustCompile(`(?i)^tests?(?:_.*)?\.py$|_tests?\.py$`)
)

// A script is a Python file that may be a bot.
type script struct {
	path string
	outline
	claim   claim
	defines bool // with def
}

func readScript(path string) script {
	bot, _ := readFile(path)
	return newScript(path, bot.Source)
}

func newScript(path string, source []byte) script {
	s := script{path: path, outline: outlineOf(source)}
	var assigns, imports, handles bool
	for _, line := range s.statements {
		switch atTop := !line.nested && !line.guarded; {
		case !strings.Contains(line.text, "place_stone"):
		case atTop && defined.MatchString(line.text):
			s.defines = true
		case atTop && aliased.MatchString(line.text):
			imports = true
		case atTop && assigned.MatchString(line.text):
			assigns = true
		case !importStatement.MatchString(line.text):
			handles = true
		}
	}
	imports = imports || slices.ContainsFunc(s.imports, s.brings)
	switch isTest := testName.MatchString(filepath.Base(path)); {
	case s.defines, assigns && !isTest:
		s.claim = binds
	case imports && !handles && !isTest:
		s.claim = passesOn
	case imports, assigns:
		s.claim = drives
	case hinted.MatchString(decode(source)):
		s.claim = mayBind
	}
	return s
}

// brings reports whether an import may give the file its place_stone.
func (s script) brings(i importation) bool {
	if !slices.Contains(i.names, "*") {
		return slices.Contains(i.names, "place_stone")
	}
	reached := fileSet{}
	reached.addModule(filepath.Dir(s.path), i.top())
	return slices.ContainsFunc(reached.sorted(), func(path string) bool {
		return isPython(path) && strings.Contains(textOf(path), "place_stone")
	})
}

// uses reports whether the file imports another, beside it or in a package there.
func (s script) uses(other script) bool {
	reached := fileSet{}
	reached.addImports(filepath.Dir(s.path), s.outline)
	return s.path != other.path && reached[other.path]
}

// standsAlone reports whether the file can run as a script. A package's module
// cannot: its imports are relative, or start from a folder nearer to the top.
func (s script) standsAlone(top string) bool {
	if slices.ContainsFunc(s.statements, func(line statement) bool { return strings.Contains(line.text, "sys.path") }) {
		return true
	}
	return !slices.ContainsFunc(s.imports, func(i importation) bool {
		own := filepath.Dir(s.path)
		for dir := own; len(dir) >= len(top) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			if module := filepath.Join(dir, i.top()); i.top() == "" || exists(module) || exists(module+".py") {
				return i.top() == "" || dir != own
			}
		}
		return false
	})
}

// filesAt lists the files of a kind that lie so many folders deep, without those set aside by a _.
func filesAt(folder string, depth int, isOfKind func(path string) bool) (files []string) {
	all, _ := fs.Glob(os.DirFS(folder), strings.Repeat("[^._]*/", depth)+"[^._]*")
	for _, file := range all {
		if isOfKind(file) {
			files = append(files, filepath.Join(folder, file))
		}
	}
	return files
}

var errNoBot = errors.New("no .py file or notebook in it defines place_stone")

// botIn finds the bot's file in a student's folder. A script comes before a notebook, from which it may have been exported.
func botIn(folder string) (string, error) {
	path, err := botAmong(folder, isPython)
	if errors.Is(err, errNoBot) {
		path, err = botAmong(folder, isNotebook)
	}
	if errors.Is(err, errNoBot) {
		err = fmt.Errorf("%w (%s)", err, whatIsIn(folder))
	}
	return path, err
}

// whatIsIn helps to see why a folder has no bot.
func whatIsIn(folder string) string {
	const most = 3
	names := readDir(folder)
	switch {
	case len(names) == 0:
		return "it is empty"
	case len(names) > most:
		names = append(names[:most], "…")
	case len(names) == 1 && !isFolder(filepath.Join(folder, names[0])):
		file, _ := readFile(filepath.Join(folder, names[0]))
		why := checkName(names[0])
		if why == nil && !isZip(names[0]) {
			why = file.unreadable
		}
		if why != nil {
			return fmt.Sprintf("%s: %v", names[0], why)
		}
	}
	return "it holds " + strings.Join(names, ", ")
}

// botAmong takes the file nearest to the top, so an old version in a folder of its own does no harm.
func botAmong(folder string, isOfKind func(path string) bool) (string, error) {
	var levels [maxNesting + 1][]script
	refusal := errNoBot
	for _, least := range []claim{passesOn, mayBind} {
		for depth := range levels {
			if levels[depth] == nil {
				for _, path := range filesAt(folder, depth, isOfKind) {
					levels[depth] = append(levels[depth], readScript(path))
				}
			}
			best := strongest(slices.DeleteFunc(slices.Clone(levels[depth]), func(s script) bool {
				return s.claim < least || least == passesOn && !s.standsAlone(folder)
			}))
			// A file that was uploaded twice is one bot.
			best = slices.CompactFunc(best, func(a, b script) bool {
				return filepath.Dir(a.path) == filepath.Dir(b.path) && textOf(a.path) == textOf(b.path)
			})
			if len(best) == 1 {
				return best[0].path, nil
			} else if len(best) > 1 {
				refusal = fmt.Errorf("both %s and %s in it define place_stone; leave one, or begin the others' names with _",
					within(folder, best[0].path), within(folder, best[1].path))
				if best[0].claim == binds || least == mayBind {
					return "", refusal
				}
			}
		}
	}
	return "", refusal
}

// strongest keeps the scripts with the best claim. Among equals, one that builds
// on another comes first, and then one with a def.
func strongest(scripts []script) []script {
	for _, beats := range []func(a, b script) bool{
		func(a, b script) bool { return a.claim > b.claim },
		func(a, b script) bool { return a.buildsOn(b) && !b.buildsOn(a) },
		func(a, b script) bool { return a.defines && !b.defines },
	} {
		scripts = slices.DeleteFunc(slices.Clone(scripts), func(s script) bool {
			return slices.ContainsFunc(scripts, func(other script) bool { return beats(other, s) })
		})
	}
	return scripts
}

// buildsOn reports whether the file takes the place_stone of one beside it. A
// bare "import random" does not, though a classmate's bot be called random.py.
func (s script) buildsOn(other script) bool {
	name := stem(filepath.Base(other.path))
	return (slices.ContainsFunc(s.statements, func(line statement) bool {
		return !line.guarded && strings.Contains(line.text, name+".place_stone")
	}) || slices.ContainsFunc(s.imports, func(i importation) bool {
		return i.module == name && (slices.Contains(i.names, "place_stone") || s.claim != binds && s.brings(i))
	})) && s.uses(other)
}
