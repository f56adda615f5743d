package main

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// fileList is an argument that takes many files.
type fileList []string

// AfterApply expands wildcards on Windows, whose shells leave that to the program.
func (files *fileList) AfterApply() error { //nolint:unparam // kong sets the signature
	if runtime.GOOS == "windows" {
		var paths []string
		for _, pattern := range *files {
			paths = append(paths, expandWildcards(pattern)...)
		}
		*files = paths
	}
	return nil
}

// expandWildcards matches as Windows does: * and ? in the last name alone, in
// either case. Brackets, which Go servers put around players' names, are plain.
// A pattern that matches no file is returned, for its reader to report.
func expandWildcards(pattern string) []string {
	dir, name := filepath.Split(pattern)
	if !strings.ContainsAny(name, "*?") {
		return []string{pattern}
	}
	name = strings.ReplaceAll(strings.ToLower(name), "[", "[[]")
	entries, _ := os.ReadDir(cmp.Or(dir, "."))
	var paths []string
	for _, entry := range entries {
		if matches, _ := filepath.Match(name, strings.ToLower(entry.Name())); matches && !entry.IsDir() {
			paths = append(paths, dir+entry.Name())
		}
	}
	if len(paths) == 0 {
		return []string{pattern}
	}
	return paths
}
