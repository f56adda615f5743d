package sgf

import (
	"iter"
	"strings"
)

// SGF has no mark between games but its brackets, so one that is lost or added
// joins two games or parts one. This file finds where games begin and end by
// how their text looks.

// A likeness says how much a node looks like the root of a game.
type likeness int

const (
	likeAnyNode likeness = iota
	likeProblem          // it has set-up stones and no move
	likeGame             // it names the format, or the game's facts
)

func isFormatID(id string) bool {
	return id == "GM" || id == "FF" || id == "CA" || id == "SZ"
}

func isHeaderID(id string) bool {
	switch id {
	case "AP", "ST", "PB", "PW", "BR", "WR", "KM", "HA", "RE", "RU", "DT", "EV", "RO", "GN", "GC", "PC", "SO", "US", "TM":
		return true
	}
	return isFormatID(id)
}

// opensTree reports whether "(;" and a property are at the offset. Without the
// ";" it is stricter than SGF, to pass over "(Pine[5k])" in a mail header.
func (p *parser) opensTree(at int) bool {
	if p.byteAt(at) != '(' {
		return false
	}
	if at = p.skipSpace(at + 1); p.byteAt(at) != ';' {
		return isUpper(p.byteAt(at)) && isUpper(p.byteAt(at+1)) && p.byteAt(at+2) == '['
	}
	return p.startsProperty(p.skipAny(at, ";"))
}

// peek yields the name and first value of each property after the "(" at the
// offset, and ";" between nodes, as far as they are plain. It stops at a value
// that opens a tree, so that no text is peeked at twice.
func (p *parser) peek(at int) iter.Seq2[string, string] {
	return func(yield func(id, value string) bool) {
		for at := p.skipAny(at+1, ";"); p.startsProperty(at); {
			id := p.text[at:p.skipName(at)]
			at = p.skipSpace(at + len(id))
			for first := true; p.byteAt(at) == '['; first = false {
				end := p.valueEnd(at+1, p.opensTree)
				if first && !yield(id, p.text[at+1:end]) || p.byteAt(end) != ']' {
					return
				}
				at = p.skipSpace(end + 1)
			}
			if p.byteAt(at) == ';' && !yield(";", "") {
				return
			}
			at = p.skipAny(at, ";")
		}
	}
}

// likeness judges the first node of the tree that opens at the offset.
func (p *parser) likeness(at int) (like likeness) {
	if !p.opensTree(at) {
		return likeAnyNode
	}
	first := true
	for id, value := range p.peek(at) {
		switch {
		case id == "B" || id == "W" || first && strings.Contains(value, `\]`): // the latter is SGF quoted in a comment
			return likeAnyNode
		case id == ";":
			return like
		case isFormatID(id):
			return likeGame
		case isHeaderID(id):
			like = likeGame
		case isSetup(id):
			like = max(like, likeProblem)
		}
		first = false
	}
	return like
}

// opensNextGame reports whether a game begins at the offset that is as plainly one as the present game.
func (p *parser) opensNextGame(at int) bool {
	return !p.trusted && p.likeness(at) >= max(p.like, likeProblem)
}

// restatesFormat reports whether the tree at the offset opens with GM or FF. No
// line of play goes on like that, even if the brackets match: Fox ends its games
// with a spare ")", which would close the cut game before.
func (p *parser) restatesFormat(at int) bool {
	text := p.text[p.skipAny(at+1, ";"):]
	return !p.trusted && (strings.HasPrefix(text, "GM[") || strings.HasPrefix(text, "FF["))
}

// nextGame returns the offset of the next game's "(", or the end of the text.
func (p *parser) nextGame() int {
	adjoining := p.skipSpace(p.at)
	for at := adjoining; ; at++ {
		skipped := strings.IndexByte(p.text[at:], '(')
		if skipped < 0 {
			return len(p.text)
		}
		at += skipped
		if p.opensTree(at) && (at == adjoining || !p.mayBeCode(at)) {
			return at
		}
		if p.byteAt(p.skipSpace(at+1)) == ';' && p.opensBareTree(at, at == adjoining) {
			return at
		}
	}
}

