//go:build unix

package safefile_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tengen/internal/safefile"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func holds(t *testing.T, path, want string, mode fs.FileMode) {
	t.Helper()
	data, err := os.ReadFile(path)
	stat, statErr := os.Lstat(path)
	must(t, err, statErr)
	if string(data) != want || stat.Mode() != mode {
		t.Errorf("%s holds %q as %v, want %q as %v", path, data, stat.Mode(), want, mode)
	}
}

func inEmptyFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	before := syscall.Umask(0o027)
	t.Cleanup(func() { syscall.Umask(before) })
}

func TestAFailedWriteLeavesWhatWasThere(t *testing.T) {
	inEmptyFolder(t)
	must(t, safefile.Write("old", []byte("kept")))
	for _, path := range []string{"old", "new"} {
		err := safefile.WriteWith(path, func(w io.Writer) error {
			_, _ = w.Write(make([]byte, 1<<16))
			return syscall.ENOSPC
		})
		if !errors.Is(err, syscall.ENOSPC) || !strings.Contains(err.Error(), path) {
			t.Errorf("the error is %v", err)
		}
	}
	holds(t, "old", "kept", 0o640)
	if left, _ := filepath.Glob("*"); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestAFileKeepsItsPermissions(t *testing.T) {
	inEmptyFolder(t)
	path := strings.Repeat("long", 63)
	for _, mode := range []fs.FileMode{0o600, 0o666} {
		must(t, safefile.Write(path, nil), os.Chmod(path, mode), safefile.Write(path, []byte("new")))
		holds(t, path, "new", mode)
	}
	if os.Getuid() != 0 {
		must(t, os.Chmod(path, 0o444))
		if err := safefile.Write(path, nil); !errors.Is(err, fs.ErrPermission) {
			t.Errorf("a protected file gives %v", err)
		}
	}
}

func TestLinksAreFollowed(t *testing.T) {
	inEmptyFolder(t)
	must(t, os.MkdirAll("a/b", 0o700), os.Symlink("a/b", "short"), os.Symlink("../real", "a/b/link"), os.Symlink("short/link", "first"))
	for _, text := range []string{"made", "replaced"} {
		must(t, safefile.Write("first", []byte(text)))
		holds(t, "a/real", text, 0o640)
	}
	must(t, os.Symlink("loop", "loop"))
	for _, path := range []string{"loop", "a", "missing/file", "missing/", ""} {
		if safefile.Write(path, nil) == nil {
			t.Errorf("%q was written", path)
		}
	}
}

func TestWhatIsAlreadyOpenIsWrittenTo(t *testing.T) {
	inEmptyFolder(t)
	log, err := os.OpenFile("log", os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	must(t, err)
	defer log.Close()
	must(t, os.Symlink(fmt.Sprint("/dev/fd/", log.Fd()), "stdout"))
	must(t, safefile.Write("stdout", []byte("one ")), safefile.Write("stdout", []byte("two")))
	holds(t, "log", "one two", 0o600)

	must(t, syscall.Mkfifo("pipe", 0o600))
	pipe, err := os.OpenFile("pipe", os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	defer pipe.Close()
	must(t, safefile.Write("pipe", []byte("through")))
	if data, _ := io.ReadAll(pipe); string(data) != "through" {
		t.Errorf("the pipe gave %q", data)
	}
}
