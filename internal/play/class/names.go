package class

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tengen/internal/fault"
)

// nameHeadings are those of a spreadsheet's columns of names, in the page's languages.
var nameHeadings = []string{
	"name", "names", "full name", "first name", "firstname", "given name", "forename", "last name", "lastname", "family name", "surname",
	"pupil", "pupils", "student", "students", "pupil name", "student name",
	"姓名", "名字", "学生", "氏名", "名前", "姓", "名", "이름", "성명", "학생",
}

func tidy(name string) (string, error) {
	name = strings.Join(strings.Fields(strings.ToValidUTF8(name, "")), " ")
	if name == "" || utf8.RuneCountInString(name) > MaxNameLength || strings.ContainsFunc(name, unicode.IsControl) {
		return "", fault.New(fault.BadPupilName, "%.70q will not do: a name is 1 to %d printable characters", name, MaxNameLength).
			With("name", string([]rune(name)[:min(utf8.RuneCountInString(name), 20)])).With("limit", MaxNameLength)
	}
	return name, nil
}

// readNames takes a name from each line, or from between the commas of a single line. Cells that were
// copied from a spreadsheet come with tabs between them, and of those only the names are kept.
func readNames(list string) (names []string, err error) {
	list = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(list)
	if line := strings.TrimSpace(list); !strings.ContainsAny(line, "\n\t") {
		list = strings.NewReplacer(",", "\n", ";", "\n", "、", "\n", "，", "\n").Replace(line)
	}
	rows := readRows(list, '\t')
	for _, comma := range ",;" { // the text of a CSV file, which only its heading tells from "Chen, Mia"
		if other := readRows(list, comma); len(other) > 0 && len(other[0]) > 1 && len(nameColumns(other[0])) > 0 {
			rows = other
		}
	}
	var columns []int
	if top := slices.IndexFunc(rows, func(row []string) bool { return len(nameColumns(row)) > 0 }); top >= 0 {
		columns, rows = nameColumns(rows[top]), rows[top+1:] // and a title above it is no pupil
	}
	for _, row := range rows {
		if name := strings.TrimSpace(strings.Join(nameCells(row, columns), " ")); name != "" {
			if name, err = tidy(name); err != nil {
				return nil, err
			}
			names = append(names, name)
		}
	}
	return names, nil
}

// readRows reads each line by itself, so that a stray quotation mark swallows no other.
func readRows(list string, comma rune) (rows [][]string) {
	for line := range strings.Lines(list) {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes = comma, true
		row, _ := reader.Read() // only an empty line fails
		rows = append(rows, row)
	}
	return rows
}

func nameColumns(heading []string) (columns []int) {
	for i, cell := range heading {
		if slices.Contains(nameHeadings, strings.ToLower(strings.TrimSpace(cell))) {
			columns = append(columns, i)
		}
	}
	return columns
}

// nameCells takes those of the columns or, without a heading, the first two that can be part of a name.
func nameCells(row []string, columns []int) (cells []string) {
	for i, cell := range row {
		cell = strings.TrimSpace(cell)
		isOther := len(cell) < 2 || strings.ContainsAny(cell, "@0123456789") // a number, an address, a date, or F or M
		if slices.Contains(columns, i) || columns == nil && (len(row) == 1 || !isOther && len(cells) < 2) {
			cells = append(cells, cell)
		}
	}
	return cells
}
