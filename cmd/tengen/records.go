package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"strings"
	"unicode"

	"tengen/game"
	"tengen/internal/ruleset"
	"tengen/internal/safefile"
	"tengen/sgf"
)

// charsetFlag belongs to every command that reads records.
type charsetFlag struct {
	Charset string `placeholder:"NAME" help:"The files' charset, such as gbk, big5, shift_jis, euc-kr or latin1. By default the record's CA, or else UTF-8."`
}

// records yields the games of a file, or of standard input for "-". An error
// names the file, and may be followed by more games.
func (f charsetFlag) records(path string) iter.Seq2[*sgf.Record, error] {
	return func(yield func(*sgf.Record, error) bool) {
		data, err := readRecordFile(path)
		if err != nil {
			yield(nil, err)
			return
		}
		for record, err := range sgf.Records(data, f.Charset) {
			if fault, ok := errors.AsType[*sgf.Error](err); ok {
				err = fmt.Errorf("%s: %s", fileName(path), printable(explain(fault)))
			}
			if !yield(record, err) {
				return
			}
		}
	}
}

func explain(fault *sgf.Error) string {
	text := fault.Error()
	if game, ok := fault.Params["game"]; ok {
		text = "game " + game + ": " + text
	}
	if fault.Code == "charset" {
		text += ", with --charset"
	}
	return text
}

// readRecordFile reads no more than it takes for the parser to refuse a file as too large.
func readRecordFile(path string) ([]byte, error) {
	file := os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	var data bytes.Buffer
	if stat, err := file.Stat(); err == nil {
		data.Grow(int(min(stat.Size(), sgf.MaxBytes+1)) + bytes.MinRead)
	}
	_, err := data.ReadFrom(io.LimitReader(file, sgf.MaxBytes+1))
	return data.Bytes(), err
}

func fileName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

// oneGameFlags pick a game from a file.
type oneGameFlags struct {
	File string `arg:"" help:"An SGF, GIB, NGF, UGF or zip file, or - for standard input."`
	Game int    `placeholder:"N" help:"Which game of a collection, from 1. By default the first."`
	charsetFlag
}

// record reads the game, and tells its repairs on standard error.
func (f oneGameFlags) record() (*sgf.Record, error) {
	var chosen *sgf.Record
	var lastErr error
	wanted, count := cmp.Or(f.Game, 1), 0
	for record, err := range f.records(f.File) {
		if count++; count == wanted {
			chosen = record
		} else if chosen != nil {
			if f.Game == 0 {
				warn(f.File, "this is the first of several games; choose another with --game")
			}
			break
		}
		if lastErr = err; err != nil && count == wanted {
			return nil, err
		}
	}
	if chosen == nil {
		if count > 1 {
			lastErr = nil // it concerns another game, not the file
		}
		return nil, cmp.Or(lastErr, fmt.Errorf("%s: --game is from 1 to %d, not %d", fileName(f.File), count, f.Game))
	}
	for _, text := range warnings(chosen, new(chosen.Position(chosen.End()))) {
		warn(f.File, text)
	}
	return chosen, nil
}

func parseRulesFlag(name string) (game.Rules, error) {
	asked, err := ruleset.Parse(name)
	switch {
	case errors.Is(err, ruleset.ErrUnknown):
		return game.Rules{}, fmt.Errorf("--rules is chinese, japanese, aga, nz, tromp-taylor or atari, not %q", name)
	case err != nil:
		return game.Rules{}, fmt.Errorf("--rules: %w", err)
	case len(asked.Unsupported) > 0:
		return game.Rules{}, fmt.Errorf("--rules: %s is not supported", asked.Unsupported[0])
	}
	return asked.Rules, nil
}

// warnings returns a record's repairs, and the faults on the way to a position.
func warnings(record *sgf.Record, position *sgf.Position) []string {
	texts := []string{}
	for _, repair := range slices.Concat(record.Repairs, position.Faults) {
		texts = append(texts, repair.String())
	}
	return texts
}

func warn(path, text string) {
	fmt.Fprintf(os.Stderr, "tengen: warning: %s: %s\n", fileName(path), printable(text))
}

// printable keeps a record's text from sending commands to a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// writeResult writes to a file, or to standard output if path is empty or "-".
func writeResult(path string, data []byte) error {
	if path == "" || path == "-" {
		_, err := stdout.Write(data)
		return err
	}
	return safefile.Write(path, data)
}
