package sgf

import (
	"cmp"
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"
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

// Records is [Parse] a game at a time. It goes on after a game that cannot be
// used, such as one of another board game, and stops after broken syntax.
func Records(data []byte, charset string) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		if len(data) > MaxBytes {
			yield(nil, newError("too_large", "limit", MaxBytes>>20))
			return
		}
		source, err := decode(data, charset)
		if err != nil {
			yield(nil, err)
			return
		}
		p := parser{source: source}
		p.at = p.nextGame()
		switch gib := strings.Index(p.text[:p.at], `\HS`); {
		case gib >= 0:
			yield(parseGIB(source, gib))
		case p.at == len(p.text):
			yield(nil, newError("no_record", p.place(p.skipSpace(0))...))
		default:
			p.collection(yield)
		}
	}
}

func (p *parser) collection(yield func(*Record, error) bool) {
	for p.at < len(p.text) {
		start := p.at
		syntaxErr := p.tree()
		if p.ranOut && !p.splitGames {
			p.at, p.mendFrom, p.splitGames = start, 0, true
			syntaxErr = p.tree()
		}
		end := p.at
		if syntaxErr != nil {
			end = len(p.text)
		}
		// The wrong charset can break the syntax too, and is then the cause.
		err := p.checkCharset(start, end, p.record)
		if syntaxErr != nil {
			yield(nil, cmp.Or(err, syntaxErr))
			return
		}
		p.at = p.nextGame()
		p.checkStrayMoves(end, p.at)
		if err == nil {
			p.checkDeclaredCharset(p.text[start:end])
			err = p.record.mend()
		}
		if err != nil {
			p.record = nil
		}
		if !yield(p.record, err) {
			return
		}
	}
}

var (
	// gameWithoutSemicolon is stricter than SGF, to pass over "(Pine[5k])" in a mail header.
	gameWithoutSemicolon = regexp.MustCompile(`^\(\s*[A-Z]{2}\[`)
	rootOpening          = regexp.MustCompile(`^\(\s*;\s*(GM|FF|CA|AP|SZ|EV|GN|PB|PW|DT)\[`)
	moveNode             = regexp.MustCompile(`;\s*[BW]\[[a-z]{2}\]`)
)

// nextGame returns the offset of the next game's "(", or the end of the text.
func (p *parser) nextGame() int {
	for at := p.at; ; at++ {
		skipped := strings.IndexByte(p.text[at:], '(')
		if skipped < 0 {
			return len(p.text)
		}
		at += skipped
		next := p.skipSpace(at + 1)
		if p.byteAt(next) == ';' {
			if next = p.skipSpace(next + 1); next == len(p.text) ||
				strings.IndexByte(";()", p.text[next]) >= 0 || p.startsProperty(next) {
				return at
			}
		} else if isUpper(p.byteAt(next)) && gameWithoutSemicolon.MatchString(p.text[at:next+min(3, len(p.text)-next)]) {
			return at
		}
	}
}

// checkStrayMoves notices a ")" that closed the game too soon.
func (p *parser) checkStrayMoves(from, to int) {
	if found := moveNode.FindStringIndex(p.text[from:to]); found != nil {
		p.record.Repairs.add("stray_moves", p.place(from+found[0])...)
	}
}

// checkDeclaredCharset notices a CA that is unknown, or differs from the first in a collection.
func (p *parser) checkDeclaredCharset(text string) {
	declared := strings.TrimSpace(p.record.Root.Get("CA"))
	if p.chosen || declared == "" || declared == p.charset || canonicalCharset(declared) == canonicalCharset(p.charset) {
		return
	}
	if utf8.RuneCountInString(text) < len(text) {
		p.record.Repairs.add("other_charset", "value", declared, "charset", p.charset)
	}
}
