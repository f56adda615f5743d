package sgf

import (
	"regexp"
	"strings"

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
	if r.hasDoubtfulKomi(info) {
		r.Repairs.add("zero_komi")
	}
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
