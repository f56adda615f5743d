package sgf

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"
)

// undecodable is what a decoder leaves in place of bytes that it cannot read.
const undecodable = "\uFFFD"

// A source is a file as text, with "\n" for every line end.
type source struct {
	text    string
	charset string
	chosen  bool   // the caller named the charset
	lossy   bool   // some bytes were not in the charset
	sample  string // of those bytes, in hexadecimal, if the caller cannot see them

	// The last place that was located, since the next is always near it.
	offset, line, column int
}

// decode reads data in the charset named by its byte-order mark, else by the
// caller, else by its own declaration, else in UTF-8. It comes before tokenising,
// because the second byte of a Chinese or Japanese character can be `\` or `]`.
func decode(data []byte, charset string) (*source, error) {
	s := &source{chosen: charset != ""}
	if !s.chosen {
		charset = declaredCharset(data)
	}
	if canonicalCharset(charset) == "" {
		return nil, newError("unknown_charset", "charset", charset)
	}
	text, err := toUTF8(data, charset)
	if err != nil {
		return nil, err
	}
	s.charset = charset
	s.lossy = bytes.Count(text, []byte(undecodable)) > bytes.Count(data, []byte(undecodable))
	s.text = strings.ReplaceAll(strings.ReplaceAll(string(text), "\r\n", "\n"), "\r", "\n")
	return s, nil
}

// A declaration is how a format names its charset.
type declaration struct {
	key     string
	pattern *regexp.Regexp
}

var (
	sgfCharset = declaration{"CA", regexp.MustCompile(`^CA\s*\[\s*([\w.:-]+)\s*\]`)}
	ugfCharset = declaration{"Lang=", regexp.MustCompile(`^Lang=([\w.:-]+)`)}
)

// declaredCharset returns the first declaration that names a charset, or UTF-8.
func declaredCharset(data []byte) string {
	format := sgfCharset
	if start, _ := findUGF(string(data[:min(len(data), 4096)])); start >= 0 {
		format = ugfCharset
	}
	for at := 0; ; at += len(format.key) {
		skipped := bytes.Index(data[at:], []byte(format.key))
		if skipped < 0 {
			return "UTF-8"
		}
		at += skipped
		match := format.pattern.FindSubmatch(data[at:min(at+64, len(data))])
		if match == nil || at > 0 && isUpper(data[at-1]) {
			continue
		}
		// A name that could be read as ASCII is wrong if it says UTF-16.
		name := string(match[1])
		if known := canonicalCharset(name); known != "" && !strings.HasPrefix(known, "utf-16") {
			return name
		}
	}
}

// place returns the parameters that give an offset's line and column, from 1.
func (s *source) place(offset int, more ...any) []any {
	if offset < s.offset {
		back := s.text[offset:s.offset]
		if lines := strings.Count(back, "\n"); lines > 0 {
			s.offset, s.line, s.column = strings.LastIndexByte(s.text[:offset], '\n')+1, s.line-lines, 0
		} else {
			s.offset, s.column = offset, s.column-utf8.RuneCountInString(back)
		}
	}
	for _, r := range s.text[s.offset:offset] {
		if s.column++; r == '\n' {
			s.line, s.column = s.line+1, 0
		}
	}
	s.offset = offset
	return append([]any{"line", s.line + 1, "column", s.column + 1}, more...)
}

// checkCharset looks for undecodable bytes in text[from:to]. They are an error,
// unless the caller chose the charset: then they are noted, so that a file with
// one damaged character can still be opened.
func (s *source) checkCharset(from, to int, r *Record) error {
	if !s.lossy {
		return nil
	}
	at := strings.Index(s.text[from:to], undecodable)
	if at < 0 {
		return nil
	}
	params := s.place(from+at, "charset", s.charset)
	if !s.chosen {
		fault := &Error{"charset", newParams(params)}
		if s.sample != "" {
			fault.Params["sample"] = s.sample
		}
		return fault
	}
	r.Repairs.add("lost_characters", params...)
	return nil
}
