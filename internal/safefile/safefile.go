// Package safefile replaces a file whole or not at all: a full disk, an error or
// a crash leaves what was there. Every file that Tengen writes in one piece goes
// through it.
package safefile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write makes data the content of the file at path, as [WriteWith] does.
func Write(path string, data []byte) error {
	return WriteWith(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// WriteWith makes what write writes the content of the file at path. A new file
// gets the permissions that the umask allows, and an old one keeps its own. A
// symbolic link is followed. What is no file, such as /dev/null, /dev/stdout or
// a pipe, is written to directly.
func WriteWith(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		if target := followLinks(path); isDescriptor(target) || old != nil && !old.Mode().IsRegular() {
			err = stream(path, write)
		} else {
			err = replace(target, old, write)
		}
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
	}
	return nil
}

func stream(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	return buffered(file, write)
}

// replace does not use atomic.WriteFile, which makes a new file private.
func replace(path string, old fs.FileInfo, write func(io.Writer) error) error {
	mode := fs.FileMode(0o666)
	if old != nil {
		// Renaming would replace even a file that is protected from writing.
		probe, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		probe.Close()
		mode = old.Mode().Perm()
	}
	name := filepath.Join(filepath.Dir(path), ".tengen-"+rand.Text()+".tmp")
	draft, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(name)
	defer draft.Close()
	if old != nil {
		// Some file systems have neither, and only root may give a file away.
		keepOwner(draft, old)
		_ = draft.Chmod(mode)
	}
	if err := buffered(draft, write); err != nil {
		return err
	}
	if err := draft.Sync(); err != nil {
		return err
	}
	if err := draft.Close(); err != nil {
		return err
	}
	return atomic.ReplaceFile(name, path)
}

func buffered(file *os.File, write func(io.Writer) error) error {
	w := bufio.NewWriter(file)
	if err := write(w); err != nil {
		return err
	}
	return w.Flush()
}

// followLinks returns the path at the end of a chain of links, which need not exist yet.
func followLinks(path string) string {
	const longestChain = 255
	for range longestChain {
		dir, name := filepath.Split(path)
		dir, err := filepath.EvalSymlinks(dir + ".")
		if err != nil {
			break
		}
		path = filepath.Join(dir, name)
		target, err := os.Readlink(path)
		if err != nil || isDescriptor(path) {
			break
		}
		if path = target; !filepath.IsAbs(target) {
			path = dir + string(filepath.Separator) + target // Join would cancel a link against ".."
		}
	}
	return path
}

// isDescriptor reports whether path stands for something that is already open,
// as /dev/stdout does. If that is a file, the shell has prepared it.
func isDescriptor(path string) bool {
	inProc, _ := filepath.Match("/proc/*/fd/*", path)
	return inProc || filepath.Dir(path) == "/dev/fd"
}

// withoutPath leaves the draft's name, which means nothing to the user, out of an error.
func withoutPath(err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.Err
	}
	if fault, ok := errors.AsType[*os.LinkError](err); ok {
		return fault.Err
	}
	return err
}
