package report

import (
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// writeCSV marks UTF-8 only where it must: Excel garbles accents without a byte-order
// mark, and scripts would rather have none.
func writeCSV(w io.Writer, rows [][]string) error {
	if strings.ContainsFunc(strings.Join(slices.Concat(rows...), ""), func(r rune) bool { return r > unicode.MaxASCII }) {
		if _, err := io.WriteString(w, "\uFEFF"); err != nil {
			return err
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// formulaStart matches where a spreadsheet would begin a formula: at the start
// of a cell, which where semicolons separate cells is also after one of those.
var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([\s"]*[=+\-@])`)

// asText keeps a spreadsheet from running a name as a formula.
func asText(name string) string { return formulaStart.ReplaceAllString(name, "$1'$2") }
