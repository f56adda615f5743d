package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"regexp"
	"slices"

	"tengen/board"
	"tengen/internal/contest/arena"
	"tengen/internal/contest/pybot"
)

var (
	//go:embed report.html
	pageLayout string
	// "npm run build" in web makes these from web/src/report.
	//go:embed built/replay.css
	pageStyle string
	//go:embed built/replay.js
	replayScript string
)

// page is what the template draws.
type page struct {
	Title      string
	Facts      []string
	Unfinished string
	Rows       []row
	Ticks      []tick
	Forfeits   []culprit
	LeftOut    []pybot.Skipped
	Alike      []pybot.Alike
	Replays    replays
	Style      template.CSS
	Script     template.JS
}

// row is an entrant's line in the standings and in the grid.
type row struct {
	arena.Standing
	Percent float64
	// The error bar, in percent of the scale.
	Low, Middle, Width float64
	Cells              []cell
}

// cell is how one entrant did against another.
type cell struct {
	Opponent     string
	Self         bool
	Wins, Losses int
	Forfeited    bool
	FirstGame    int // from 1, or 0 if they have not met
}

type tick struct {
	Rating int
	At     float64
}

// culprit is an entrant's forfeits, gathered by reason.
type culprit struct {
	Name    string
	Count   int
	Reasons []*reason
}

// reason is the forfeits that differ at most in their particulars.
type reason struct {
	arena.Forfeit // the first game's
	Varies        bool
	Games         []forfeitedGame
}

// gist matches a reason without its particulars: "returned an occupied point", "crashed: KeyError".
var gist = regexp.MustCompile(`^(crashed[^:]*:)?[^:]*`)

type forfeitedGame struct {
	Number   int
	Opponent string
	Color    board.Color
}

// replays is what the script needs. It holds no rules: since the first capture
// ends a game, only a last move takes stones off.
type replays struct {
	Size  int       `json:"size"`
	Black board.Set `json:"black"`
	White board.Set `json:"white"`
	Games []replay  `json:"games"`
}

type replay struct {
	Black    string        `json:"black"`
	White    string        `json:"white"`
	Winner   board.Color   `json:"winner"`
	Moves    []board.Point `json:"moves,omitempty"`
	Opening  int           `json:"opening"`
	Captured board.Set     `json:"captured,omitzero"`
	Outcome  string        `json:"outcome"`
	Forfeit  bool          `json:"forfeit,omitempty"`
	Details  string        `json:"details,omitempty"`
	File     string        `json:"file"`
}

func (t *Tournament) writePage(w io.Writer) error {
	layout, err := template.New("report.html").Funcs(template.FuncMap{"counted": counted}).Parse(pageLayout)
	if err != nil {
		return err
	}
	p := page{
		Title: t.title, Facts: t.facts(), Rows: t.rows(), Forfeits: t.forfeits(), Replays: t.replays(),
		LeftOut: t.LeftOut, Alike: t.Alike,
		Style: template.CSS(pageStyle), Script: template.JS(replayScript),
	}
	p.Ticks = placeBars(p.Rows)
	if len(t.games) < t.contest.Games() {
		p.Unfinished = fmt.Sprintf("%d of %d games", len(t.games), t.contest.Games())
	}
	return layout.Execute(w, p)
}

func (t *Tournament) facts() []string {
	c := t.contest
	facts := []string{
		counted(len(c.Entrants), "entrant"), counted(len(t.games), "game"),
		fmt.Sprintf("%d×%d, first capture wins", c.Setup.Board.Width(), c.Setup.Board.Height()),
	}
	if !c.Setup.Board.Stones(board.Black).IsZero() {
		facts = append(facts, "crosscut start")
	}
	return append(facts, counted(c.OpeningMoves, "random opening move"),
		fmt.Sprintf("%g s a move", t.moveTime.Seconds()), fmt.Sprint("seed ", c.Seed))
}

func (t *Tournament) rows() []row {
	rows, index := make([]row, len(t.standings)), map[string]int{}
	for i, s := range t.standings {
		index[s.Name] = i
		rows[i] = row{Standing: s, Percent: 100 * s.Share()}
		for j, opponent := range t.standings {
			rows[i].Cells = append(rows[i].Cells, cell{Opponent: opponent.Name, Self: i == j})
		}
	}
	for i, g := range slices.Backward(t.games) {
		winner, loser := index[g.Side(g.Result.Winner).Name], index[g.Side(g.Result.Winner.Opponent()).Name]
		won, lost := &rows[winner].Cells[loser], &rows[loser].Cells[winner]
		won.Wins++
		lost.Losses++
		lost.Forfeited = lost.Forfeited || g.Forfeit != nil
		won.FirstGame, lost.FirstGame = i+1, i+1
	}
	return rows
}

// placeBars puts the error bars on one scale, and returns the scale's labels.
func placeBars(rows []row) (ticks []tick) {
	low, high := float64(arena.MeanRating-100), float64(arena.MeanRating+100)
	for _, r := range rows {
		low, high = min(low, r.Rating-r.Margin), max(high, r.Rating+r.Margin)
	}
	at := func(rating float64) float64 { return math.Round(1000*(rating-low)/(high-low)) / 10 }
	for i, r := range rows {
		rows[i].Low, rows[i].Middle, rows[i].Width = at(r.Rating-r.Margin), at(r.Rating), at(low+2*r.Margin)
	}
	step := 100 * math.Ceil((high-low)/400) // more than four labels would touch
	for i := -5.0; i <= 5; i++ {
		if rating := arena.MeanRating + i*step; at(rating) > 4 && at(rating) < 96 {
			ticks = append(ticks, tick{int(rating), at(rating)})
		}
	}
	return ticks
}

func (t *Tournament) forfeits() (culprits []culprit) {
	for _, s := range t.standings {
		if s.Forfeits == 0 {
			continue
		}
		c := culprit{Name: s.Name, Count: s.Forfeits}
		for i, g := range t.games {
			loser := g.Result.Winner.Opponent()
			if g.Forfeit == nil || g.Side(loser).Name != s.Name {
				continue
			}
			n := slices.IndexFunc(c.Reasons, func(r *reason) bool { return gist.FindString(r.Reason) == gist.FindString(g.Forfeit.Reason) })
			if n < 0 {
				n, c.Reasons = len(c.Reasons), append(c.Reasons, &reason{Forfeit: *g.Forfeit})
			}
			r := c.Reasons[n]
			r.Varies = r.Varies || r.Reason != g.Forfeit.Reason
			r.Games = append(r.Games, forfeitedGame{i + 1, g.Side(g.Result.Winner).Name, loser})
		}
		culprits = append(culprits, c)
	}
	return culprits
}

func (t *Tournament) replays() replays {
	start := &t.contest.Setup.Board
	all := replays{Size: start.Width(), Black: start.Stones(board.Black), White: start.Stones(board.White)}
	for _, g := range t.games {
		r := replay{
			Black: g.Black.Name, White: g.White.Name, Winner: g.Result.Winner,
			Moves: g.Moves, Opening: g.Opening, Outcome: g.Outcome(), File: g.File,
		}
		_, r.Captured = g.Replay(t.contest.Setup)
		if g.Forfeit != nil {
			r.Forfeit, r.Details = true, g.Forfeit.Details
		}
		all.Games = append(all.Games, r)
	}
	return all
}
