package sgf

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tengen/board"
)

// A UGF or UGI file, from Pandanet, has sections: NAME=value lines in [Header],
// moves such as "PP,B1,1,0" (point, player, number, seconds) in [Data], and
// perhaps a commentary.

var (
	ugfSection  = regexp.MustCompile(`^\[([A-Za-z]{4,})\]$`)
	ugfFact     = regexp.MustCompile(`^(Ver=(UG|REVIEW)|Hdcp=|Player[BW]=)`)
	ugfMove     = regexp.MustCompile(`^([A-Z])([A-Z]),([BW]\d*|MK),(\d+)(,|$)`)
	ugfMoveLike = regexp.MustCompile(`^[A-Z]{1,2}(,|$)|,[BW]\d,`)
	ugfRules    = map[string]string{"JPN": "Japanese", "CH": "Chinese", "CHN": "Chinese"}
	ugfResults  = map[string]string{"D": "0", "N": "Void", "N1": "Void"}
	ugfEndings  = map[string]string{"C": "R", "T": "T", "F": "F"}
)

// findUGF wants a fact of Go in the header, since other programs' files have sections too.
func findUGF(text string) (start, after int) {
	start = strings.Index(text, "[Header]")
	if start < 0 {
		return -1, -1
	}
	for l := range linesOf(text, start) {
		if l.text == "[Header]" {
			start = l.start
		} else if ugfFact.MatchString(l.text) {
			return start, l.end
		}
	}
	return -1, -1
}

type ugfGame struct {
	*lineGame
	header map[string]string
	size   int
}

func parseUGF(game *lineGame) error {
	sections, name := map[string][]line{}, ""
	for l := range game.lines() {
		if match := ugfSection.FindStringSubmatch(l.text); match != nil {
			name = match[1]
			sections[name] = []line{}
		} else {
			sections[name] = append(sections[name], l)
		}
	}
	g := ugfGame{lineGame: game, header: map[string]string{}}
	for _, l := range sections["Header"] {
		name, value, _ := strings.Cut(l.text, "=")
		g.header[name] = value
	}
	g.set("SZ", cmp.Or(g.field("Size", 0), "19"))
	if err := g.mendSize(); err != nil {
		return err
	}
	g.size = g.Info().Width
	g.describe()
	if err := g.readMoves(sections["Data"]); err != nil {
		return err
	}
	g.readFigures(sections["Figure"])
	g.readReview(sections["ReviewNode"], sections["ReviewComment"])
	return nil
}

// field returns one of a header line's comma-separated values, or "".
func (g ugfGame) field(name string, index int) string {
	if values := strings.Split(g.header[name], ","); index < len(values) {
		return strings.TrimSpace(values[index])
	}
	return ""
}

func (g ugfGame) describe() {
	g.set("RU", cmp.Or(ugfRules[g.header["Rule"]], g.header["Rule"]))
	if stones, _ := strconv.Atoi(g.field("Hdcp", 0)); stones >= 2 {
		g.set("HA", strconv.Itoa(stones))
	}
	_, komi, _ := strings.Cut(g.header["Hdcp"], ",")
	if points, ok := parseKomi(komi); ok {
		komi = formatKomi(points)
	}
	g.set("KM", komi)
	for _, color := range []string{"B", "W"} {
		g.set("P"+color, cmp.Or(g.field("Player"+color, 0), g.field(color+"Memb1", 0)))
		g.set(color+"R", cmp.Or(g.field("Player"+color, 1), g.field(color+"Memb1", 1)))
	}
	title := slices.DeleteFunc(strings.Split(g.header["Title"], ","), func(part string) bool { return part == "" })
	g.set("EV", strings.Join(title, ", "))
	g.setDate(g.field("Date", 0))
	g.set("RE", ugfResult(g.field("Winner", 0), g.field("Winner", 1)))
	g.set("PC", g.header["Place"])
	g.set("GC", g.header["Comment"])
	g.set("AN", g.header["Commentator"])
	g.set("CP", g.header["Copyright"])
}

func ugfResult(winner, how string) string {
	if winner != "B" && winner != "W" {
		return ugfResults[winner]
	}
	if margin, ok := parseKomi(how); ok && margin > 0 {
		return winner + "+" + strconv.FormatFloat(margin, 'f', -1, 64)
	}
	return winner + "+" + ugfEndings[strings.TrimRight(how, "0123456789")]
}

// readMoves takes nil for a file that has no such section.
func (g ugfGame) readMoves(lines []line) error {
	var setup [board.White + 1]board.Set
	cut := lines == nil
	for _, l := range lines {
		m, number, ok := g.move(l.text)
		switch {
		case ok && number == 0 && m.Point != board.Pass:
			setup[m.Color].Add(m.Point)
		case ok && m.Color == board.Empty: // a mark where the game ended
		case ok && number == g.moves+1:
			g.play(m)
		case !ugfMoveLike.MatchString(l.text): // an advertisement, or a mail's signature
		case g.isCut(l):
			cut = true
		default:
			return g.badLine("UGF", l)
		}
	}
	g.Root.SetPoints("AB", setup[board.Black])
	g.Root.SetPoints("AW", setup[board.White])
	if stated, _ := strconv.Atoi(g.header["Moves"]); cut || g.moves < stated {
		return g.cutShort("no_moves", "UGF")
	}
	return nil
}

// move reads a line of [Data]. Set-up stones have the number 0, and a pass is in column Y or Z.
func (g ugfGame) move(text string) (m board.Move, number int, ok bool) {
	match := ugfMove.FindStringSubmatch(text)
	if match == nil {
		return m, 0, false
	}
	number, _ = strconv.Atoi(match[4])
	point, onBoard := g.point(int(match[1][0])-'A'+1, int(match[2][0])-'A'+1)
	if match[3] == "MK" {
		return m, number, true
	}
	return moveOf(match[3][:1], point), number, onBoard || match[1] >= "Y"
}

// point takes a column and a row from 1. In IGS's coordinates, rows count from the bottom.
func (g ugfGame) point(column, row int) (board.Point, bool) {
	if g.header["CoordinateType"] == "IGS" {
		row = g.size + 1 - row
	}
	return pointOn(g.size, column-1, row-1)
}
