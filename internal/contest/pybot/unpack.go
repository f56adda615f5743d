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
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.root == "" {
		if u.root, err = os.MkdirTemp("", "tengen-hand-ins-"); err != nil {
			return "", err
		}
		u.done = map[archiveVersion]unpacked{}
	}
	version := archiveVersion{archive, info.Size(), info.ModTime()}
	result, known := u.done[version]
	if !known {
		result.folder = filepath.Join(u.root, fmt.Sprint(len(u.done)))
		if result.err = u.extract(archive, result.folder); result.err == nil {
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
	if err := os.Mkdir(folder, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	names := namesOf(files)
	if isExport(names) {
		names = byStudent(names)
	}
	for i, file := range files {
		if names[i] == "" {
			continue
		}
		if err := extractFile(root, names[i], file); err != nil {
			return fmt.Errorf("%s in it cannot be unpacked: %w", nameOf(file), err)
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
	if u.files+len(files) > maxClassFiles || u.bytes+size > maxClassBytes {
		return fmt.Errorf("with it, the class's zips unpack to more than %d files or %d MB", maxClassFiles, maxClassBytes>>20)
	}
	u.files, u.bytes = u.files+len(files), u.bytes+size
	return nil
}

func extractFile(root *os.Root, name string, file *zip.File) error {
	content, err := file.Open()
	if err != nil {
		return err
	}
	defer content.Close()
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
