package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"tengen/internal/contest/arena"
	"tengen/internal/contest/pybot"
	"tengen/internal/safefile"
)

// PageFile is the name under which [Tournament.Save] writes the page.
const PageFile = "report.html"

// Tournament is the result of an Atari Go round robin, whole or interrupted.
type Tournament struct {
	title     string
	contest   *arena.Contest
	moveTime  time.Duration
	games     []arena.Game
	standings []arena.Standing
}

// NewTournament ranks a contest's entrants by the games played.
func NewTournament(title string, contest *arena.Contest, moveTime time.Duration, games []arena.Game) *Tournament {
	var names []string
	for _, entrant := range contest.Entrants {
		names = append(names, entrant.Name)
	}
	return &Tournament{title, contest, moveTime, games, arena.Standings(names, games)}
}

// NotEntered is the line that tells a teacher of work that was left out.
func NotEntered(s pybot.Skipped) string {
	return printable(fmt.Sprintf("Not entered: %s (%v)", s.Name, s.Why)) + "\n"
}

// Save writes the standings and the page into a folder.
func (t *Tournament) Save(dir string) error {
	for _, file := range []struct {
		name  string
		write func(io.Writer) error
	}{{PageFile, t.writePage}, {"standings.csv", t.writeCSV}} {
		if err := safefile.WriteWith(filepath.Join(dir, file.name), file.write); err != nil {
			return fmt.Errorf("%w: if another program has the file open, close it and run the same command; the games are kept", err)
		}
	}
	return nil
}

// WriteText writes the standings for a terminal.
func (t *Tournament) WriteText(w io.Writer) error {
	var text strings.Builder
	text.WriteString("Rank   Won  Lost  Forfeits       Rating  Name\n")
	for _, s := range t.standings {
		fmt.Fprintf(&text, "%4d %5d %5d %9d %6.0f ±%4.0f  %s\n", s.Rank, s.Wins, s.Losses, s.Forfeits, s.Rating, s.Margin, printable(s.Name))
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func (t *Tournament) writeCSV(w io.Writer) error {
	rows := [][]string{{"rank", "name", "games", "wins", "losses", "forfeits", "rating", "rating_margin"}}
	plain := true
	for _, s := range t.standings {
		plain = plain && !strings.ContainsFunc(s.Name, func(r rune) bool { return r > unicode.MaxASCII })
		rows = append(rows, []string{
			strconv.Itoa(s.Rank), asText(s.Name), strconv.Itoa(s.Games()), strconv.Itoa(s.Wins), strconv.Itoa(s.Losses),
			strconv.Itoa(s.Forfeits), fmt.Sprintf("%.0f", s.Rating), fmt.Sprintf("%.0f", s.Margin),
		})
	}
	// Excel garbles accents without a byte-order mark; scripts would rather have none.
	if !plain {
		if _, err := io.WriteString(w, "\uFEFF"); err != nil {
			return err
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// formulaStart matches where a spreadsheet would begin a formula: at the start
// of a cell, which where semicolons separate cells is also after one of those.
var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([\s"]*[=+\-@])`)

// asText keeps a spreadsheet from running a name as a formula.
func asText(name string) string { return formulaStart.ReplaceAllString(name, "$1'$2") }
