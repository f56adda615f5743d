package sgf

import (
	"errors"
	"iter"
	"strconv"
)

// Parse reads every game of an SGF, GIB, NGF, UGF or UGI file, or of a zip archive
// of them; without an error there is at least one. The charset is that of a
// byte-order mark, else the one given, else the one that the record declares,
// else UTF-8. In an archive, the one given is for the files that need it.
// An error is an [*Error].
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
	return RecordsUpTo(data, charset, MaxBytes)
}

// RecordsUpTo is [Records] with a lower limit than [MaxBytes] on the file's
// size, and on what an archive unpacks to.
func RecordsUpTo(data []byte, charset string, maxBytes int) iter.Seq2[*Record, error] {
	maxBytes = min(maxBytes, MaxBytes)
	return numbered(func(yield func(*Record, error) bool) {
		if len(data) > maxBytes {
			yield(nil, newError("too_large", "limit", maxBytes>>20))
			return
		}
		if isZip(data) {
			zipRecords(data, charset, maxBytes, yield)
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
	beforeSGF := s.text[:p.nextGame()]
	for _, format := range lineFormats {
		if start, _ := format.find(beforeSGF); start >= 0 {
			format.games(s, yield)
			return
		}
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
