package pybot

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"
)

// maxNotebook leaves room for pictures among the outputs.
const maxNotebook = 64 << 20

// cellSource is one string, or a list of lines.
type cellSource string

func (s *cellSource) UnmarshalJSON(data []byte) error {
	var lines []string
	if json.Unmarshal(data, &lines) != nil {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = cellSource(strings.Join(lines, ""))
	return nil
}

var (
	// A cell under any other magic holds no Python, or none that is meant to stay.
	pythonCellMagic = regexp.MustCompile(`^%%(?:time|capture|prun|(?:write)?file\b[^\n]*\.py)\b`)
	lineMagic       = regexp.MustCompile(`^(?:[%!?]|[\pL\pN_, ]+= *[%!]|[\pL\pN_.]+\?+\s*$|(?:pip3?|conda) +install |(?:ls|pwd)\s*$|(?:ls|cd) +[^=(]+$)`)
	// These work in a notebook alone, and no bot needs them.
	notebookOnly = regexp.MustCompile(`^(?:(?:from|import) +google\.colab\b|from +IPython\.display +import +display\s*$|(?:display|get_ipython|drive\.mount|files\.download)\()`)
	// Any cell may begin with this, but a script only at its top.
	futureImport = regexp.MustCompile(`(?m)^from +__future__ +import +[\w, ]+`)
)

// notebookCode returns a Jupyter notebook's code cells as one script.
func notebookCode(file []byte) ([]byte, error) {
	var notebook struct {
		Cells []struct {
			Type   string `json:"cell_type"`
			Source cellSource
		}
	}
	if json.Unmarshal([]byte(decode(file)), &notebook) != nil || notebook.Cells == nil {
		return nil, errors.New("it is damaged, or is no Jupyter notebook of version 4; save it again")
	}
	var script strings.Builder
	for _, cell := range notebook.Cells {
		code := strings.ReplaceAll(string(cell.Source), "\r\n", "\n")
		start := strings.TrimSpace(code)
		if cell.Type == "code" && (!strings.HasPrefix(start, "%%") || pythonCellMagic.MatchString(start)) {
			script.WriteString(withoutMagics(code) + "\n\n")
		}
	}
	var futures strings.Builder
	code := futureImport.ReplaceAllStringFunc(script.String(), func(statement string) string {
		futures.WriteString(statement + "\n")
		return "# " + statement
	})
	return []byte(futures.String() + code), nil
}

// withoutMagics turns IPython's own commands into comments. A line within brackets or a
// string may begin with % or != too, and is left alone.
func withoutMagics(code string) string {
	var plain strings.Builder
	for code != "" {
		text := strings.TrimLeft(code, " \t")
		line, rest, _ := strings.Cut(text, "\n")
		if notebookOnly.MatchString(line) {
			length := statementLength(text)
			line, rest = strings.ReplaceAll(strings.TrimSuffix(text[:length], "\n"), "\n", "\n# "), text[length:]
		}
		if notebookOnly.MatchString(line) || lineMagic.MatchString(line) {
			if indent := code[:len(code)-len(text)]; indent != "" {
				plain.WriteString(indent + "pass  ")
			}
			plain.WriteString("# " + line + "\n")
			code = rest
			continue
		}
		length := statementLength(code)
		plain.WriteString(code[:length])
		code = code[length:]
	}
	return plain.String()
}

// statementLength is the length of the first logical line, with its end.
func statementLength(code string) int {
	for i, brackets := 0, 0; i < len(code); i++ {
		switch code[i] {
		case '#':
			comment, _, _ := strings.Cut(code[i:], "\n")
			i += len(comment) - 1
		case '"', '\'':
			_, length := literal(code[i:])
			i += length - 1
		case '\\':
			i++
		case '(', '[', '{':
			brackets++
		case ')', ']', '}':
			brackets--
		case '\n':
			if brackets <= 0 {
				return i + 1
			}
		}
	}
	return len(code)
}
