package store

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"tengen/board"
	"tengen/internal/store/saved"
)

// The terms under which a line is catalogued. A change to them needs a migration that clears every place.

// A Query says which lines of a list are sought. Each part that is set narrows it.
type Query struct {
	// Text has words, each of which must be part of a player's name, the title or the event.
	Text string
	// From and Until bound the time of play, without Until itself.
	From, Until time.Time
	// Size is the board's width.
	Size    int
	Outcome Outcome
	// Mine asks for the games in which the owner played one side: here, or in a record under one of Names.
	Mine  bool
	Names []string
	// Below is the Place of the last line that an earlier search found.
	Below *int64
}

// Outcome is how a game ended.
type Outcome string

// The outcomes that can be sought. The first two are the owner's, as for Mine.
const (
	Won        Outcome = "won"
	Lost       Outcome = "lost"
	BlackWon   Outcome = "black"
	WhiteWon   Outcome = "white"
	Unfinished Outcome = "unfinished"
)

// Outcomes lists them.
var Outcomes = []Outcome{Won, Lost, BlackWon, WhiteWon, Unfinished}

// gram is the longest piece of a word that is a term. Chinese and Korean names need the shorter ones too.
const gram = 3

// fact is the term for what is not a word. Being longer than a gram, it is never taken for one.
func fact(kind string, value any) string {
	hash := fnv.New64a()
	fmt.Fprint(hash, kind, " ", value)
	return "fact" + strconv.FormatUint(hash.Sum64(), 36)
}

func words(text string) []string {
	return strings.FieldsFunc(saved.Fold(text), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) })
}

func pieces(word string, length int) (all []string) {
	for letters := []rune(word); len(letters) >= length; letters = letters[1:] {
		all = append(all, string(letters[:length]))
	}
	return all
}

func textOf(l saved.Listing) string {
	if r := l.Record; r != nil {
		return strings.Join([]string{l.Title, r.Black, r.White, r.Event}, " ")
	}
	return l.Seats.Black.Label() + " " + l.Seats.White.Label()
}

// self stands for the owner where a record has a name, which is never empty.
const self = ""

func termsOf(owner string, l saved.Listing) string {
	terms := []string{fact("owner", owner), fact("size", l.Settings.Size)}
	if l.Phase != saved.Finished {
		terms = append(terms, fact("outcome", Unfinished))
	}
	winner := l.Winner()
	if winner != board.Empty {
		terms = append(terms, fact("outcome", winner))
	}
	for _, color := range seatColors {
		who := saved.Fold(l.Record.Name(color))
		if who == self && l.Side(owner, nil) != color {
			continue
		}
		terms = append(terms, fact("played", who))
		if winner == color {
			terms = append(terms, fact(string(Won), who))
		} else if winner != board.Empty {
			terms = append(terms, fact(string(Lost), who))
		}
	}
	for _, word := range words(textOf(l)) {
		for length := 1; length <= gram; length++ {
			terms = append(terms, pieces(word, length)...)
		}
	}
	slices.Sort(terms)
	return strings.Join(slices.Compact(terms), " ")
}

// match writes the query for FTS5. Every term is of letters and digits alone.
func (q Query) match(owner string) string {
	quoted := func(term string) string { return `"` + term + `"` }
	ofOwner := func(kind string) string {
		either := []string{fact(kind, self)}
		for _, name := range q.Names {
			either = append(either, fact(kind, saved.Fold(name)))
		}
		return "(" + strings.Join(either, " OR ") + ")"
	}
	all := []string{fact("owner", owner)}
	if q.Size != 0 {
		all = append(all, fact("size", q.Size))
	}
	if q.Mine {
		all = append(all, ofOwner("played"))
	}
	if q.Outcome == Won || q.Outcome == Lost {
		all = append(all, ofOwner(string(q.Outcome)))
	} else if q.Outcome != "" {
		all = append(all, fact("outcome", q.Outcome))
	}
	for _, word := range words(q.Text) {
		for _, piece := range pieces(word, min(len([]rune(word)), gram)) {
			all = append(all, quoted(piece))
		}
	}
	return strings.Join(all, " AND ")
}

// isIn rules out a line that has all the pieces of a word, but not in a row.
func (q Query) isIn(l saved.Listing) bool {
	text := saved.Fold(textOf(l))
	return !slices.ContainsFunc(words(q.Text), func(word string) bool { return !strings.Contains(text, word) })
}
