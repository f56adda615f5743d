package pybot

import (
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// maxFolderDepth ends a walk that a link has led in a circle.
const maxFolderDepth = 12

// Fingerprint returns a function whose result changes with any edit to the bot's
// files: all in a student's folder, and what its code imports or names from
// beside it. The code is taken as it is now. Other files, which the bot itself
// may write, are taken as they are at each call.
func (b Bot) Fingerprint() func() []string {
	code := append(b.digests(true), fmt.Sprintf("%x", sha256.Sum256(b.Source)))
	return func() []string { return slices.Concat(code, b.digests(false)) }
}

// digests has a line for each of the bot's Python files, or for each of its other files.
func (b Bot) digests(python bool) (lines []string) {
	for _, path := range b.files().sorted() {
		if isPython(path) == python {
			lines = append(lines, within(b.home(), path)+" "+digestFile(path))
		}
	}
	return lines
}

func digestFile(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return "unreadable"
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return "unreadable"
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// files are those that may decide how the bot plays, apart from its own.
func (b Bot) files() fileSet {
	files, own := fileSet{}, outlineOf(b.Source)
	for _, dir := range slices.Compact([]string{b.home(), filepath.Dir(b.Path)}) {
		files.addImports(dir, own)
	}
	if b.folder != "" {
		files.addFolder(b.folder, maxFolderDepth)
		// It can reach the class's shared modules by adding to sys.path.
		for _, path := range append(files.sorted(), b.Path) {
			if isPython(path) {
				files.addShared(filepath.Dir(b.folder), outlineOf([]byte(textOf(path))))
			}
		}
	}
	delete(files, b.Path)
	return files
}

// A fileSet holds the paths of regular files.
type fileSet map[string]bool

func (f fileSet) sorted() []string { return slices.Sorted(maps.Keys(f)) }

// addImports adds what some code imports from dir, or names there in a string, directly or not.
func (f fileSet) addImports(dir string, code outline) {
	for _, i := range code.imports {
		f.addModule(dir, i.top())
	}
	entries := map[string]bool{}
	for _, entry := range readDir(dir) {
		entries[entry] = true
	}
	for _, text := range code.literals {
		text = strings.TrimPrefix(strings.TrimPrefix(strings.ReplaceAll(text, `\`, "/"), "./"), "/")
		name, _, _ := strings.Cut(text, "/")
		// A plain word is more likely a classmate's name than a path to their work.
		if entries[name] && (strings.ContainsAny(text, "./") || name[0] == '_') {
			f.add(dir, filepath.Join(dir, name))
		}
		if module, _, _ := strings.Cut(text, "."); strings.HasPrefix(module, "_") && (entries[module] || entries[module+".py"]) {
			f.addModule(dir, module) // as in importlib.import_module("_rules")
		}
	}
}

func (f fileSet) addShared(class string, code outline) {
	for _, i := range code.imports {
		if strings.HasPrefix(i.module, "_") {
			f.addModule(class, i.top())
		}
	}
}

func (f fileSet) addModule(dir, name string) {
	if name != "" {
		f.add(dir, filepath.Join(dir, name+".py"))
		f.add(dir, filepath.Join(dir, name))
	}
}

// add adds a file or a whole package, and what that imports from dir in turn.
func (f fileSet) add(dir, path string) {
	found := fileSet{}
	found.addFolder(path, maxFolderDepth)
	for path := range found {
		if known := f[path]; !known {
			f[path] = true
			if isPython(path) {
				f.addImports(dir, outlineOf([]byte(textOf(path))))
			}
		}
	}
}

// addFolder adds a file, or those in a folder. It follows links, as Python does,
// and leaves out what tools keep there: virtual environments, caches, results.
func (f fileSet) addFolder(path string, depth int) {
	switch info, err := os.Stat(path); {
	case err != nil:
	case info.Mode().IsRegular():
		f[path] = true
	case info.IsDir() && depth > 0 && !exists(filepath.Join(path, "pyvenv.cfg")) && !isResults(path):
		for _, name := range readDir(path) {
			f.addFolder(filepath.Join(path, name), depth-1)
		}
	}
}

func isResults(dir string) bool {
	return exists(filepath.Join(dir, "journal.jsonl")) && exists(filepath.Join(dir, "games"))
}

// readDir lists a folder without its clutter.
func readDir(dir string) (names []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !isClutter(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// isClutter reports whether a name is hidden, or is what Python or an archive from a Mac leaves behind.
func isClutter(name string) bool {
	return name[0] == '.' || name == "__pycache__" || name == "__MACOSX"
}

func isPython(path string) bool { return strings.EqualFold(filepath.Ext(path), ".py") }

func isNotebook(path string) bool { return strings.EqualFold(filepath.Ext(path), ".ipynb") }

func isZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// textOf returns nothing for a file that cannot be read.
func textOf(path string) string {
	bot, _ := readFile(path)
	return decode(bot.Source)
}

// within names a path from a folder, in the same way on every system.
func within(folder, path string) string {
	if relative, err := filepath.Rel(folder, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}
