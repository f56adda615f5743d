package report

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"strings"
	"time"

	"tengen/board"
	"tengen/internal/contest/arena"
)

// maxIncidents is how many games the text lists; the journal has them all.
const maxIncidents = 10

// Match is the result of a match, from the first engine's view.
type Match struct {
	Names [2]string
	Games []arena.Game
	Test  *arena.SPRT // or nil
	Dir   string
}

// Progress sums up the games so far in a few characters.
func (m *Match) Progress(games []arena.Game) string {
	score := arena.ScoreOf(m.Names[0], games)
	text := fmt.Sprintf("%s %d–%d %s", m.Names[0], score.Wins, score.Losses, m.Names[1])
	if m.Test != nil {
		text += fmt.Sprintf(", LLR %.2f", m.Test.LLR(score))
	}
	return text
}

// WriteText writes the result for a person.
func (m *Match) WriteText(w io.Writer) error {
	var text strings.Builder
	line := func(label, format string, args ...any) {
		fmt.Fprintf(&text, "%-10s%s\n", label, fmt.Sprintf(format, args...))
	}
	first, second := arena.ScoreOf(m.Names[0], m.Games), arena.ScoreOf(m.Names[1], m.Games)
	fmt.Fprintf(&text, "%s against %s: %d won, %d lost, %d drawn (%.1f%%)\n",
		m.Names[0], m.Names[1], first.Wins, first.Losses, first.Draws, 100*first.Share())
	elo, low, high := first.Elo()
	line("Elo", "%s (95%%: %s to %s)", signed(elo), signed(low), signed(high))
	if m.Test != nil {
		verdict := map[string]string{"H1": "H1 accepted", "H0": "H0 accepted", "": "undecided; raise --games to go on"}
		line("SPRT", "H0 %g, H1 %g: LLR %.2f of ±%.2f, %s",
			m.Test.Elo0, m.Test.Elo1, m.Test.LLR(first), arena.SPRTBound, verdict[m.Test.Verdict(first)])
	}
	line("Pairs", "%v scored 0, ½, 1, 1½ and 2", first.Pairs)
	line("Black", "won %d of %d", m.count(blackWon), len(m.Games))
	line("A move", "%s %v, %s %v", m.Names[0], first.MoveTime.Round(100*time.Microsecond), m.Names[1], second.MoveTime.Round(100*time.Microsecond))
	line("Forfeits", "%s %d, %s %d", m.Names[0], first.Forfeits, m.Names[1], second.Forfeits)
	line("Disputed", "%d (an engine's own count names another winner)", m.count((*arena.Game).Disputed))
	if repeated := m.repeated(); repeated > 0 {
		line("Repeated", "%d (copies of another game, so the range is too narrow: raise --opening)", repeated)
	}
	line("Games", "%s", filepath.Join(m.Dir, "games"))

	incidents := m.incidents()
	for _, incident := range incidents[:min(len(incidents), maxIncidents)] {
		fmt.Fprintf(&text, "  %s\n", printable(incident))
	}
	if len(incidents) > maxIncidents {
		fmt.Fprintf(&text, "  and %d more, in journal.jsonl\n", len(incidents)-maxIncidents)
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// WriteJSON writes the result for a program. An infinite Elo is null.
func (m *Match) WriteJSON(w io.Writer) error {
	first, second := arena.ScoreOf(m.Names[0], m.Games), arena.ScoreOf(m.Names[1], m.Games)
	elo, low, high := first.Elo()
	result := map[string]any{
		"names": m.Names, "games": len(m.Games), "out": m.Dir,
		"wins": first.Wins, "losses": first.Losses, "draws": first.Draws, "score": first.Share(), "pairs": first.Pairs,
		"elo": finite(elo), "elo_low": finite(low), "elo_high": finite(high),
		"black_wins": m.count(blackWon), "disputed": m.count((*arena.Game).Disputed), "repeated": m.repeated(),
		"forfeits":     []int{first.Forfeits, second.Forfeits},
		"move_seconds": []float64{first.MoveTime.Seconds(), second.MoveTime.Seconds()},
	}
	if m.Test != nil {
		result["llr"], result["accepted"] = m.Test.LLR(first), m.Test.Verdict(first)
	}
	return json.NewEncoder(w).Encode(result)
}

// incidents lists the games that someone should look at.
func (m *Match) incidents() []string {
	var lines []string
	for _, g := range m.Games {
		if g.Disputed() {
			lines = append(lines, fmt.Sprintf("%s: counted %s; Black said %q, White %q", g.File, g.Result, g.Black.Claim, g.White.Claim))
		} else if g.Forfeit != nil || g.Unfinished {
			lines = append(lines, g.File+": "+g.Outcome())
		}
	}
	return lines
}

func (m *Match) count(is func(*arena.Game) bool) (n int) {
	for _, g := range m.Games {
		if is(&g) {
			n++
		}
	}
	return n
}

// repeated counts the games that have the players and the moves of an earlier one.
func (m *Match) repeated() int {
	distinct := map[string]bool{}
	for _, g := range m.Games {
		distinct[fmt.Sprint(g.Black.Name, g.Moves)] = true
	}
	return len(m.Games) - len(distinct)
}

func blackWon(g *arena.Game) bool { return g.Result.Winner == board.Black }

func signed(elo float64) string {
	return strings.Replace(fmt.Sprintf("%+.0f", elo), "Inf", "∞", 1)
}

func finite(x float64) any {
	if math.IsInf(x, 0) {
		return nil
	}
	return math.Round(x*10) / 10
}
