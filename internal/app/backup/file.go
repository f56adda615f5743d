package backup

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"

	"tengen/internal/fault"
)

var (
	errNotBackup = fault.New(fault.NotBackup, "this is not a backup: choose a file that Back up saved")
	errUnpacked  = tooLarge("unpacked", MaxUnpackedBytes)
)

func tooLarge(how string, limit int) error {
	return fault.New(fault.BackupTooLarge, "a backup holds %d MB %s at most", limit>>20, how).With("limit", limit>>20)
}

// Damaged is the refusal of a file that holds something which Tengen never wrote.
func Damaged(cause error) error {
	return fault.New(fault.BackupDamaged, "the backup is damaged or cut short: %.200v", cause)
}

// Write returns the file of some entries, or the first error among them.
func Write(entries iter.Seq2[Entry, error]) ([]byte, error) {
	var file bytes.Buffer
	packer, unpacked := gzip.NewWriter(&file), 0
	writeLine := func(value any) error {
		line, err := json.Marshal(value)
		if unpacked += len(line) + 1; err != nil {
			return err
		} else if len(line) >= maxLineBytes || hasTooManyItems(line) {
			return tooLarge("of one game", maxLineBytes)
		} else if unpacked > MaxUnpackedBytes {
			return errUnpacked
		}
		_, err = packer.Write(append(line, '\n'))
		return err
	}
	if err := writeLine(header{formatName, Version}); err != nil {
		return nil, err
	}
	for entry, err := range entries {
		if err == nil {
			err = writeLine(entry)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := packer.Close(); err != nil || file.Len() <= MaxFileBytes {
		return file.Bytes(), err
	}
	return nil, tooLarge("packed", MaxFileBytes)
}

// Read yields the entries of a file that is whole, or else an error. It does not say that a game can be played.
func Read(file []byte) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		lines, err := open(file)
		for err == nil && lines.Scan() {
			var entry Entry
			if entry, err = decode(lines.Bytes()); err == nil && !yield(entry, nil) {
				return
			}
		}
		if err == nil && lines.Err() != nil {
			err = Damaged(lines.Err())
		}
		if err != nil {
			yield(Entry{}, err)
		}
	}
}

// open returns the lines after the header. It unpacks the file once beforehand,
// which costs little, so that damage or size is found before any other work.
func open(file []byte) (*bufio.Scanner, error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, errNotBackup
	}
	var head header
	headErr := json.NewDecoder(io.LimitReader(unpacker, 1<<10)).Decode(&head)
	size, err := io.Copy(io.Discard, io.LimitReader(unpacker, MaxUnpackedBytes+1))
	switch {
	case err != nil:
		return nil, Damaged(err)
	case headErr != nil || head.Format != formatName || head.Version < 1:
		return nil, errNotBackup
	case head.Version > Version:
		return nil, fault.New(fault.BackupNewer, "a newer Tengen saved this backup (its format is %d, and this one reads up to %d): update Tengen", head.Version, Version)
	case size > MaxUnpackedBytes:
		return nil, errUnpacked
	}
	err = unpacker.Reset(bytes.NewReader(file))
	lines := bufio.NewScanner(unpacker)
	lines.Buffer(nil, maxLineBytes)
	lines.Scan()
	return lines, err
}

func hasTooManyItems(line []byte) bool {
	if len(line) < 2*maxLineItems {
		return false
	}
	decoder, inList := json.NewDecoder(bytes.NewReader(line)), []bool{false}
	for items := 0; items <= maxLineItems; {
		token, err := decoder.Token()
		if err != nil { // the end, or a fault that decoding will name
			return false
		}
		if token == json.Delim(']') || token == json.Delim('}') {
			inList = inList[:len(inList)-1]
			continue
		}
		if inList[len(inList)-1] {
			items++
		}
		if opened, ok := token.(json.Delim); ok {
			inList = append(inList, opened == '[')
		}
	}
	return true
}

func decode(line []byte) (entry Entry, err error) {
	if hasTooManyItems(line) {
		return entry, Damaged(fmt.Errorf("an entry lists over %d things", maxLineItems))
	}
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	if err = decoder.Decode(&entry); err == nil {
		err = entry.check()
	}
	if err != nil {
		return entry, Damaged(err)
	}
	return entry, nil
}

const (
	idLength = 16
	// latest is the year 3000, beyond which a time is no clock's mistake.
	latest = 32_503_680_000_000_000
)

func (e Entry) check() error {
	switch e {
	case Entry{}:
		return errors.New("an entry is empty")
	case Entry{Progress: e.Progress}:
		if stated := e.Progress.Stated; stated != nil {
			return checkTimes("the stated rank", stated.At)
		}
		return nil
	case Entry{Attempt: e.Attempt}:
		return cmp.Or(e.Attempt.Check(), checkTimes("an attempt", e.Attempt.At))
	case Entry{Guesses: e.Guesses}:
		return cmp.Or(e.Guesses.Check(), checkTimes("a record's guesses", e.Guesses.Updated))
	case Entry{Set: e.Set}:
		return cmp.Or(e.Set.Check(), checkTimes("a problem set", e.Set.Added))
	case Entry{Class: e.Class}:
		return nil // checked where it is taken in
	case Entry{Study: e.Study}:
		return checkIDAndTimes(e.Study.ID, e.Study.Updated)
	case Entry{Game: e.Game}:
		times := []int64{e.Game.Created}
		for _, event := range e.Game.Events {
			times = append(times, event.At)
		}
		return checkIDAndTimes(e.Game.ID, times...)
	}
	return errors.New("an entry holds several things")
}

func checkIDAndTimes(id string, times ...int64) error {
	if len(id) != idLength || strings.Trim(id, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") != "" {
		return fmt.Errorf("%.20q is no id", id)
	}
	return checkTimes(id, times...)
}

func checkTimes(of string, times ...int64) error {
	if slices.Min(times) < 0 || slices.Max(times) > latest {
		return fmt.Errorf("%s has an impossible time", of)
	}
	return nil
}
