package pybot

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Former is a bot as the first release knew it, by its file and the modules right
// beside it. Stored journals hold digests of that, so these patterns must not change.
type Former struct {
	// Code is empty if that release would have played another bot, or none.
	Code []string
	// Saved is when the bot's file was last written, and RestSaved when the newest
	// of the Python files outside Code was.
	Saved, RestSaved time.Time
}

var (
	formerDefinition = regexp.MustCompile(`\bdef\s+place_stone\b`)
	formerImport     = regexp.MustCompile(`(?m)^\s*(?:from|import)\s.*`)
	formerIdentifier = regexp.MustCompile(`[\pL\pN_]+`)
)

// Former looks at the bot as the first release did.
func (b Bot) Former() Former {
	path, source := b.Path, decode(b.Source)
	if b.folder != "" {
		if path = formerBotIn(b.folder); path != b.Path {
			if path == "" || !sameBot(newScript(b.Path, b.Source), readScript(path)) {
				return Former{}
			}
			source = textOf(path)
		}
	}
	former, covered := Former{Code: []string{source}, Saved: savedAt(path)}, fileSet{}
	for i := 0; i < len(former.Code); i++ {
		imports := strings.Join(formerImport.FindAllString(former.Code[i], -1), " ")
		for _, name := range formerIdentifier.FindAllString(imports, -1) {
			if module, err := readFile(filepath.Join(filepath.Dir(path), name+".py")); err == nil && !covered[module.Path] {
				former.Code, covered[module.Path] = append(former.Code, decode(module.Source)), true
			}
		}
	}
	for _, file := range append(b.files().sorted(), b.Path) {
		if saved := savedAt(file); isPython(file) && file != path && !covered[file] && saved.After(former.RestSaved) {
			former.RestSaved = saved
		}
	}
	return former
}

func formerBotIn(folder string) string {
	for depth := range maxNesting + 1 {
		files := slices.DeleteFunc(filesAt(folder, depth, isPython), func(path string) bool {
			return !formerDefinition.MatchString(textOf(path))
		})
		if len(files) == 1 {
			return files[0]
		} else if len(files) > 1 {
			break
		}
	}
	return ""
}

func savedAt(path string) time.Time {
	if info, err := os.Stat(path); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

// sameBot reports whether one file only imports the place_stone of another that can play by itself.
func sameBot(importer, definer script) bool {
	return importer.claim < binds && definer.claim == binds && importer.uses(definer) && definer.standsAlone(filepath.Dir(importer.path))
}
