package sgf

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// property reads a name and its values into the open node; a second move starts
// another. If the file ends inside it, or the next game begins, the game is cut there.
func (p *parser) property() error {
	if p.node == nil {
		return p.unexpected(`";"`)
	}
	start := p.at
	p.at = p.skipName(start)
	id := p.text[start:p.at]
	if p.at = p.skipSpace(p.at); p.byteAt(p.at) != '[' {
		if p.cut = p.at == len(p.text) || p.opensNextGame(p.at); p.cut {
			return nil
		}
		return p.unexpected(`"[" after a property name`)
	}
	if !isPropertyID(id) {
		id = p.shortName(id, start)
	}
	isMove := id == "B" || id == "W"
	cutsValue := p.opensNextGame
	if isMove {
		cutsValue = p.opensTree
	}
	for p.byteAt(p.at) == '[' && p.pieces <= maxPieces {
		end := p.valueEnd(p.at+1, cutsValue)
		if p.byteAt(end) != ']' {
			p.at, p.cut = end, true
			return nil
		}
		raw := p.text[p.at+1 : end]
		if !isMove && end >= p.mendFrom && p.endsTooSoon(raw, end) {
			raw, end = p.longerValue(id, raw, end)
		}
		if isMove && p.hasMove {
			p.record.Repairs.add("missing_semicolon", p.place(p.at)...)
			p.startNode(p.node, p.node)
		}
		p.hasMove = p.hasMove || isMove
		p.pending = append(p.pending, property{id, raw})
		p.pieces++
		p.at = p.skipSpace(end + 1)
	}
	return nil
}

// shortName drops the lower-case letters with which names were padded before
// FF[4], as in "AddBlack". A name that has no capitals is read in capitals.
func (p *parser) shortName(name string, offset int) string {
	id := strings.Map(func(r rune) rune {
		if unicode.IsLower(r) {
			return -1
		}
		return r
	}, name)
	if !isPropertyID(id) {
		id = strings.ToUpper(name)
		p.record.Repairs.add("lower_case_name", p.place(offset, "value", name, "property", id)...)
	}
	return id
}

// valueEnd returns the offset of the next "]" that is not escaped, of a "(" that
// cuts the value, or of the end of the text.
func (p *parser) valueEnd(at int, cuts func(int) bool) int {
	for text := p.text; at < len(text); at++ {
		switch text[at] {
		case ']':
			return at
		case '(':
			if cuts(at) {
				return at
			}
		case '\\':
			if p.byteAt(at+1) != '(' {
				at++
			}
		}
	}
	return len(p.text)
}

// endsTooSoon reports whether the "]" at end belongs to the text, as in
// PB[Pine[5k]]. It never does in valid SGF, where more SGF follows.
func (p *parser) endsTooSoon(raw string, end int) bool {
	if p.byteAt(p.skipSpace(end+1)) == '[' {
		return false
	}
	next := p.skipAny(end+1, ";()")
	// Any text may follow a game's ")", so there only an open "[" gives a reason to doubt.
	mayEndGame := strings.IndexByte(p.text[end:next], ')') >= 0
	if next == len(p.text) || mayEndGame && strings.Count(raw, "[") <= strings.Count(raw, "]") {
		return false
	}
	name := p.text[next:p.skipName(next)]
	isWord := len(name) > 2 && name == strings.ToLower(name)
	return isWord || !p.startsProperty(next)
}

var anyProperty = regexp.MustCompile(`(^|[^\pL\d])[A-Z]{1,2}\[`)

// longerValue runs a value on to the first "]" that SGF follows, and escapes the
// ones on the way. It gives up, and returns what it was given, rather than
// swallow a property.
func (p *parser) longerValue(id, raw string, end int) (string, int) {
	pieces := []string{raw}
	for last := end; ; {
		next := p.valueEnd(last+1, p.opensNextGame)
		piece := p.text[last+1 : next]
		if p.byteAt(next) != ']' || anyProperty.MatchString(piece) {
			p.mendFrom = next // or each of many values could search the same text
			return raw, end
		}
		pieces, last = append(pieces, piece), next
		if !p.endsTooSoon(piece, last) {
			p.record.Repairs.add("unescaped_bracket", p.place(end, "property", id)...)
			return strings.Join(pieces, `\]`), last
		}
	}
}

// startsProperty reports whether a name and a "[" are at the offset.
func (p *parser) startsProperty(at int) bool {
	return isLetter(p.byteAt(at)) && p.byteAt(p.skipSpace(p.skipName(at))) == '['
}

// skipName allows digits, which some analysis programs put in their own properties.
func (p *parser) skipName(at int) int {
	for at < len(p.text) && (isLetter(p.text[at]) || isDigit(p.text[at])) {
		at++
	}
	return at
}

func (p *parser) skipSpace(at int) int {
	if at < len(p.text) && p.text[at]-'!' <= '~'-'!' {
		return at
	}
	return p.skipAnySpace(at)
}

// skipAnySpace also passes control characters, such as the padding of an old
// disk file, and the spaces that come with text copied from a web page.
func (p *parser) skipAnySpace(at int) int {
	for at < len(p.text) {
		r, size := utf8.DecodeRuneInString(p.text[at:])
		if r > ' ' && r != '\uFEFF' && !unicode.IsSpace(r) {
			break
		}
		at += size
	}
	return at
}

// byteAt returns 0 past the end.
func (p *parser) byteAt(at int) byte {
	if at < len(p.text) {
		return p.text[at]
	}
	return 0
}

func isUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func isLetter(c byte) bool { return isUpper(c &^ ('a' - 'A')) }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
