package sgf

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"tengen/board"
	"tengen/game"
)

// mend rewrites the values that servers and old programs are known to get
// wrong, so that the rest of the package, and any later reader, meets plain FF[4].
func (r *Record) mend() error {
	if kind := oneLine(r.Root.Get("GM")); kind != "" && kind != "1" && !strings.EqualFold(kind, "go") {
		return newError("not_go", "value", kind)
	}
	if err := r.mendSize(); err != nil {
		return err
	}
	r.mendKomi()
	r.checkRules()
	info := r.Info()
	for n := range r.Root.All() {
		if !n.isBareMove(info.Width, info.Height) {
			r.mendPoints(n, info.Width, info.Height)
		}
	}
	r.addHandicapStones(info)
	return nil
}

// stated returns the property that Info reads for id, or nil.
func (r *Record) stated(id string) *property {
	for n := r.Root; n != nil; n = n.child {
		for i := range n.properties {
			if p := &n.properties[i]; p.id == id && oneLine(p.raw) != "" {
				return p
			}
		}
	}
	return nil
}

var spelledSize = regexp.MustCompile(`^(\d+)(?:\s*[:x×X*]\s*(\d+))?\s*路?$`)

func (r *Record) mendSize() error {
	p := r.stated("SZ")
	if p == nil {
		return nil
	}
	value := oneLine(p.raw)
	columns, rows, ok := parseSize(value)
	if match := spelledSize.FindStringSubmatch(value); !ok && match != nil {
		if columns, rows, ok = parseSize(match[1] + ":" + match[2]); ok {
			r.Repairs.add("size", "value", value, "size", formatSize(columns, rows))
		}
	}
	if !ok {
		return newError("bad_size", "value", value, "limit", board.MaxSize)
	}
	p.raw = formatSize(columns, rows)
	return nil
}

// spelledKomi matches "6,5", "6.5 points", "6目半" and "5½".
var spelledKomi = regexp.MustCompile(`^([-+]?\d+(?:[.,]\d+)?)\s*(?:points?|pts?|moku|[目点點子집])?\s*(半|반|½)?$`)

func (r *Record) mendKomi() {
	p := r.stated("KM")
	if sina := r.Root.find("KO"); p == nil && sina != nil && spelledKomi.MatchString(sina.raw) {
		// In SGF, KO is a flag on a move, and has no value.
		r.Repairs.add("komi_in_ko", "value", sina.raw)
		r.Root.Set("KM")
		p = r.Root.find("KO")
		p.id = "KM"
	}
	if p == nil {
		return
	}
	value := oneLine(p.raw)
	komi, ok := komiMeant(value)
	if !ok {
		r.Repairs.add("unreadable_komi", "value", value)
		return
	}
	if plain, _ := strconv.ParseFloat(value, 64); plain != komi {
		p.raw = formatKomi(komi)
		r.Repairs.add("komi", "value", value, "komi", p.raw)
	}
}

// komiMeant reads a komi in points, however it is written.
func komiMeant(value string) (float64, bool) {
	komi, ok := parseKomi(value)
	if !ok {
		match := spelledKomi.FindStringSubmatch(width.Narrow.String(value))
		if match == nil {
			return 0, false
		}
		if komi, ok = parseKomi(strings.Replace(match[1], ",", ".", 1)); match[2] != "" {
			komi += math.Copysign(0.5, komi)
		}
	}
	// Chinese komi is given in stones, each worth two points. Only the quarters show it.
	inStones := []float64{2.75, 3.25, 3.75}
	if inHundredths(value) {
		komi /= 100
		inStones = append(inStones, 3.5)
	}
	if slices.Contains(inStones, math.Abs(komi)) {
		komi *= 2
	}
	return komi, ok
}

// inHundredths recognises Fox's komi, such as 650. Fox files name many different
// programs as their writer, so only the number tells.
func inHundredths(value string) bool {
	n, err := strconv.Atoi(strings.TrimPrefix(value, "-"))
	return err == nil && n >= 50 && n%25 == 0
}

// isBareMove reports whether n is a move on the board and nothing else.
func (n *Node) isBareMove(columns, rows int) bool {
	if len(n.properties) != 1 {
		return false
	}
	p := &n.properties[0]
	return moveColor(p.id) != board.Empty && len(p.raw) == 2 && int(p.raw[0]-'a') < columns && int(p.raw[1]-'a') < rows
}

// mendPoints leaves n's move and set-up stones on the board, and its marks in FF[4].
func (r *Record) mendPoints(n *Node, columns, rows int) {
	fits := func(p board.Point) bool { return p.X() < columns && p.Y() < rows }
	onBoard := func(value string) bool {
		from, to, ok := parseRectangle(value)
		return ok && fits(from) && fits(to)
	}
	kept, letters := n.properties[:0], 0
	if len(n.properties) == 1 {
		kept = nil // the list may be shared
	}
	for _, p := range n.properties {
		switch p.id {
		case "B", "W":
			if point, ok := parsePoint(p.raw); p.raw != "" && (!ok || !fits(point)) {
				p.raw = r.mendMove(p, onBoard)
			}
		case "AB", "AW", "AE":
			if p.raw = tidyPoint(p.raw); p.raw == "" {
				continue
			}
			if !onBoard(p.raw) {
				r.Repairs.add("points_off_board", "value", p.id+"["+p.raw+"]")
				continue
			}
		case "L": // FF[3]'s letters
			if len(p.raw) == 2 && onBoard(p.raw) {
				p = property{"LB", p.raw + ":" + string(rune('a'+letters%26))}
				letters++
			}
		case "M": // FF[3]'s crosses
			if onBoard(p.raw) {
				p.id = "MA"
			}
		}
		kept = append(kept, p)
	}
	n.properties = kept
}

// mendMove returns the value for a move that names no point of the board.
func (r *Record) mendMove(p property, onBoard func(string) bool) string {
	written := p.id + "[" + p.raw + "]"
	switch value := tidyPoint(p.raw); {
	case len(value) == 2 && onBoard(value):
		r.Repairs.add("move_spelling", "value", written, "move", p.id+"["+value+"]")
		return value
	case value != "" && value != "tt" && value != "pass":
		r.Repairs.add("move_off_board", "value", written)
	}
	return ""
}

// tidyPoint may drop capitals: in SGF they start at line 27, beyond any board here.
func tidyPoint(raw string) string {
	return strings.ToLower(strings.Join(strings.Fields(raw), ""))
}

// addHandicapStones places a handicap that the record only counts. It must have
// no set-up before its first move, and that move must be White's.
func (r *Record) addHandicapStones(info Info) {
	if info.Handicap == 0 {
		return
	}
	for n := range r.Root.MainLine() {
		m, isMove := n.Move()
		if n.hasSetup() || m.Color == board.Black || !isMove && n.child == nil {
			return
		}
		if isMove {
			break
		}
	}
	points, err := game.HandicapPoints(info.Width, info.Height, info.Handicap)
	if err != nil {
		r.Repairs.add("handicap_unplaced", "handicap", info.Handicap)
		return
	}
	r.Root.SetPoints("AB", board.SetOf(points...))
	r.Repairs.add("handicap_stones", "handicap", info.Handicap)
}
