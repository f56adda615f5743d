package main

import (
	"os"
	"slices"
	"testing"
	"testing/fstest"
)

func TestWildcardsMatchAsOnWindows(t *testing.T) {
	t.Chdir(t.TempDir())
	files := fstest.MapFS{"a.sgf": {}, "B.SGF": {}, "[a]vs[b].sgf": {}, "notes.txt": {}, "old.sgf/c.gib": {}}
	if err := os.CopyFS(".", files); err != nil {
		t.Fatal(err)
	}
	for pattern, want := range map[string][]string{
		"*.sgf":         {"B.SGF", "[a]vs[b].sgf", "a.sgf"},
		"?.Sgf":         {"B.SGF", "a.sgf"},
		"[a]*":          {"[a]vs[b].sgf"},
		"old.sgf/*.gib": {"old.sgf/c.gib"},
		"*.ngf":         {"*.ngf"},
		"none/*.sgf":    {"none/*.sgf"},
		"-":             {"-"},
	} {
		if got := expandWildcards(pattern); !slices.Equal(got, want) {
			t.Errorf("%s gives %q, want %q", pattern, got, want)
		}
	}
}
