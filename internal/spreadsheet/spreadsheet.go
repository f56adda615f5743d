// Package spreadsheet writes CSV that a spreadsheet opens rightly.
package spreadsheet

import (
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// formulaStart matches where a spreadsheet would begin a formula: at the start
// of a cell, which where semicolons separate cells is also after one of those.
const formulaStart = `(^|[;\t\r\n])([\s"]*[=+\-@])`

// Write keeps any cell from being run as a formula. It marks UTF-8 only where it must:
// Excel garbles accents without a byte-order mark, and scripts would rather have none.
func Write(w io.Writer, rows [][]string) error {
	if strings.ContainsFunc(strings.Join(slices.Concat(rows...), ""), func(r rune) bool { return r > unicode.MaxASCII }) {
		if _, err := io.WriteString(w, "\uFEFF"); err != nil {
			return err
		}
	}
	formula := regexp.MustCompile(formulaStart)
	for _, row := range rows {
		for i, cell := range row {
			if _, err := strconv.Atoi(cell); err != nil {
				row[i] = formula.ReplaceAllString(cell, "$1'$2")
			}
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
