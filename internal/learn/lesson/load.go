package lesson

import (
	"bytes"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const courseFile = "course.yaml"

// An id is part of an address.
var idPattern = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// Load reads course.yaml, and for each lesson in it positions/ID.yaml and
// every text/LANGUAGE/ID.yaml. An error begins with the file and line at fault.
func Load(files fs.FS) (Course, error) {
	course, err := open(files)
	for _, l := range course {
		for _, t := range l.translations {
			if err := l.checkWords(files, t); err != nil {
				return nil, err
			}
		}
	}
	return course, err
}

// open is Load without reading the texts.
func open(files fs.FS) (Course, error) {
	var ids struct{ Basics, Next []string }
	var nodes map[string][]yaml.Node
	if err := decode(files, courseFile, &ids, &nodes); err != nil {
		return nil, err
	}
	var course Course
	for _, section := range []string{"basics", "next"} {
		for _, node := range nodes[section] {
			l := &Lesson{ID: node.Value, Section: section}
			if err := checkID(l.ID, course.Lesson(l.ID) != nil); err != nil {
				return nil, faultAt(courseFile, node.Line, err)
			}
			if err := l.loadPositions(files, "positions/"+l.ID+".yaml"); err != nil {
				return nil, err
			}
			if err := l.findTranslations(files); err != nil {
				return nil, err
			}
			course = append(course, l)
		}
	}
	return course, nil
}

func (l *Lesson) loadPositions(files fs.FS, file string) error {
	var plans []plan
	var nodes []map[string]yaml.Node
	if err := decode(files, file, &plans, &nodes); err != nil {
		return err
	}
	for i, p := range plans {
		at := fields{file, nodes[i]}
		if err := checkID(p.ID, slices.ContainsFunc(plans[:i], func(q plan) bool { return q.ID == p.ID })); err != nil {
			return at.fault("id", err)
		}
		step, err := newStep(p, at)
		if err != nil {
			return err
		}
		l.Steps = append(l.Steps, step)
	}
	if len(l.Steps) == 0 {
		return fmt.Errorf("%s:1: a lesson needs a step", file)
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

// decode reads a file into each target in turn: values, and nodes that know their lines.
func decode(files fs.FS, file string, targets ...any) error {
	data, err := fs.ReadFile(files, file)
	if err != nil {
		return err
	}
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
