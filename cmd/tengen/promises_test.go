package main

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

var addSurface = flag.Bool("add-surface", false, "add all that the program now offers to "+releasedFile)

const (
	releasedFile   = "testdata/released.txt"
	releasedHeader = `# What releases have offered, and so every later one must. An indented line holds
# the parts of each subject above it. Take nothing away. At a release, add to it by
#   go test ./cmd/tengen -run Promises -add-surface
`
	partSeparator = "; "
)

// A surface is what other programs can rely on: subjects, such as a type or a
// route, each with its parts, such as fields.
type surface map[string][]string

// TestPromises fails if anything that a release offered has gone.
func TestPromises(t *testing.T) {
	present := surface{}
	present.addPackages(t, "board", "game", "sgf")
	present.addCommandLine(t)
	present.addGTP(t)
	present.addAnalysis(t)
	present.addJSONOutputs(t)
	present.addRoutes(t, "../../docs/openapi.yaml")

	text, err := os.ReadFile(releasedFile)
	if err != nil {
		t.Fatal(err)
	}
	released := parseSurface(string(text))
	for _, gone := range released.missingFrom(present) {
		t.Errorf("released, and now gone: %s", gone)
	}
	if *addSurface && !t.Failed() {
		if err := os.WriteFile(releasedFile, []byte(releasedHeader+present.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if len(released) == 0 {
		t.Errorf("%s promises nothing", releasedFile)
	}
}

func TestSurfaceMayGrowButNotShrink(t *testing.T) {
	released := parseSurface(surface{"kept": {"a", "b"}, "twin": {"a", "b"}, "dropped": {"c"}}.String())
	present := surface{"kept": {"a", "b", "new"}, "twin": {"a"}, "new": {"c"}}
	if got, want := released.missingFrom(present), []string{"dropped: c", "twin: b"}; !slices.Equal(got, want) {
		t.Errorf("missing %q, want %q", got, want)
	}
}

func (s surface) add(subject string, parts ...string) {
	s[subject] = append(s[subject], parts...)
}

func (s surface) missingFrom(present surface) (missing []string) {
	for _, subject := range slices.Sorted(maps.Keys(s)) {
		gone := slices.DeleteFunc(slices.Clone(s[subject]), func(part string) bool { return slices.Contains(present[subject], part) })
		if len(gone) > 0 {
			missing = append(missing, subject+": "+strings.Join(gone, partSeparator))
		}
	}
	return missing
}

// String lists the subjects in order, but those with the same parts together, to say them once.
func (s surface) String() string {
	var lines []string
	subjects := map[string]string{}
	for _, subject := range slices.Sorted(maps.Keys(s)) {
		line := strings.Join(slices.Compact(slices.Sorted(slices.Values(s[subject]))), partSeparator)
		if subjects[line] == "" {
			lines = append(lines, line)
		}
		subjects[line] += subject + "\n"
	}
	var text strings.Builder
	for _, line := range lines {
		fmt.Fprintf(&text, "%s\t%s\n", subjects[line], line)
	}
	return text.String()
}

func parseSurface(text string) surface {
	s := surface{}
	var subjects []string
	for line := range strings.Lines(text) {
		switch content := strings.TrimSpace(line); {
		case content == "" || line[0] == '#':
		case line[0] == '\t':
			for _, subject := range subjects {
				s.add(subject, strings.Split(content, partSeparator)...)
			}
			subjects = nil
		default:
			subjects = append(subjects, content)
		}
	}
	return s
}
