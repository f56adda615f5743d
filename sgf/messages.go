package sgf

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A Repair tells of a fault in a record and what was done about it.
// Code and Params are for translating; String gives English. A code keeps its
// meaning, and later releases may add others, as they may for an [Error].
type Repair struct {
	Code   string            `json:"code"`
	Params map[string]string `json:"params,omitempty"`
}

func (r Repair) String() string { return english(r.Code, r.Params) }

// Repairs holds the first repair of each kind, so that it stays short enough to
// show. A repair that was made again has their number in Params["count"].
type Repairs []Repair

// An Error says why a file or one of its games cannot be read. Params has "line"
// and "column" where the fault has a place, "game", from 1, if there are several,
// and "file" in an archive. The code "charset" means that the file should be read
// again with its charset named; in an archive, "sample" then has some of the
// text's bytes in hexadecimal.
type Error struct {
	Code   string            `json:"code"`
	Params map[string]string `json:"params,omitempty"`
}

func (e *Error) Error() string { return english(e.Code, e.Params) }

var messages = map[string]string{
	// Errors.
	"charset":         "the text is not in the charset {charset}; name the file's charset, such as gbk, big5, shift_jis, euc-kr or latin1",
	"unknown_charset": "the charset {charset} is not known; try utf-8, gbk, big5, shift_jis, euc-kr or latin1",
	"no_record":       "no game record was found: the formats are SGF, which starts with \"(;\", GIB, NGF and UGF, and zip archives of them",
	"syntax":          "found {found} where SGF needs {expected}",
	"no_start":        "a game's opening \"(;\" is damaged or missing before here",
	"bad_gib":         "the GIB line {found} cannot be read",
	"empty_gib":       "the GIB file ends before its moves begin",
	"bad_line":        "the {format} line {found} cannot be read",
	"no_moves":        "the {format} file ends before its moves begin",
	"not_go":          "this is a record of another game than Go (GM[{value}])",
	"bad_size":        "the board size SZ[{value}] cannot be used: a board has 1 to {limit} lines each way",
	"too_large":       "the file is over the limit of {limit} MB; split it",
	"too_deep":        "variations are nested more than {limit} deep",
	"too_many_nodes":  "one game has more than {limit} nodes and values",

	// Errors of archives.
	"bad_zip":        "the zip archive is damaged or cut short",
	"bad_entry":      "the file cannot be unpacked: it is damaged, has a password, or is packed in an unusual way",
	"nested_zip":     "an archive inside an archive is not opened; unpack the outer one first",
	"zip_too_large":  "the archive's records come to more than the limit of {limit} MB; split it",
	"too_many_files": "the archive holds more than {limit} files; split it",

	// Repairs of the text.
	"lost_characters":   "some text is not in the charset {charset}, and is shown as \uFFFD",
	"other_charset":     "this game declares the charset {value} but was read as {charset}, so its text may be wrong",
	"missing_semicolon": "a missing \";\" was added",
	"unescaped_bracket": "a \"]\" inside {property} was taken as part of its text",
	"lower_case_name":   "the property name {value} was read as {property}",
	"cut_short":         "the game is cut short; what is there was kept",
	"stray_moves":       "moves after the game's closing \")\" were left out; remove that bracket to keep them",
	"second_gib":        "a second GIB game was left out; give each its own file", // only in stored studies
	"figures":           "the commentary's separate diagrams were left out",

	// Repairs of the meaning.
	"komi":              "komi {value} was read as {komi}",
	"unreadable_komi":   "komi {value} is not a komi, and was ignored",
	"zero_komi":         "komi is 0 in an even game; Fox also writes that for games with the usual komi, so a count may be wrong",
	"komi_in_ko":        "KO[{value}] was taken as the komi",
	"rules_in_part":     "the rules are taken as {rules}, without {without}",
	"handicap_unplaced": "the record gives a handicap of {handicap} but no stones, and there is no usual place for so many",
	"size":              "the board size {value} was read as {size}",
	"handicap_stones":   "the record gives a handicap of {handicap} but no stones; they were put on the star points",
	"move_spelling":     "the move {value} was read as {move}",
	"move_off_board":    "the move {value} is not on the board, and was read as a pass",
	"points_off_board":  "{value} is not on the board, and was ignored",

	// Faults found by replaying.
	"occupied": "move {move} is played on a stone, which it replaces",
	"suicide":  "move {move} leaves its own group without liberties, and the group is removed",
}

func english(code string, params map[string]string) string {
	var pairs []string
	for name, value := range params {
		pairs = append(pairs, "{"+name+"}", value)
	}
	text := strings.NewReplacer(pairs...).Replace(messages[code])
	if line, ok := params["line"]; ok {
		text = fmt.Sprintf("line %s, column %s: %s", line, params["column"], text)
	}
	if file, ok := params["file"]; ok {
		text = file + ": " + text
	}
	if count, ok := params["count"]; ok {
		text += fmt.Sprintf(" (%s times in all)", count)
	}
	return text
}

func newError(code string, namesAndValues ...any) error {
	return &Error{code, newParams(namesAndValues)}
}

func (rs Repairs) has(code string) bool {
	return slices.ContainsFunc(rs, func(r Repair) bool { return r.Code == code })
}

func (rs *Repairs) add(code string, namesAndValues ...any) {
	at := slices.IndexFunc(*rs, func(r Repair) bool { return r.Code == code })
	if at < 0 {
		// Clipped, so that copies of a Position do not share what they add.
		*rs = append(slices.Clip(*rs), Repair{code, newParams(namesAndValues)})
		return
	}
	*rs = slices.Clone(*rs)
	params := maps.Clone((*rs)[at].Params)
	count, _ := strconv.Atoi(params["count"])
	params["count"] = strconv.Itoa(max(count, 1) + 1)
	(*rs)[at].Params = params
}

// newParams cuts each value short, since it may quote a file at any length.
func newParams(namesAndValues []any) map[string]string {
	params := map[string]string{}
	for pair := range slices.Chunk(namesAndValues, 2) {
		params[fmt.Sprint(pair[0])] = fmt.Sprintf("%.60s", fmt.Sprint(pair[1]))
	}
	return params
}
