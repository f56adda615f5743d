package arena

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"

	"github.com/gofrs/flock"

	"tengen/board"
	"tengen/game"
	"tengen/sgf"
)

// A journal is a contest's folder: a line of JSON for each finished game, only
// ever appended to, and the SGF files that are made from those lines.
type journal struct {
	lock    *flock.Flock
	file    *os.File
	records string // the folder of SGF files
	setup   game.Setup
	games   []Game // from earlier runs
}

func openJournal(dir string, setup game.Setup) (*journal, error) {
	j := &journal{lock: flock.New(filepath.Join(dir, ".lock")), records: filepath.Join(dir, "games"), setup: setup}
	unwritable := func(err error) error { return fmt.Errorf("cannot write the results (%w): choose another folder", err) }
	if err := os.MkdirAll(j.records, 0o755); err != nil {
		return nil, unwritable(err)
	}
	if locked, err := j.lock.TryLock(); err != nil {
		return nil, unwritable(err)
	} else if !locked {
		return nil, fmt.Errorf("another run is writing to %s: wait for it, or choose another folder", dir)
	}
	if err := j.load(filepath.Join(dir, "journal.jsonl")); err != nil {
		j.close()
		return nil, unwritable(err)
	}
	return j, nil
}

func (j *journal) load(path string) (err error) {
	if j.file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644); err != nil {
		return err
	}
	data, err := io.ReadAll(j.file)
	if err != nil {
		return err
	}
	seen := map[string]bool{}
	for line := range bytes.Lines(data) {
		// A line that a power cut tore is skipped, and its game played again.
		var g Game
		if json.Unmarshal(line, &g) == nil && !seen[g.Key] && filepath.IsLocal(g.File) && filepath.Ext(g.File) == ".sgf" {
			j.games, seen[g.Key] = append(j.games, g), true
		}
	}
	if len(data) > 0 && data[len(data)-1] != '\n' {
		_, err = j.file.WriteString("\n")
	}
	return err
}

func (j *journal) close() {
	_ = j.file.Close()
	_ = j.lock.Close()
}

func (j *journal) add(g Game) error {
	if err := errors.Join(json.NewEncoder(j.file).Encode(g), j.writeRecord(g)); err != nil {
		return fmt.Errorf("cannot save a game: %w", err)
	}
	return nil
}

// removeRecord reports whether the file was there: an earlier run may have removed it.
func (j *journal) removeRecord(g Game) bool {
	return os.Remove(filepath.Join(j.records, g.File)) == nil
}

func (j *journal) writeRecord(g Game) error {
	start, err := game.New(j.setup)
	if err != nil {
		return err
	}
	// The moves are added here because a game would refuse a self-capture.
	record := sgf.FromGame(start, g.Black.Name, g.White.Name, &g.Result)
	record.Root.Set("RO", strconv.Itoa(g.Pair))
	node, color := record.Root, start.ToMove()
	for i, p := range g.Moves {
		node = node.AddChild()
		node.SetMove(board.Move{Color: color, Point: p})
		if i+1 == g.Opening {
			node.Set("C", "The end of the random opening.")
		}
		color = color.Opponent()
	}
	node.SetPoints("MA", g.Dead)
	node.Set("C", g.comment())
	return os.WriteFile(filepath.Join(j.records, g.File), []byte(record.String()), 0o644)
}

func (g *Game) comment() string {
	text := g.Outcome()
	if !g.Dead.IsZero() {
		text += " The marked stones were counted as dead."
	}
	for _, side := range []Side{g.Black, g.White} {
		if side.Claim != "" && side.Claim != g.Result.String() {
			text += fmt.Sprintf("\n%s counted %s.", side.Name, side.Claim)
		}
	}
	if g.Forfeit != nil && g.Forfeit.Details != "" {
		text += "\n\n" + g.Forfeit.Details
	}
	return text
}
