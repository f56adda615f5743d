package report

import (
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"tengen/internal/contest/arena"
	"tengen/internal/contest/pybot"
	"tengen/internal/safefile"
	"tengen/internal/spreadsheet"
)

// PageFile is the name under which [Tournament.Save] writes the page.
const PageFile = "report.html"

// Tournament is the result of an Atari Go round robin, whole or interrupted.
type Tournament struct {
	// LeftOut and Alike are what the page says of the hand-ins.
	LeftOut []pybot.Skipped
	Alike   []pybot.Alike

	title     string
	contest   *arena.Contest
	moveTime  time.Duration
	games     []arena.Game
	standings []arena.Standing
}

// NewTournament ranks a contest's entrants by the games played.
func NewTournament(title string, contest *arena.Contest, moveTime time.Duration, games []arena.Game) *Tournament {
	return &Tournament{title: title, contest: contest, moveTime: moveTime, games: games, standings: arena.Standings(contest.Entrants, games)}
}

// NotEntered is the line that tells a teacher of work that was left out.
func NotEntered(s pybot.Skipped) string {
	return printable(fmt.Sprintf("Not entered: %s (%v)", s.Name, s.Why)) + "\n"
}

// SameCode is the line that tells a teacher of bots that are alike.
func SameCode(a pybot.Alike) string {
	return printable(fmt.Sprintf("The same code but for names and comments, in %s: %s", counted(a.Statements, "statement"), strings.Join(a.Names, ", "))) + "\n"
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
		rank := strconv.Itoa(s.Rank)
		if s.Rank == 0 {
			rank = "-"
		}
		fmt.Fprintf(&text, "%4s %5d %5d %9d %6.0f ±%4.0f  %s\n", rank, s.Wins, s.Losses, s.Forfeits, s.Rating, s.Margin, printable(s.Name))
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func (t *Tournament) writeCSV(w io.Writer) error {
	rows := [][]string{{"rank", "name", "games", "wins", "losses", "forfeits", "rating", "rating_margin"}}
	for _, s := range t.standings {
		rows = append(rows, []string{
			strconv.Itoa(s.Rank), s.Name, strconv.Itoa(s.Games()), strconv.Itoa(s.Wins), strconv.Itoa(s.Losses),
			strconv.Itoa(s.Forfeits), fmt.Sprintf("%.0f", s.Rating), fmt.Sprintf("%.0f", s.Margin),
		})
	}
	return spreadsheet.Write(w, rows)
}
