package sgf

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// An NGF file, from WBaduk (Cyberoro), is a header whose lines are known by their
// order, then a line for each move, such as PMABBREER: its number in two letters,
// its colour, and its column and row, lettered from B at the upper left.

var (
	ngfDate   = regexp.MustCompile(`^(\d{4})-?(\d\d)-?(\d\d)\b`)
	ngfMove   = regexp.MustCompile(`^PM\S\S([BW])([A-Z])([A-Z])\S\S$`)
	ngfPlayer = regexp.MustCompile(`^(.*?)\s+(\d+(?:[KD]|DP|P)|\S+[段级級단급])(\*?)$`)
	ngfMargin = regexp.MustCompile(`(\d+(?:\.\d+)?)\s*[目집子]?(半|반)?`)
)

// oldNGFLines is the length of the older header, whose lines all begin with GI.
const oldNGFLines = 11

type ngfHeader struct {
	start                                     int
	title, white, black, place, date, comment string
	size, handicap                            int
	komi                                      float64
	moves                                     int // as the older header states it
}

func findNGF(text string) (start, after int) {
	h, end := firstNGFHeader(text, 0)
	return h.start, end
}

func firstNGFHeader(text string, from int) (h ngfHeader, end int) {
	var recent []line
	for l := range linesOf(text, from) {
		if recent = append(recent, l); len(recent) > oldNGFLines {
			recent = slices.Delete(recent, 0, 1)
		}
		if h, ok := readNGFHeader(recent); ok {
			return h, l.end
		}
	}
	return ngfHeader{start: -1}, len(text)
}

// readNGFHeader reads lines that end in a header's date, or are all of an older header.
func readNGFHeader(lines []line) (h ngfHeader, ok bool) {
	back := func(n int) string { return lines[len(lines)-1-n].text }
	if len(lines) == oldNGFLines && !slices.ContainsFunc(lines, func(l line) bool { return !strings.HasPrefix(l.text, "GI") }) {
		// Nothing here shows which of the two players is Black.
		h = ngfHeader{start: lines[0].start, title: back(10)[2:], comment: back(9)[2:] + ", " + back(8)[2:], date: back(5)[2:]}
		h.moves, _ = strconv.Atoi(back(0)[2:])
		return h, h.setNumbers(back(4)[2:], back(3)[2:], back(1)[2:])
	}
	if len(back(0)) < len("20240512") || !isDigit(back(0)[0]) || !ngfDate.MatchString(back(0)) {
		return h, false
	}
	for _, size := range []int{7, 6} { // how far back it is, with a line for the server and without
		if len(lines) <= size || !h.setNumbers(back(size), back(3), back(1)) {
			continue
		}
		h.start, h.white, h.black = lines[len(lines)-1-size].start, back(size-1), back(size-2)
		h.date = ngfDate.ReplaceAllString(back(0), "$1-$2-$3")
		if size == 7 {
			h.place = back(4)
		}
		if len(lines) > size+1 && !ngfMove.MatchString(back(size+1)) {
			h.start, h.title = lines[len(lines)-2-size].start, back(size+1)
		}
		return h, true
	}
	return h, false
}

func (h *ngfHeader) setNumbers(size, handicap, komi string) (ok bool) {
	var errSize, errHandicap error
	h.size, errSize = strconv.Atoi(size)
	h.handicap, errHandicap = strconv.Atoi(handicap)
	// An even game's komi is written without its half point.
	if h.komi, ok = parseKomi(komi); h.handicap == 0 && h.komi == math.Trunc(h.komi) {
		h.komi += math.Copysign(0.5, h.komi)
	}
	return ok && errSize == nil && errHandicap == nil && h.size >= 5
}

func parseNGF(g *lineGame) error {
	h, end := firstNGFHeader(g.text[:g.to], g.from)
	if err := h.describe(g); err != nil {
		return err
	}
	cut, stated := false, cmp.Or(h.moves, -1)
	for l := range linesOf(g.text[:g.to], end) {
		switch move := ngfMove.FindStringSubmatch(l.text); {
		case move != nil:
			point, onBoard := pointOn(h.size, int(move[2][0])-'B', int(move[3][0])-'B')
			if !onBoard && move[2] != move[3] { // a pass is in a corner outside the board
				return g.badLine("NGF", l)
			}
			g.play(moveOf(move[1], point))
		case strings.HasPrefix(l.text, "PM"):
			if cut = g.isCut(l); !cut {
				return g.badLine("NGF", l)
			}
		case g.moves == 0:
			// The time allowed, the result and the number of moves; the result may be blank.
			if count, err := strconv.Atoi(l.text); err == nil {
				stated = count
			} else {
				g.set("RE", ngfResult(l.text))
			}
		}
	}
	if cut || g.moves < stated || g.moves == 0 && stated < 0 {
		return g.cutShort("no_moves", "NGF")
	}
	return nil
}

func (h ngfHeader) describe(g *lineGame) error {
	g.set("SZ", strconv.Itoa(h.size))
	if err := g.mendSize(); err != nil {
		return err
	}
	g.set("RU", "Japanese")
	g.set("KM", formatKomi(h.komi))
	for _, side := range [][3]string{{h.black, "PB", "BR"}, {h.white, "PW", "WR"}} {
		name, rank := side[0], ""
		if match := ngfPlayer.FindStringSubmatch(name); match != nil {
			name, rank = match[1], strings.ToLower(strings.Replace(match[2], "DP", "P", 1))+match[3]
		}
		g.set(side[1], name)
		g.set(side[2], rank)
	}
	g.set("GN", h.title)
	g.set("PC", h.place)
	g.set("GC", h.comment)
	g.setDate(h.date)
	if !g.setHandicap(h.size, h.handicap) {
		g.set("HA", strconv.Itoa(h.handicap)) // for mend to tell of
	}
	return nil
}

// ngfResult reads a sentence in the language of the program that saved the file,
// such as "Black wins by  resign!". One that it does not know stays as it is.
func ngfResult(sentence string) string {
	text := strings.ToLower(sentence)
	says := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
	}
	black, won := says("black", "흑", "黑", "黒"), says("win", "won", "승", "胜", "勝")
	if black == says("white", "백", "白") || won == says("lose", "lost", "패", "负", "負") {
		return sentence
	}
	winner := "W+"
	if black == won {
		winner = "B+"
	}
	switch margin := ngfMargin.FindStringSubmatch(text); {
	case says("resign", "불계", "中盘", "中盤", "中押"):
		return winner + "R"
	case says("time", "시간", "时", "時"):
		return winner + "T"
	case says("子"): // counted in stones, not points
		return sentence
	case margin != nil && margin[2] != "":
		return winner + margin[1] + ".5"
	case margin != nil:
		return winner + margin[1]
	case says("반집", "半目"):
		return winner + "0.5"
	}
	return winner
}
