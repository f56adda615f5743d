package lesson

import (
	"bytes"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"tengen/board"
)

const courseFile = "course.yaml"

// An id is part of an address.
var idPattern = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// Load reads course.yaml, and for each lesson in it positions/ID.yaml and
// every text/LANGUAGE/ID.yaml. An error begins with the file and line at fault.
func Load(files fs.FS) (Course, error) {
	course, err := open(files)
	for i, l := range course {
		if err := l.checkSteps(course[:i]); err != nil {
			return nil, err
		}
		for _, t := range l.translations {
			if err := l.checkWords(files, t); err != nil {
				return nil, err
			}
		}
	}
	return course, err
}

// open is Load without parsing the lessons.
func open(files fs.FS) (Course, error) {
	var stages []struct {
		Stage   `yaml:",inline"`
		Lessons []yaml.Node
	}
	if err := decode(files, courseFile, &stages); err != nil {
		return nil, err
	}
	languages, err := findLanguages(files)
	if err != nil {
		return nil, err
	}
	var course Course
	for _, stage := range stages {
		for _, node := range stage.Lessons {
			l := &Lesson{ID: node.Value, Stage: stage.Stage}
			if err := checkID(l.ID, course.Lesson(l.ID) != nil); err != nil {
				return nil, faultAt(courseFile, node.Line, err)
			}
			if err := l.findPositions(files); err != nil {
				return nil, err
			}
			l.findTranslations(files, languages)
			course = append(course, l)
		}
	}
	return course, nil
}

func (l *Lesson) findPositions(files fs.FS) error {
	file := "positions/" + l.ID + ".yaml"
	data, err := fs.ReadFile(files, file)
	var cover []byte
	l.Headings, cover = skim(data)
	l.steps = sync.OnceValues(func() ([]*Step, error) {
		steps, err := parseSteps(file, data)
		findings := findingsReader(files, l.ID)
		for _, s := range steps {
			s.findings = findings
		}
		return steps, err
	})
	l.cover = sync.OnceValues(func() (*board.Board, error) { return skimBoard(cover) })
	return err
}

func parseSteps(file string, data []byte) (steps []*Step, err error) {
	var plans []plan
	var nodes []map[string]yaml.Node
	if err := parse(file, data, &plans, &nodes); err != nil {
		return nil, err
	}
	for i, p := range plans {
		at := fields{file, nodes[i]}
		if err := checkID(p.ID, slices.ContainsFunc(plans[:i], func(q plan) bool { return q.ID == p.ID })); err != nil {
			return nil, at.fault("id", err)
		}
		step, err := newStep(p, at)
		if err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	if len(steps) == 0 {
		return nil, fmt.Errorf("%s:1: a lesson needs a step", file)
	}
	return steps, nil
}

// checkSteps holds the steps to their headings and cover, and a test's to the lessons before it.
func (l *Lesson) checkSteps(earlier Course) error {
	steps, err := l.steps()
	for i, s := range steps {
		switch asks := l.IsTest() && s.Input() != StartGame; {
		case i >= len(l.Headings) || s.Heading() != l.Headings[i]:
			return fmt.Errorf(`%s: begin a step with "- id: ", and write each field on a line of its own, two spaces in`, s.source)
		case asks && earlier.Lesson(s.From) == nil:
			return fmt.Errorf(`%s: a step of a test needs "from", with the id of an earlier lesson`, s.source)
		case !asks && s.From != "":
			return fmt.Errorf(`%s: only the tasks of a test have a use for "from"`, s.source)
		}
	}
	if err != nil {
		return err
	}
	s := steps[max(0, slices.IndexFunc(steps, func(s *Step) bool { return s.Cover }))]
	if cover, err := l.cover(); err != nil || *cover != *s.start.Board() {
		return fmt.Errorf(`%s: write the cover's diagram under "board: |", four spaces in, and its history in brackets`, s.source)
	}
	return nil
}

func checkID(id string, taken bool) error {
	switch {
	case !idPattern.MatchString(id):
		return fmt.Errorf("the id %q must be small letters and digits, joined by hyphens", id)
	case taken:
		return fmt.Errorf("the id %q is used twice", id)
	}
	return nil
}

// The YAML library tells the line only in the words of its errors.
var yamlLine = regexp.MustCompile(`line (\d+): (.*)`)

func decode(files fs.FS, file string, targets ...any) error {
	data, err := fs.ReadFile(files, file)
	if err != nil {
		return err
	}
	return parse(file, data, targets...)
}

// parse reads a file's data into each target in turn: values, and nodes that know their lines.
func parse(file string, data []byte, targets ...any) error {
	for _, target := range targets {
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		if err := decoder.Decode(target); err != nil {
			return yamlFault(file, err)
		}
	}
	return nil
}

func yamlFault(file string, err error) error {
	if found := yamlLine.FindStringSubmatch(err.Error()); found != nil {
		reason, _, _ := strings.Cut(found[2], " in type ")
		return fmt.Errorf("%s:%s: %s", file, found[1], reason)
	}
	return faultAt(file, 1, err)
}

func faultAt(file string, line int, err error) error {
	return fmt.Errorf("%s:%d: %w", file, line, err)
}

// fields knows where each field of a step stands in its file.
type fields struct {
	file  string
	nodes map[string]yaml.Node
}

// line returns the line of a field or, if there is none, the step's first.
func (f fields) line(name string) int {
	if node, found := f.nodes[name]; found {
		return node.Line
	}
	first := 0
	for _, node := range f.nodes {
		if first == 0 || node.Line < first {
			first = node.Line
		}
	}
	return max(first, 1)
}

func (f fields) fault(name string, err error) error { return faultAt(f.file, f.line(name), err) }
