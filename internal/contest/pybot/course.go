package pybot

import (
	"archive/zip"
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// moodleMark follows the student's name and number in Moodle's names of folders and files.
const moodleMark = "_assignsubmission_"

// receipt is hidden, and only keeps the folder of a student who handed in no file.
const receipt = ".receipt"

// The names that course systems give to students' files in an export.
var (
	// Mia Chen_48213_assignsubmission_file/bot.py, or the same with _ for the /
	moodleName = regexp.MustCompile(`^([^/]+)` + moodleMark + `[a-z]*[_/](.+)$`)
	// Homework_mchen_attempt_2025-03-01-09-30-00_bot.py, and a receipt that ends in 00.txt
	blackboardName = regexp.MustCompile(`^[^/]*_([^_/]+)_attempt_(\d{4}(?:-\d\d){5})(?:_([^/]+)|\.txt)$`)
	// chenmia_LATE_48213_7700123_bot.py, or bot-1.py if a file of that name was handed in before
	canvasName = regexp.MustCompile(`^([^_/]+)(?:_(?i:late))?(_\d{3,})_\d{4,}_(([^/]+?)(?:-\d{1,2})?(\.\w+)?)$`)
)

func moodleStudent(folder string) string {
	student, _, _ := strings.Cut(folder, moodleMark)
	return validName(student)
}

// A courseFile is a file's name in an export, taken apart.
type courseFile struct {
	student, attempt, name string
	// original is the student's name for a file that the system may have numbered.
	original string
}

func parseCourseFile(name string) (courseFile, bool) {
	if match := moodleName.FindStringSubmatch(name); match != nil {
		return courseFile{student: match[1], name: match[2]}, true
	}
	if match := blackboardName.FindStringSubmatch(name); match != nil {
		return courseFile{student: match[1], attempt: match[2], name: cmp.Or(match[3], receipt)}, true
	}
	if match := canvasName.FindStringSubmatch(name); match != nil {
		return courseFile{student: match[1] + match[2], name: match[3], original: match[4] + match[5]}, true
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

// looseExport returns the files of an export that has been unpacked into dir, as some browsers do unasked.
func looseExport(dir string) (files []string) {
	names := slices.DeleteFunc(readDir(dir), func(name string) bool { return isFolder(filepath.Join(dir, name)) })
	students := map[string]bool{}
	for _, name := range names {
		if file, ok := parseCourseFile(name); ok && checkPrefix(name) == nil {
			files, students[file.student] = append(files, name), true
		}
	}
	if len(students) < 2 || !isExport(names) {
		return nil
	}
	return files
}

// byStudent moves an export's files into a folder for each student, under their own names, so
// that they can import each other. Earlier attempts become "".
func byStudent(names []string) []string {
	latest, originals := map[string]string{}, map[[2]string]int{}
	for _, name := range names {
		file, _ := parseCourseFile(name)
		latest[file.student] = max(latest[file.student], file.attempt)
		originals[[2]string{file.student, file.original}]++
	}
	moved := make([]string, len(names))
	for i, name := range names {
		switch file, ok := parseCourseFile(name); {
		case !ok:
			moved[i] = name
		case file.original != "" && originals[[2]string{file.student, file.original}] == 1:
			moved[i] = file.student + moodleMark + "/" + file.original
		case file.attempt == latest[file.student]:
			moved[i] = file.student + moodleMark + "/" + file.name
		}
	}
	return moved
}
