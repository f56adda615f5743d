package pybot

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// What a class's zips may hold together, once unpacked, and what one student's may.
const (
	maxClassFiles   = 100_000
	maxClassBytes   = 2000 << 20
	maxStudentFiles = 5000
	maxStudentBytes = 200 << 20
)

// An unpacker puts zips into a temporary folder, and never touches the teacher's.
type unpacker struct {
	mu    sync.Mutex
	root  string
	done  map[archiveVersion]unpacked
	files int
	bytes uint64
}

type archiveVersion struct {
	path  string
	size  int64
	saved time.Time
}

type unpacked struct {
	folder string
	err    error
}

// unpack returns the folder that holds a zip's files, which is the same until the zip changes.
func (u *unpacker) unpack(archive string) (string, error) {
	info, err := os.Stat(archive)
	if err != nil {
		return "", err
	}
	return u.once(archiveVersion{archive, info.Size(), info.ModTime()}, func(folder string) error { return u.extract(archive, folder) })
}

// regroup returns a folder with a copy of an export's loose files, by student.
func (u *unpacker) regroup(dir string, names []string) (string, error) {
	version := archiveVersion{path: filepath.Join(dir, strings.Join(names, "/"))}
	for _, name := range names {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil {
			if version.size += info.Size(); info.ModTime().After(version.saved) {
				version.saved = info.ModTime()
			}
		}
	}
	return u.once(version, func(folder string) error {
		if err := u.count(len(names), uint64(version.size)); err != nil {
			return err
		}
		return copyInto(folder, byStudent(names), names, func(i int) (io.ReadCloser, error) { return os.Open(filepath.Join(dir, names[i])) })
	})
}

// once has a new folder filled, unless one has been for that version.
func (u *unpacker) once(version archiveVersion, fill func(folder string) error) (_ string, err error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.root == "" {
		if u.root, err = os.MkdirTemp("", "tengen-hand-ins-"); err != nil {
			return "", err
		}
		u.done = map[archiveVersion]unpacked{}
	}
	result, known := u.done[version]
	if !known {
		result.folder = filepath.Join(u.root, fmt.Sprint(len(u.done)))
		if result.err = fill(result.folder); result.err == nil {
			result.folder = withoutWrapping(result.folder)
		}
		u.done[version] = result
	}
	return result.folder, result.err
}

func (u *unpacker) close() error {
	u.mu.Lock()
	defer u.mu.Unlock()
	return os.RemoveAll(u.root)
}

func (u *unpacker) extract(archive, folder string) error {
	reader, err := zip.OpenReader(archive)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return errors.New("it is damaged, or is no zip")
	}
	defer reader.Close()
	files := wantedFiles(&reader.Reader)
	if err := u.admit(files); err != nil {
		return err
	}
	names := namesOf(files)
	places := names
	if isExport(names) {
		places = byStudent(names)
	}
	return copyInto(folder, places, names, func(i int) (io.ReadCloser, error) { return files[i].Open() })
}

// copyInto makes the folder, and copies there each of the named files that has a place.
func copyInto(folder string, places, names []string, open func(i int) (io.ReadCloser, error)) error {
	if err := os.Mkdir(folder, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	for i, place := range places {
		if place == "" {
			continue
		}
		content, err := open(i)
		if err == nil {
			err = errors.Join(copyFile(root, place, content), content.Close())
		}
		if err != nil {
			return fmt.Errorf("%s in it cannot be unpacked: %w", names[i], err)
		}
	}
	return nil
}

// admit goes by the sizes that the zip states. The reader fails a file that is longer.
func (u *unpacker) admit(files []*zip.File) error {
	const encrypted = 1
	var size uint64
	for _, file := range files {
		switch {
		case !filepath.IsLocal(nameOf(file)):
			return fmt.Errorf("it holds %s, which would lie outside its folder", nameOf(file))
		case file.Flags&encrypted != 0:
			return errors.New("it has a password")
		}
		size += min(file.UncompressedSize64, maxClassBytes+1)
	}
	if !isExport(namesOf(files)) && (len(files) > maxStudentFiles || size > maxStudentBytes) {
		return fmt.Errorf("it unpacks to more than %d files or %d MB", maxStudentFiles, maxStudentBytes>>20)
	}
	return u.count(len(files), size)
}

func (u *unpacker) count(files int, size uint64) error {
	if u.files+files > maxClassFiles || u.bytes+size > maxClassBytes {
		return fmt.Errorf("with it, the class's zips unpack to more than %d files or %d MB", maxClassFiles, maxClassBytes>>20)
	}
	u.files, u.bytes = u.files+files, u.bytes+size
	return nil
}

func copyFile(root *os.Root, name string, content io.Reader) error {
	if err := root.MkdirAll(path.Dir(name), 0o700); err != nil {
		return err
	}
	copied, err := root.Create(name)
	if err != nil {
		return err
	}
	_, err = io.Copy(copied, content)
	return errors.Join(err, copied.Close())
}

// wantedFiles leaves out links, clutter, and the packages of a virtual environment.
func wantedFiles(archive *zip.Reader) []*zip.File {
	return slices.DeleteFunc(slices.Clone(archive.File), func(file *zip.File) bool {
		name := nameOf(file)
		return !file.Mode().IsRegular() || strings.HasSuffix(file.Name, `\`) ||
			filepath.IsLocal(name) && slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
				return isClutter(part) || part == "site-packages"
			})
	})
}

// nameOf reads a name in the zip format's two charsets, and with Windows's slashes too.
func nameOf(file *zip.File) string {
	name := file.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name)
	}
	return path.Clean(strings.ReplaceAll(name, `\`, "/"))
}

func namesOf(files []*zip.File) []string {
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = nameOf(file)
	}
	return names
}

// withoutWrapping goes into the one folder that zipping a folder puts around its contents.
func withoutWrapping(folder string) string {
	if names := readDir(folder); len(names) == 1 && !strings.Contains(names[0], moodleMark) && isFolder(filepath.Join(folder, names[0])) {
		return filepath.Join(folder, names[0])
	}
	return folder
}
