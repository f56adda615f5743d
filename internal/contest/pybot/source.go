package pybot

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxSource is far above any student's file, and leaves room for an opening book.
const maxSource = 8 << 20

func readSource(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	limit := int64(maxSource)
	if isNotebook(path) {
		limit = maxNotebook
	}
	source, err := io.ReadAll(io.LimitReader(file, limit+1))
	switch {
	case int64(len(source)) > limit:
		return nil, fmt.Errorf("it is larger than %d MB", limit>>20)
	case err == nil && isNotebook(path):
		return notebookCode(source)
	}
	return source, err
}

// decode reads UTF-8, or what a byte-order mark says. Bytes of an old Windows
// code page become U+FFFD, which is harmless in comments and strings.
func decode(source []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), source)
	return string(text)
}

// codingLine is the declaration of PEP 263, on the first line or the second.
var codingLine = regexp.MustCompile(`\A(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)`)

// forPython leaves a file that names its encoding for Python to decode. Any
// other becomes UTF-8 behind a byte-order mark, which tells the host so.
func forPython(source []byte) []byte {
	if match := codingLine.FindSubmatch(source); match != nil {
		if name := strings.ToLower(string(match[1])); !strings.HasPrefix(name, "utf") {
			return source
		}
	}
	return []byte("\uFEFF" + decode(source))
}

// An outline is what can be told of a Python file without running it.
type outline struct {
	statements []statement
	literals   []string
	imports    []importation
}

// A statement is a logical line without its comments, and with its strings emptied.
type statement struct {
	text    string
	nested  bool // in a function or a class
	guarded bool // under if __name__ == "__main__"
}

// An importation is "import module", or "from module import names".
type importation struct {
	module string
	names  []string
}

// top is the first part of the module's name, which is empty if it is relative.
func (i importation) top() string {
	top, _, _ := strings.Cut(i.module, ".")
	return top
}

var (
	word            = regexp.MustCompile(`[\pL\pM\pN_]+|\*`)
	importStatement = regexp.MustCompile(`(?:^|: *)(?:from\b *([^ ]+) +)?import\b(.*)`)
	scopeHeader     = regexp.MustCompile(`^(?:async +)?(?:def|class)\b`)
	guardHeader     = regexp.MustCompile(`^if\b.*\b__name__\b`)
)

func outlineOf(source []byte) outline {
	var o outline
	type block struct {
		indent int
		statement
	}
	open := []block{{indent: -1}}
	for _, line := range o.logicalLines(decode(source)) {
		text := strings.TrimLeft(line, " ")
		if text == "" {
			continue
		}
		indent := len(line) - len(text)
		for open[len(open)-1].indent >= indent {
			open = open[:len(open)-1]
		}
		s := open[len(open)-1].statement
		s.guarded = s.guarded || guardHeader.MatchString(text)
		for part := range strings.SplitSeq(text, ";") {
			s.text = strings.TrimSpace(part)
			o.add(s)
		}
		s.nested = s.nested || scopeHeader.MatchString(text)
		open = append(open, block{indent, s})
	}
	return o
}

func (o *outline) add(s statement) {
	o.statements = append(o.statements, s)
	if !strings.Contains(s.text, "import") { // An opening book is long, and patterns are slow.
		return
	}
	switch match := importStatement.FindStringSubmatch(s.text); {
	case match == nil:
	case match[1] != "":
		o.imports = append(o.imports, importation{match[1], word.FindAllString(match[2], -1)})
	default:
		for clause := range strings.SplitSeq(match[2], ",") {
			module, _, _ := strings.Cut(strings.TrimSpace(clause), " ")
			o.imports = append(o.imports, importation{module: module})
		}
	}
}

// logicalLines joins the lines that brackets or a backslash continue, and moves
// the strings' contents to o.literals.
func (o *outline) logicalLines(text string) []string {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", "        ").Replace(text)
	var code strings.Builder
	for i, brackets := 0, 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '#':
			comment, _, _ := strings.Cut(text[i:], "\n")
			i += len(comment) - 1
		case c == '"' || c == '\'':
			content, length := literal(text[i:])
			o.literals = append(o.literals, content)
			code.WriteString(`""`)
			i += length - 1
		case c == '\\':
			code.WriteByte(' ')
			i++
		case c == '\n' && brackets > 0:
			code.WriteByte(' ')
		default:
			switch c {
			case '(', '[', '{':
				brackets++
			case ')', ']', '}':
				brackets--
			}
			code.WriteByte(c)
		}
	}
	return strings.Split(code.String(), "\n")
}

// literal reads the string at the start of text. One that is left open ends with its line.
func literal(text string) (content string, length int) {
	quote := text[:1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text, triple) {
		quote = triple
	}
	for i := len(quote); i < len(text); i++ {
		switch {
		case text[i] == '\\':
			i++
		case strings.HasPrefix(text[i:], quote):
			return text[len(quote):i], i + len(quote)
		case text[i] == '\n' && len(quote) == 1:
			return text[1:i], i
		}
	}
	return "", len(text)
}
