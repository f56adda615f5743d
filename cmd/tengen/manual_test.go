package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	repository = os.DirFS("../..")

	fencedCode  = regexp.MustCompile("(?ms)^```.*?^```")
	linkTarget  = regexp.MustCompile(`(?:\]\(|src=")([^)"]+)`)
	headingLine = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
	// A path with capitals in it, such as text/CODE, is a pattern and is not matched.
	sourcePath = regexp.MustCompile("(?:`|\\./)((?:internal|cmd|tools|train|web)/[a-z0-9_./-]+)[` \n]")
	pagePath   = regexp.MustCompile(`\bdocs/[a-z/-]+\.(?:md|yaml)`)
)

// repositoryFiles returns the text of the files below a folder that have one of the extensions.
func repositoryFiles(t *testing.T, folder string, extensions ...string) map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(repository, folder, func(name string, entry fs.DirEntry, err error) error {
		if path.Base(name) == "node_modules" {
			return fs.SkipDir
		}
		if err == nil && entry.Type().IsRegular() && slices.Contains(extensions, path.Ext(name)) {
			var text []byte
			text, err = fs.ReadFile(repository, name)
			files[name] = string(text)
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("no files in %s: %v", folder, err)
	}
	return files
}

func checkExists(t *testing.T, from, name string) {
	t.Helper()
	if _, err := fs.Stat(repository, path.Clean(name)); err != nil {
		t.Errorf("%s refers to %s, which does not exist", from, name)
	}
}

// anchorsOf returns the anchors that GitHub gives to a page's headings.
func anchorsOf(page string) (anchors []string) {
	for _, match := range headingLine.FindAllStringSubmatch(fencedCode.ReplaceAllString(page, ""), -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return anchors
}

func TestManualsLinksResolve(t *testing.T) {
	pages := repositoryFiles(t, "docs", ".md")
	pages["README.md"] = repositoryFiles(t, "README.md", ".md")["README.md"]
	linked := map[string]bool{"README.md": true}
	for name, text := range pages {
		for _, match := range linkTarget.FindAllStringSubmatch(fencedCode.ReplaceAllString(text, ""), -1) {
			if strings.Contains(match[1], "://") {
				continue
			}
			file, anchor, hasAnchor := strings.Cut(match[1], "#")
			target := name
			if file != "" {
				target = path.Join(path.Dir(name), file)
				linked[target] = true
			}
			checkExists(t, name, target)
			if hasAnchor && !slices.Contains(anchorsOf(pages[target]), anchor) {
				t.Errorf("%s links to #%s, but %s has no such heading", name, anchor, target)
			}
		}
		for _, match := range sourcePath.FindAllStringSubmatch(text, -1) {
			checkExists(t, name, match[1])
		}
	}
	for name := range pages {
		if !linked[name] {
			t.Errorf("no other page links to %s", name)
		}
	}
}

func TestManualsPagesNamedInCodeExist(t *testing.T) {
	for _, folder := range []string{"board", "game", "sgf", "cmd", "internal", "tools", "train", "web/src"} {
		for name, text := range repositoryFiles(t, folder, "", ".go", ".py", ".ts", ".tsx", ".txt") {
			for _, page := range pagePath.FindAllString(text, -1) {
				checkExists(t, name, page)
			}
		}
	}
}
