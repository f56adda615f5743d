package arena

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/gofrs/flock"

	"tengen/board"
	"tengen/game"
	"tengen/internal/safefile"
	"tengen/sgf"
)

// A journal is a contest's folder: a line of JSON for each finished game, and the
// SGF files that are made from those lines. Lines are appended, and a torn one
// costs only its own game. Everything else is replaced whole.
type journal struct {
	lock    *flock.Flock
	path    string
	file    *os.File
	records string // the folder of SGF files
	setup   game.Setup
	games   []Game    // from earlier runs
	written time.Time // when the last of those ended
}

func openJournal(dir string, setup game.Setup) (*journal, error) {
	j := &journal{
		lock: flock.New(filepath.Join(dir, ".lock")), path: filepath.Join(dir, "journal.jsonl"),
		records: filepath.Join(dir, "games"), setup: setup,
	}
	unwritable := func(err error) error { return fmt.Errorf("cannot write the results (%w): choose another folder", err) }
	if err := os.MkdirAll(j.records, 0o755); err != nil {
		return nil, unwritable(err)
	}
	if locked, err := j.lock.TryLock(); err != nil {
		return nil, unwritable(err)
	} else if !locked {
		return nil, fmt.Errorf("another run is writing to %s: wait for it, or choose another folder", dir)
	}
	if err := j.load(); err != nil {
		_ = j.close()
		return nil, unwritable(err)
	}
	return j, nil
}

func (j *journal) open() (err error) {
	j.file, err = os.OpenFile(j.path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	return err
}

func (j *journal) load() error {
	if err := j.open(); err != nil {
		return err
	}
	info, err := j.file.Stat()
	if err != nil {
		return err
	}
	j.written = info.ModTime()
	data, err := io.ReadAll(j.file)
	if err != nil {
		return err
	}
	seen := map[string]bool{}
	for line := range bytes.Lines(data) {
		// A line that a power cut or a full disk tore is skipped, and its game played again.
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

// rewrite replaces the journal's file with j.games.
func (j *journal) rewrite() error {
	_ = j.file.Close() // Windows replaces no file that is open.
	err := safefile.WriteWith(j.path, func(w io.Writer) error {
		for _, g := range j.games {
			if err := json.NewEncoder(w).Encode(g); err != nil {
				return err
			}
		}
		return nil
	})
	return errors.Join(err, j.open())
}

// close reports a failed write that the system had put off, as a network drive does.
func (j *journal) close() error {
	defer j.lock.Close()
	return notSaved(cmp.Or(j.file.Sync(), j.file.Close()))
}

func (j *journal) add(g Game) error { return notSaved(json.NewEncoder(j.file).Encode(g)) }

func notSaved(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot save a game (%w): once that is mended, run the same command to go on", err)
}

// removeRecord reports whether the file was there: an earlier run may have removed it.
func (j *journal) removeRecord(g Game) (bool, error) {
	err := os.Remove(filepath.Join(j.records, g.File))
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil, err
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
	path, data := filepath.Join(j.records, g.File), []byte(record.String())
	if old, _ := os.ReadFile(path); bytes.Equal(old, data) {
		return nil // A resumed run need not wait for the disk once for every game.
	}
	return notSaved(safefile.Write(path, data))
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
