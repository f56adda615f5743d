package sgf

import (
	"errors"
	"iter"
	"strconv"
	"strings"
)

// Parse reads every game of an SGF or GIB file; without an error there is at
// least one. The charset is that of a byte-order mark, else the one given, else
// the record's CA, else UTF-8. An error is an [*Error].
func Parse(data []byte, charset string) ([]*Record, error) {
	var records []*Record
	for record, err := range Records(data, charset) {
		if err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	return records, nil
}

// Records is [Parse] a game at a time. It yields a record or an error for each
// game in turn, so that a damaged one hides no other, or one error for the file.
func Records(data []byte, charset string) iter.Seq2[*Record, error] {
	return numbered(func(yield func(*Record, error) bool) {
		if len(data) > MaxBytes {
			yield(nil, newError("too_large", "limit", MaxBytes>>20))
			return
		}
		source, err := decode(data, charset)
		if err != nil {
			yield(nil, err)
			return
		}
		source.records(yield)
	})
}

// Reread gives back the record whose [Record.String] is text, in this release or
// an earlier one. Unlike [Parse], it never takes part of it for another game.
func Reread(text string) (*Record, error) {
	p := parser{source: &source{text: text}, trusted: true}
	if p.byteAt(0) != '(' {
		return nil, p.unexpected(`"("`)
	}
	if err := p.tree(); err != nil {
		return nil, err
	}
	if p.record.Root == nil {
		return nil, p.unexpected(`";"`)
	}
	return p.record, p.record.mend()
}

// records tells the format by the text, since files are often misnamed.
func (s *source) records(yield func(*Record, error) bool) {
	p := parser{source: s}
	if gib := strings.Index(s.text[:p.nextGame()], `\HS`); gib >= 0 {
		yield(parseGIB(s, gib))
		return
	}
	if p.collection(yield); p.record == nil {
		yield(nil, newError("no_record", p.place(p.skipSpace(0))...))
	}
}

// numbered gives each error its game's number, if there are several games.
func numbered(games iter.Seq2[*Record, error]) iter.Seq2[*Record, error] {
	number := func(err error, game int) error {
		if fault, ok := errors.AsType[*Error](err); ok {
			fault.Params["game"] = strconv.Itoa(game)
		}
		return err
	}
	return func(yield func(*Record, error) bool) {
		count := 0
		var first error // held back until it is known whether more follows
		for record, err := range games {
			if count++; count == 1 && err != nil {
				first = err
				continue
			}
			if count == 2 && first != nil && !yield(nil, number(first, 1)) || !yield(record, number(err, count)) {
				return
			}
		}
		if count == 1 && first != nil {
			yield(nil, first)
		}
	}
}
