package sgf

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"
)

// collection yields a record or an error for each game of an SGF file.
func (p *parser) collection(yield func(*Record, error) bool) {
	for {
		next := p.nextGame()
		if start, end, found := p.headlessGame(next); found {
			p.at, p.record = end, &Record{}
			if !yield(nil, newError("no_start", p.place(start)...)) {
				return
			}
			continue
		}
		if p.at = next; next == len(p.text) || !yield(p.game()) {
			return
		}
	}
}

// game reads the game that opens at p.at, and passes all that belongs to it.
func (p *parser) game() (*Record, error) {
	start := p.at
	syntaxErr := p.treeOrPart()
	if syntaxErr != nil && !p.cut {
		p.at, _ = p.closing(start + 1)
	}
	text := p.text[start:p.at]
	if p.cut { // perhaps in the middle of a character
		text = strings.TrimRight(text, undecodable+" \n")
	}
	// The wrong charset can break the syntax too, and is then the cause.
	err := cmp.Or(p.checkCharset(start, start+len(text), p.record), syntaxErr)
	p.checkStrayMoves()
	if err == nil {
		p.checkDeclaredCharset(text)
		err = p.record.mend()
	}
	if err != nil {
		return nil, err
	}
	return p.record, nil
}

// treeOrPart takes the brackets at their word, since a sound game may have
// variations that look like games. If the tree then proves damaged, it is read
// again, to end where the next game seems to begin.
func (p *parser) treeOrPart() error {
	start, before := p.at, *p.source
	p.like = p.likeness(start)
	// So that time grows in step with size, a file of many cut games is no longer believed.
	p.splitGames = p.readInVain > 2*len(p.text)+1<<22
	err := p.tree()
	if p.splitGames || err == nil && !p.cut {
		return err
	}
	reached := p.at
	p.at, p.mendFrom, p.splitGames, *p.source = start, 0, true, before
	err = p.tree()
	p.readInVain += reached - p.at
	return err
}

var moveNode = regexp.MustCompile(`[;(]\s*[BW]\[[a-z]{2}\]`)

// checkStrayMoves notices a ")" that closed the game too soon.
func (p *parser) checkStrayMoves() {
	from, next := p.at, p.nextGame()
	// After a root alone, more of a header is that root's and not another game's.
	if root := p.record.Root; root != nil && root.child != nil {
		if _, _, found := p.headlessGame(next); found {
			return
		}
	}
	p.skipRest()
	if found := moveNode.FindStringIndex(p.text[from:max(p.at, next)]); found != nil {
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
