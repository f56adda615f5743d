package problem

import (
	"regexp"
	"strings"
	"sync"

	"tengen/board"
	"tengen/internal/learn/study"
	"tengen/sgf"
)

// A verdict is what an author says of a move. Where two meet on one move, the greater stands.
type verdict int

const (
	unmarked  verdict = iota
	failed            // the line is wrong
	promising         // the move is right, and the line goes on
	solved            // the line is right as far as here
)

// The patterns hold to how a verdict is put, since wrong lines say "the correct move is A" too.
var (
	saysRight = pattern(`(?im)(?:^|[.!:]\s)\W*(?:(?:yes|good|also|and|(?:this|that|it)(?: \w+)?(?: is|['’]s)|(?:black |white |[bw] ?)?\d+ is|the|an?)[,\s]+)*correct\b` +
		`|\bcorrect[.!]*\z` + `|\A\W*(?:(?:that['’]s )?right|solution|solved|success)(?: \d+)?(?:[.!,]|$)` +
		`|\A\s*\+(?:\D|\z)|(?:^|\s)\+\s*\z|(?-i:RIGHT)|正解|正确|正確|정답|정해도?(?:$|[\s\d.])`)
	// onlyMentions is taken out of a comment first.
	onlyMentions = pattern(`(?i)\bcorrect(?: \w+)?\?|\bcorrect (?:first )?(?:move|answer|solution|play|line|sequence|order|way)?\s?(?:here )?(?:is|was|would)|\bcorrect(?: \w+)?:\s*(?-i:[A-Z])\d*(?:$|[.,])` +
		`|\b(?:not|never|almost|nearly|hardly|\w+n['’]t)(?: \w+){0,2} (?:correct|right)\b|\b[a-z]\d* (?:is|was|would be) correct` +
		`|(?:copy|(?:upper|lower|top|bottom|the|to)[ -])right|right[ -](?:side|corner|edge)` +
		`|(?:[不非]|不是|并非)正[解确確]|[与和同比见如]正解|正解[图図]?(?:は|是|在|では|じゃ|见|と|より|を|相比)|正[确確](?:[的にな]|应|下法是)|정[답해]도?(?:은|는|과|와|이 아|\s*참조)`)
	saysWrong = pattern(`(?i)\A\W*(?:(?:this|that|it)(?: is|['’]s) )?(?:wrong|incorrect|fail(?:s|ed|ure)?|not (?:correct|right))\b|\A\s*-\s*\z|失[败敗]|错误|錯誤|不正[解确確]|실패|오답`)
	// codes are for programs, and mean nothing to a reader.
	codes = pattern(`\A\s*[+-]\s*\z|\A\s*\+\s|\s\+\s*\z|(?m:^\s*(?:RIGHT|CHOICE|FORCE|NOTTHIS)+|(?:RIGHT|CHOICE|FORCE|NOTTHIS)+\s*$)`)

	blackFirst = pattern(`(?i)\bblack(?:['’]s turn| (?:to \w+|first|plays first))|\A\W*b to \w+|[黑黒][先番]|黑[棋方]先|흑 ?(?:선|차례)`)
	whiteFirst = pattern(`(?i)\bwhite(?:['’]s turn| (?:to \w+|first|plays first))|\A\W*w to \w+|白[先番]|白[棋方]先|백 ?(?:선|차례)`)
)

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

// longestRead bounds the time that a comment takes. Verdicts stand at either end of one.
const longestRead = 400

func wordsOf(n *sgf.Node) string {
	text := strings.TrimSpace(n.Get("N") + "\n" + n.Get("C"))
	if len(text) > longestRead {
		return text[:longestRead/2] + " … " + text[len(text)-longestRead/2:]
	}
	return text
}

func verdictOf(n *sgf.Node, solver board.Color) verdict {
	good, bad := "GB", "GW"
	if solver == board.White {
		good, bad = bad, good
	}
	switch words, own := wordsOf(n), moveOf(n).Color == solver; {
	case words != "" && saysWrong().MatchString(firstSentence(words)):
		return failed
	case words != "" && saysRight().MatchString(onlyMentions().ReplaceAllString(words, "~")):
		return solved
	case n.Has(bad) || n.Has("WV") || own && n.Has("BM"):
		return failed
	case n.Has(good) || own && n.Has("TE"): // the opponent's good move is a refutation
		return promising
	}
	return unmarked
}

func firstSentence(text string) string {
	if end := strings.IndexAny(text, ".!,\n。，、！"); end > 0 {
		return text[:end]
	}
	return text
}

// callsRight reports whether the words at n or below it call a line right.
func callsRight(n *sgf.Node, solver board.Color) bool {
	for below := range n.All() {
		if verdictOf(below, solver) == solved {
			return true
		}
	}
	return false
}

// turnIn returns who is to play by n's words, or Empty.
func turnIn(n *sgf.Node) board.Color { return turnInWords(wordsOf(n)) }

func turnInWords(words string) board.Color {
	if words == "" {
		return board.Empty
	}
	switch black, white := blackFirst().FindStringIndex(words), whiteFirst().FindStringIndex(words); {
	case black != nil && (white == nil || black[0] < white[0]):
		return board.Black
	case white != nil:
		return board.White
	}
	return board.Empty
}

// markRight finds the steps that lead to a mark of a right line, and reports whether s is one.
func (s *step) markRight(depth int, astray bool) bool {
	astray = astray || s.said == failed
	for _, next := range s.next {
		s.right = next.markRight(depth+1, astray) || s.right
	}
	switch {
	case s.right || depth == 0:
	case s.said == solved:
		if s.right = true; depth == 1 { // it heads the answer, and does not end it
			s.takeMainLine()
		}
	case s.said == promising && !astray:
		s.takeMainLine()
	}
	return s.right
}

// takeMainLine makes right the first line from s that is not marked as wrong, and reports whether there is one.
func (s *step) takeMainLine() bool {
	found := s.said != failed && (len(s.next) == 0 || s.first((*step).takeMainLine) != nil)
	s.right = s.right || found
	return found
}

// A Note is what an author wrote and drew at a move.
type Note struct {
	Comment string      `json:"comment"`
	Marks   study.Marks `json:"marks"`
}

func noteOf(n *sgf.Node) Note {
	return Note{strings.TrimSpace(codes().ReplaceAllString(n.Get("C"), "")), study.MarksAt(n)}
}
