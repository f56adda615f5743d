package sgf

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/game"
)

// A GIB file, from the Tygem server, is a header of \[NAME=value\] lines between
// \HS and \HE, then a line for each event between \GS and \GE.

const gibSize = 19

var (
	nameAndRank = regexp.MustCompile(`^(.*?)\s*\(([^()]*)\)$`)
	gibDate     = regexp.MustCompile(`(\d{4})\D+(\d{1,2})\D+(\d{1,2})`)
	gibResults  = map[string]string{"0": "B+", "1": "W+", "3": "B+R", "4": "W+R", "7": "B+T", "8": "W+T"}
)

func parseGIB(s *source, start int) (*Record, error) {
	r := &Record{Root: &Node{}}
	if err := s.checkCharset(start, len(s.text), r); err != nil {
		return nil, err
	}
	r.Root.Set("SZ", strconv.Itoa(gibSize))
	r.Root.Set("RU", "Japanese")
	header, last, moves, ended := map[string]string{}, r.Root, 0, false
	offset := start
	for line := range strings.Lines(s.text[start:]) {
		text := strings.TrimSpace(line)
		ok := true
		switch fields := strings.Fields(text); {
		case text == "":
		case strings.HasPrefix(text, `\[`):
			name, value, _ := strings.Cut(strings.TrimSuffix(text[2:], `\]`), "=")
			header[name] = strings.TrimSpace(value)
		case fields[0] == "INI":
			ok = setGIBHandicap(r.Root, fields)
		case fields[0] == "STO" || fields[0] == "SKI":
			var m board.Move
			if m, ok = gibMove(fields, last); ok {
				last = last.AddChild()
				last.SetMove(m)
				moves++
			}
		case text == `\GE`:
			ended = true
		}
		if moves > maxPieces/2 {
			return nil, newError("too_many_nodes", s.place(offset, "limit", maxPieces)...)
		}
		if !ok && strings.HasSuffix(line, "\n") {
			return nil, newError("bad_gib", s.place(offset, "found", strconv.Quote(text))...)
		}
		if offset += len(line); ended {
			break
		}
	}
	if !ended {
		if moves == 0 {
			return nil, newError("empty_gib", s.place(len(s.text))...)
		}
		r.Repairs.add("cut_short", s.place(len(s.text))...)
	}
	if at := strings.Index(s.text[offset:], `\HS`); at >= 0 {
		r.Repairs.add("second_gib", s.place(offset+at)...)
	}
	setGIBInfo(r.Root, header)
	return r, nil
}

// setGIBHandicap reads "INI 0 1 STONES". Tygem's places are GTP's: the third stone is upper left.
func setGIBHandicap(root *Node, fields []string) bool {
	if len(fields) < 4 {
		return false
	}
	stones, err := strconv.Atoi(fields[3])
	if err != nil || stones < 2 {
		return err == nil
	}
	points, err := game.HandicapPoints(gibSize, gibSize, stones)
	if err != nil {
		return false
	}
	root.Set("HA", strconv.Itoa(stones))
	root.SetPoints("AB", board.SetOf(points...))
	return true
}

// gibMove reads "STO 0 NUMBER COLOUR X Y", or a pass, "SKI 0 NUMBER", which has no colour.
func gibMove(fields []string, previous *Node) (board.Move, bool) {
	if fields[0] == "SKI" {
		if m, _ := previous.Move(); m.Color == board.Black || previous.Has("HA") {
			return board.Move{Color: board.White}, true
		}
		return board.Move{Color: board.Black}, true
	}
	if len(fields) < 6 || fields[3] != "1" && fields[3] != "2" {
		return board.Move{}, false
	}
	x, errX := strconv.ParseUint(fields[4], 10, 8)
	y, errY := strconv.ParseUint(fields[5], 10, 8)
	m := board.Move{Color: board.Black, Point: board.At(int(x), int(y))}
	if fields[3] == "2" {
		m.Color = board.White
	}
	return m, errX == nil && errY == nil && max(x, y) < gibSize
}

func setGIBInfo(root *Node, header map[string]string) {
	set := func(id, value string) {
		if value != "" {
			root.Set(id, value)
		}
	}
	for _, side := range [][3]string{{"BLACK", "PB", "BR"}, {"WHITE", "PW", "WR"}} {
		name, rank := cmp.Or(header["GAME"+side[0]+"NAME"], header["GAME"+side[0]+"NICK"]), ""
		if match := nameAndRank.FindStringSubmatch(name); match != nil {
			name, rank = match[1], match[2]
		}
		set(side[1], name)
		set(side[2], rank)
	}
	set("GN", header["GAMENAME"])
	set("PC", header["GAMEPLACE"])
	set("GC", header["GAMECOMMENT"])

	// Newer files have GAMEINFOMAIN, and older ones only the terser GAMETAG.
	fact := func(long, short string) string {
		return cmp.Or(listed(header["GAMEINFOMAIN"], long+":"), listed(header["GAMETAG"], short))
	}
	set("KM", tenths(fact("GONGJE", "G")))
	result := gibResults[fact("GRLT", "W")]
	if margin := tenths(fact("ZIPSU", "Z")); strings.HasSuffix(result, "+") && margin != "0" {
		result += margin
	}
	set("RE", result)
	if date := gibDate.FindStringSubmatch(cmp.Or(listed(header["GAMETAG"], "C"), header["GAMEDATE"])); date != nil {
		set("DT", fmt.Sprintf("%s-%02s-%02s", date[1], date[2], date[3]))
	}
}

// listed returns what follows the prefix in the first item of a comma-separated list that has it.
func listed(list, prefix string) string {
	for item := range strings.SplitSeq(list, ",") {
		if value, ok := strings.CutPrefix(strings.TrimSpace(item), prefix); ok {
			return value
		}
	}
	return ""
}

// tenths writes "65" as "6.5", and anything but a whole number as "".
func tenths(value string) string {
	n, err := strconv.Atoi(value)
	if err != nil {
		return ""
	}
	return formatKomi(float64(n) / 10)
}
