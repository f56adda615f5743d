package sgf

import (
	"archive/zip"
	"bytes"
	"encoding/hex"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

// maxFiles bounds the memory that an archive's list of files takes.
const maxFiles = 200_000

var recordExtensions = []string{".sgf", ".sgfs", ".gib", ".ngf", ".ugf", ".ugi"}

func isZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

// zipRecords yields the games of an archive's records, in its order.
func zipRecords(data []byte, charset string, limit int, yield func(*Record, error) bool) {
	files, err := recordFiles(data, limit)
	if charset != "" && canonicalCharset(charset) == "" {
		err = newError("unknown_charset", "charset", charset)
	}
	if err != nil {
		yield(nil, err)
		return
	}
	for _, file := range files {
		name := entryName(file, charset)
		for record, err := range entryRecords(file, charset) {
			if fault, ok := errors.AsType[*Error](err); ok {
				fault.Params["file"] = name
			} else {
				record.File = name
			}
			if !yield(record, err) {
				return
			}
		}
	}
}

// recordFiles refuses an archive by its list of files, before any is unpacked:
// package zip unpacks no more than the list declares.
func recordFiles(data []byte, limit int) (files []*zip.File, err error) {
	if bytes.Count(data, []byte("PK\x01\x02")) > maxFiles {
		return nil, newError("too_many_files", "limit", maxFiles)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // names are only shown
		return nil, newError("bad_zip")
	}
	packed, unpacked := uint64(len(data)), uint64(limit) // what is left of each
	for _, file := range archive.File {
		if file.CompressedSize64 > packed { // files that share their bytes
			return nil, newError("bad_zip")
		}
		if packed -= file.CompressedSize64; !isRecordFile(file) {
			continue
		}
		if files = append(files, file); extension(file) == ".zip" {
			continue
		}
		if file.UncompressedSize64 > unpacked {
			return nil, newError("zip_too_large", "limit", limit>>20)
		}
		unpacked -= file.UncompressedSize64
	}
	if len(files) == 0 {
		return nil, newError("no_record")
	}
	return files, nil
}

func extension(file *zip.File) string { return strings.ToLower(path.Ext(file.Name)) }

// isRecordFile passes over pictures, notes, and the twin that macOS adds for each file.
func isRecordFile(file *zip.File) bool {
	name := "/" + strings.ReplaceAll(file.Name, `\`, "/")
	if !file.Mode().IsRegular() || strings.Contains(name, "/__MACOSX/") || strings.HasPrefix(path.Base(name), "._") {
		return false
	}
	if slices.Contains(recordExtensions, extension(file)) || extension(file) == ".zip" {
		return true
	}
	start, _ := unpack(file, 64)
	p := parser{source: &source{text: string(start)}}
	return p.opensTree(p.skipSpace(0))
}

func unpack(file *zip.File, most int64) ([]byte, error) {
	const encrypted = 1
	if file.Flags&encrypted != 0 {
		return nil, zip.ErrAlgorithm
	}
	content, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(io.LimitReader(content, most))
}

func entryRecords(file *zip.File, charset string) func(func(*Record, error) bool) {
	return func(yield func(*Record, error) bool) {
		if source, err := entrySource(file, charset); err != nil {
			yield(nil, err)
		} else {
			source.records(yield)
		}
	}
}

// entrySource uses the named charset only for a file that needs it, since an
// archive's files may come from anywhere.
func entrySource(file *zip.File, charset string) (*source, error) {
	if extension(file) == ".zip" {
		return nil, newError("nested_zip")
	}
	data, err := unpack(file, int64(file.UncompressedSize64)+1) // the checksum is tested at the end
	if err != nil {
		return nil, newError("bad_entry")
	}
	if isZip(data) {
		return nil, newError("nested_zip")
	}
	s, err := decode(data, "")
	if err != nil || !s.lossy {
		return s, err
	}
	if charset != "" {
		return decode(data, charset)
	}
	s.sample = hex.EncodeToString(sampleOf(data))
	return s, nil
}

// sampleOf returns the first bytes beyond ASCII, and some that follow.
func sampleOf(data []byte) []byte {
	from := max(slices.IndexFunc(data, func(c byte) bool { return c >= utf8.RuneSelf })-20, 0)
	return data[from:min(from+300, len(data))]
}

// entryName decodes a name that Windows wrote in its own charset, if that was named.
func entryName(file *zip.File, charset string) string {
	if !utf8.ValidString(file.Name) && charset != "" {
		if name, err := decode([]byte(file.Name), charset); err == nil {
			return shortened(name.text)
		}
	}
	return shortened(strings.ToValidUTF8(file.Name, undecodable))
}

// shortened keeps the end of a name that is longer than any real one.
func shortened(name string) string {
	const longest = 255
	if len(name) <= longest {
		return name
	}
	return "…" + strings.ToValidUTF8(name[len(name)-longest:], "")
}