// mayBeCode tells "for(;a[i];)" and "f(PC[i])", in a web page's script, from a game amid other text.
func (p *parser) mayBeCode(at int) bool {
	before := strings.TrimRight(p.text[max(at-8, 0):at], " ")
	afterWord := before != "" && isLetter(before[len(before)-1])
	if !afterWord && p.byteAt(p.skipSpace(at+1)) == ';' {
		return false
	}
	properties, header := 0, false
	for id, value := range p.peek(at) {
		if id == ";" {
			continue
		}
		properties, header = properties+1, header || isHeaderID(id)
		if _, _, isPoint := parseRectangle(value); header && properties > 1 || isPoint && (isSetup(id) || id == "B" || id == "W") {
			return false
		}
	}
	return true
}

// opensBareTree allows a root without properties: before variations, or with no
// other text around it, which "for(;;)" has.
func (p *parser) opensBareTree(at int, adjoining bool) bool {
	next := p.skipAny(at+1, ";")
	if p.byteAt(next) == ')' {
		next = p.skipSpace(next + 1)
		return adjoining && (next == len(p.text) || p.text[next] == '(')
	}
	return adjoining && (next == len(p.text) || p.text[next] == '(') || p.opensTree(next) && !p.mayBeCode(next)
}

// closing returns the offset after the first ")" that has no "(" since from,
// whatever else is wrong with the text. Failing that, it returns the next game's.
func (p *parser) closing(from int) (end int, found bool) {
	depth, last := 0, byte(')')
	for at := from; at < len(p.text); at = p.skipSpace(at + 1) {
		switch p.text[at] {
		case '[':
			if at = p.valueEnd(at+1, p.opensNextGame); p.byteAt(at) != ']' {
				return at, false
			}
		case '(':
			if p.opensNextGame(at) {
				return at, false
			}
			depth++
		case ')':
			// A smile in the text between games closes nothing.
			if depth > 0 {
				depth--
			} else if strings.IndexByte("]);", last) >= 0 || last != ':' && p.opensTree(p.skipSpace(at+1)) {
				return at + 1, true
			}
		}
		last = p.text[at]
	}
	return len(p.text), false
}

// skipRest passes what is left of a game that a stray ")" closed too soon, or
// its later variations would be taken for games.
func (p *parser) skipRest() {
	for p.like > likeAnyNode && p.at >= p.balancedTo {
		end, found := p.closing(p.at)
		if !found {
			p.balancedTo = end
			return
		}
		p.at = end
	}
}

// headlessGame looks before the offset for a game whose "(;" is damaged or lost.
// Moves alone make one only where there is no game before them to belong to.
func (p *parser) headlessGame(before int) (start, end int, found bool) {
	for at := p.at; at < before && at >= p.balancedTo; {
		skipped := strings.IndexByte(p.text[at:before], '[')
		if skipped < 0 {
			break
		}
		open := at + skipped
		name := p.text[at:open]
		if at = p.valueEnd(open+1, p.opensTree); p.byteAt(at) != ']' {
			break
		}
		isHeader := len(name) >= 2 && isHeaderID(name[len(name)-2:])
		isMove := p.record == nil && moveNode.MatchString(p.text[max(open-2, 0):at+1])
		if (isHeader || isMove) && p.startsProperty(p.skipAny(at+1, ";(")) {
			p.like = likeGame
			if end, found = p.closing(open); !found {
				p.balancedTo = end
			}
			return max(open-2, 0), end, found
		}
	}
	return 0, 0, false
}

// skipAny passes spaces and the given characters.
func (p *parser) skipAny(at int, characters string) int {
	for at = p.skipSpace(at); strings.IndexByte(characters, p.byteAt(at)) >= 0; {
		at = p.skipSpace(at + 1)
	}
	return at
}
