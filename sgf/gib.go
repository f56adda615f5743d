package sgf

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"tengen/board"
)

// A GIB file, from the Tygem server, is a header of \[NAME=value\] lines between
// \HS and \HE, then a line for each event between \GS and \GE.

const gibSize = 19

var (
	nameAndRank = regexp.MustCompile(`^(.*?)\s*\(([^()]*)\)$`)
	gibResults  = map[string]string{"0": "B+", "1": "W+", "3": "B+R", "4": "W+R", "7": "B+T", "8": "W+T"}
)

func findGIB(text string) (start, after int) {
	start = strings.Index(text, `\HS`)
	return start, start + len(`\HS`)
}

func parseGIB(g *lineGame) error {
	g.set("SZ", strconv.Itoa(gibSize))
	g.set("RU", "Japanese")
	header := map[string]string{}
	for l := range g.lines() {
		ok := true
		switch fields := strings.Fields(l.text); {
		case strings.HasPrefix(l.text, `\[`):
			name, value, _ := strings.Cut(strings.TrimSuffix(l.text[2:], `\]`), "=")
			header[name] = strings.TrimSpace(value)
		case fields[0] == "INI":
			ok = setGIBHandicap(g, fields)
		case fields[0] == "STO" || fields[0] == "SKI":
			var m board.Move
			if m, ok = gibMove(fields, g.last); ok {
				g.play(m)
			}
		case l.text == `\GE`:
			setGIBInfo(g, header)
			return nil
		}
		if !ok && !g.isCut(l) {
			return newError("bad_gib", g.place(l.start, "found", strconv.Quote(l.text))...)
		}
	}
	setGIBInfo(g, header)
	return g.cutShort("empty_gib", "GIB")
}

// setGIBHandicap reads "INI 0 1 STONES".
func setGIBHandicap(g *lineGame, fields []string) bool {
	if len(fields) < 4 {
		return false
	}
	stones, err := strconv.Atoi(fields[3])
	return err == nil && g.setHandicap(gibSize, stones)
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

func setGIBInfo(g *lineGame, header map[string]string) {
	for _, side := range [][3]string{{"BLACK", "PB", "BR"}, {"WHITE", "PW", "WR"}} {
		name, rank := cmp.Or(header["GAME"+side[0]+"NAME"], header["GAME"+side[0]+"NICK"]), ""
		if match := nameAndRank.FindStringSubmatch(name); match != nil {
			name, rank = match[1], match[2]
		}
		g.set(side[1], name)
		g.set(side[2], rank)
	}
	g.set("GN", header["GAMENAME"])
	g.set("PC", header["GAMEPLACE"])
	g.set("GC", header["GAMECOMMENT"])

	// Newer files have GAMEINFOMAIN, and older ones only the terser GAMETAG.
	fact := func(long, short string) string {
		return cmp.Or(listed(header["GAMEINFOMAIN"], long+":"), listed(header["GAMETAG"], short))
	}
	g.set("KM", tenths(fact("GONGJE", "G")))
	result := gibResults[fact("GRLT", "W")]
	if margin := tenths(fact("ZIPSU", "Z")); strings.HasSuffix(result, "+") && margin != "0" {
		result += margin
	}
	g.set("RE", result)
	g.setDate(cmp.Or(listed(header["GAMETAG"], "C"), header["GAMEDATE"]))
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
