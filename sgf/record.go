package sgf

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"tengen/board"
	"tengen/game"
)

// A Record is one game, problem or study.
type Record struct {
	Root *Node
	// Repairs lists what was mended in reading it, to be told to the user.
	Repairs Repairs
	// File is the name of its file in an archive, if it came from one.
	File string
}

// Info is what a record says about its game. Text that it leaves out is empty.
// To change it, set the property named beside the field on the record's root.
type Info struct {
	Width, Height        int        // SZ
	Black, White         string     // PB, PW
	BlackRank, WhiteRank string     // BR, WR
	Result               string     // RE, as written: "B+3.5", "W+Resign"
	Title, Event, Date   string     // GN, EV, DT
	Handicap             int        // HA: 0, or 2 and more
	Rules                game.Rules // RU; Chinese if it is missing or unknown
	Komi                 float64    // KM; without HasKomi, what is usual under Rules
	HasKomi              bool
}

// Info returns the players, result and settings.
func (r *Record) Info() Info {
	var info Info
	var size, komi, handicap, rules, exactRules string
	// These belong in the root, but some programs put them further down the main line.
	for n := r.Root; n != nil; n = n.child {
		for _, p := range n.properties {
			if len(p.id) != 2 {
				continue
			}
			var field *string
			switch p.id {
			case "PB":
				field = &info.Black
			case "PW":
				field = &info.White
			case "BR":
				field = &info.BlackRank
			case "WR":
				field = &info.WhiteRank
			case "RE":
				field = &info.Result
			case "GN":
				field = &info.Title
			case "EV":
				field = &info.Event
			case "DT":
				field = &info.Date
			case "SZ":
				field = &size
			case "KM":
				field = &komi
			case "HA":
				field = &handicap
			case "RU":
				field = &rules
			case exactRulesID:
				field = &exactRules
			}
			if field != nil && *field == "" {
				*field = oneLine(p.raw)
			}
		}
	}
	info.Width, info.Height, _ = parseSize(size)
	if stones, _ := strconv.Atoi(handicap); stones >= 2 {
		info.Handicap = stones
	}
	info.Rules = readRules(rules, exactRules)
	if info.Komi, info.HasKomi = parseKomi(komi); !info.HasKomi {
		info.Komi = info.Rules.DefaultKomi(info.Handicap)
	}
	return info
}

// FromGame makes a record of g. The names may be empty, and result is nil for a
// game that has none yet.
func FromGame(g *game.Game, black, white string, result *game.Result) *Record {
	setup, root := g.Setup(), &Node{}
	root.Set("AP", "Tengen:1")
	root.Set("SZ", formatSize(setup.Board.Width(), setup.Board.Height()))
	root.setRules(setup.Rules)
	root.Set("KM", formatKomi(setup.Komi))
	if setup.Handicap > 0 {
		root.Set("HA", strconv.Itoa(setup.Handicap))
	}
	if black != "" {
		root.Set("PB", black)
	}
	if white != "" {
		root.Set("PW", white)
	}
	if result != nil {
		root.Set("RE", result.String())
	}
	root.SetPoints("AB", setup.Board.Stones(board.Black))
	root.SetPoints("AW", setup.Board.Stones(board.White))
	if setup.First == board.White {
		root.Set("PL", "W")
	} else if setup.Handicap > 0 {
		root.Set("PL", "B")
	}
	node := root
	for _, m := range g.Moves() {
		node = node.AddChild()
		node.SetMove(m)
	}
	return &Record{Root: root}
}

// End returns the last node of the main line.
func (r *Record) End() *Node {
	n := r.Root
	for n.child != nil {
		n = n.child
	}
	return n
}

// oneLine reads SGF's SimpleText, in which line breaks and tabs are spaces.
func oneLine(raw string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune { return max(r, ' ') }, unescape(raw)))
}

// parseSize reads "19" or "19:13". For anything else it gives 19×19, and ok
// only if no size was stated.
func parseSize(value string) (width, height int, ok bool) {
	columns, rows, _ := strings.Cut(value, ":")
	width, _ = strconv.Atoi(columns)
	height, _ = strconv.Atoi(cmp.Or(rows, columns))
	if min(width, height) < 1 || max(width, height) > board.MaxSize {
		return 19, 19, value == ""
	}
	return width, height, true
}

func formatSize(width, height int) string {
	if width == height {
		return strconv.Itoa(width)
	}
	return strconv.Itoa(width) + ":" + strconv.Itoa(height)
}

func parseKomi(value string) (float64, bool) {
	komi, err := strconv.ParseFloat(value, 64)
	return komi, err == nil && math.Abs(komi) <= game.MaxKomi
}

// formatKomi gives a large komi a decimal point, so that it is not taken for hundredths.
func formatKomi(komi float64) string {
	text := strconv.FormatFloat(komi, 'f', -1, 64)
	if inHundredths(text) {
		return text + ".0"
	}
	return text
}
