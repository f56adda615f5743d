package pybot

import (
	"archive/zip"
	"regexp"
	"slices"
	"strings"
)

// moodleMark follows the student's name and number in Moodle's names of folders and files.
const moodleMark = "_assignsubmission_"

// The names that course systems give to students' files in an export.
var (
	// Mia Chen_48213_assignsubmission_file/bot.py, or the same with _ for the /
	moodleName = regexp.MustCompile(`^([^/]+)` + moodleMark + `[a-z]*[_/](.+)$`)
	// Homework_mchen_attempt_2025-03-01-09-30-00_bot.py, and a receipt that ends in 00.txt
	blackboardName = regexp.MustCompile(`^[^/]*_([^_/]+)_attempt_(\d{4}(?:-\d\d){5})(?:_([^/]+)|\.txt)$`)
	// chenmia_LATE_48213_7700123_bot.py
	canvasName = regexp.MustCompile(`^([^_/]+)(?:_(?i:late))?(_\d{3,})_\d{4,}_([^/]+)$`)
)

func moodleStudent(folder string) string {
	student, _, _ := strings.Cut(folder, moodleMark)
	return validName(student)
}

// A courseFile is a file's name in an export, taken apart.
type courseFile struct{ student, attempt, name string }

func parseCourseFile(name string) (courseFile, bool) {
	if match := moodleName.FindStringSubmatch(name); match != nil {
		return courseFile{student: match[1], name: match[2]}, true
	}
	if match := blackboardName.FindStringSubmatch(name); match != nil {
		return courseFile{match[1], match[2], match[3]}, true
	}
	if match := canvasName.FindStringSubmatch(name); match != nil {
		return courseFile{student: match[1] + match[2], name: match[3]}, true
	}
	return courseFile{}, false
}

// isExport reports whether a zip with these names comes from a course system: most are in its form.
func isExport(names []string) bool {
	others := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		_, ok := parseCourseFile(name)
		return ok
	})
	return 2*len(others) < len(names)
}

func isCourseExport(archive string) bool {
	reader, _ := zip.OpenReader(archive) // an unsafe name comes with a reader, and is refused later
	if reader == nil {
		return false
	}
	defer reader.Close()
	return isExport(namesOf(wantedFiles(&reader.Reader)))
}

// byStudent moves an export's files into a folder for each student, under their own names, so
// that they can import each other. Receipts and earlier attempts become "".
func byStudent(names []string) []string {
	latest := map[string]string{}
	for _, name := range names {
		file, _ := parseCourseFile(name)
		latest[file.student] = max(latest[file.student], file.attempt)
	}
	moved := make([]string, len(names))
	for i, name := range names {
		switch file, ok := parseCourseFile(name); {
		case !ok:
			moved[i] = name
		case file.name != "" && file.attempt == latest[file.student]:
			moved[i] = file.student + moodleMark + "/" + file.name
		}
	}
	return moved
}
