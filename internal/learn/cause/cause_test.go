package cause

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
)

// mistakeOf sets up a case of testdata/mistakes.txt.
func mistakeOf(t *testing.T, heading, diagram string) Mistake {
	t.Helper()
	var last, played, better string
	var komi float64
	if _, err := fmt.Sscanf(heading, "komi %f last %s played %s better %s", &komi, &last, &played, &better); err != nil {
		t.Fatal(err)
	}
	b := board.MustParse(diagram)
	at := func(vertex string) board.Point {
		p, err := b.ParseVertex(vertex)
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	b.Set(at(last), board.Empty)
	setup := game.Setup{Board: b, First: board.Black, Komi: komi}
	if last != "pass" {
		setup.First = board.White
	}
	g, err := game.New(setup)
	if err == nil && last != "pass" {
		err = g.Play(board.Move{Color: board.White, Point: at(last)})
	}
	if err != nil {
		t.Fatal(err)
	}
	return Mistake{g, board.Black, Line{Moves: []board.Point{at(played)}}, Line{Moves: []board.Point{at(better)}}}
}

func TestExplain(t *testing.T) {
	data, err := os.ReadFile("testdata/mistakes.txt")
	if err != nil {
		t.Fatal(err)
	}
	e := newRecorded(t)
	for _, text := range strings.Split(string(data), "\n\n")[1:] {
		lines := strings.SplitN(text, "\n", 3)
		t.Run(strings.Fields(lines[0])[0], func(t *testing.T) {
			m := mistakeOf(t, lines[1], lines[2])
			c, err := Explain(t.Context(), e, engine.Ticket{}, m, Full)
			if err != nil {
				t.Fatal(err)
			}
			got := "none"
			if c != nil {
				got = c.Code
				if c.Proven {
					got += " proven " + Vertices(m.Game.Board(), c.Points)
				}
				if c.Also != nil {
					got += " also " + c.Also.Code
				}
				checkShown(t, m, c)
			}
			if want, _, _ := strings.Cut(lines[0], " #"); strings.TrimSpace(got) != want {
				q, _ := inquire(t.Context(), e, engine.Ticket{}, m, Full)
				t.Errorf("got %q, want %q; the move %v is worth %.1f, and %v %.1f", got, want, q.played.moves, q.worth(q.played), q.better.moves, q.worth(q.better))
			}
		})
	}
}

// checkShown holds a cause to what the page and the puzzles rely on.
func checkShown(t *testing.T, m Mistake, c *Cause) {
	t.Helper()
	played, better := m.Played.Moves[0], m.Better.Moves[0]
	if len(c.Line) == 0 || len(c.Line) > longestLine || c.Line[0].Point != played && c.Line[0].Point != better {
		t.Errorf("the line is %v", c.Line)
	}
	g := m.Game.Clone()
	for _, move := range c.Line {
		if err := g.Play(move); err != nil {
			t.Errorf("%v in %v: %v", move, c.Line, err)
		}
	}
	if text := c.Text(g.Board(), m.Color); strings.Contains(text, "{") || c.Proven && strings.Contains(text, "Tengen") {
		t.Errorf("the text is %q", text)
	}
	if c.Problem != nil {
		if outcome, _ := tactics.Solve(tactics.NoPause, *c.Problem, played); outcome != tactics.Fails || !c.Proven {
			t.Errorf("the move played gives %s in its problem", outcome)
		}
	}
}

func TestAQuickLookWithTheNetwork(t *testing.T) {
	m := mistakeOf(t, "komi 7 last F5 played B8 better E3", `
		.........
		.........
		.........
		....O....
		...OXO...
		...OXO...
		.........
		..X...X..
		.........`)
	c, err := Explain(t.Context(), engine.New(network.Embedded(), engine.Config{Threads: 1}), engine.Ticket{}, m, Quick)
	if err != nil || c == nil || c.Code != LeftInAtari {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestAnIllegalMoveHasNoCause(t *testing.T) {
	m := mistakeOf(t, "komi 7 last C3 played C3 better B2", ".....\n.....\n..O..\n.....\n.....")
	if c, err := Explain(t.Context(), nil, engine.Ticket{}, m, Full); c != nil || err != nil {
		t.Errorf("got %v, %v", c, err)
	}
}

func TestEveryCodeHasWordsAndARealTheme(t *testing.T) {
	for _, code := range []string{leftWeak, letOff, mainlyLeftWeak, mainlyLetOff} {
		if words["review.also."+code].Other == "" {
			t.Errorf("words.en.json lacks %s", code)
		}
	}
	for _, code := range Codes {
		if Title(code) == "" || words["review.cause."+code].Other == "" {
			t.Errorf("words.en.json lacks %s", code)
		}
		_, theme := Practice(code)
		if theme != "" && !slices.Contains(puzzle.Themes, puzzle.Theme(theme)) {
			t.Errorf("%s: there is no theme %q", code, theme)
		}
	}
}

// A second group adds a sentence, and two are the most.
func TestOnlyACauseOfSizeHasTwoSentences(t *testing.T) {
	for key, s := range words {
		if !strings.Contains(s.Other, "{better}") && strings.Count(s.One+s.Other, ".") > 2 && !strings.Contains(key, ".clue.") {
			t.Errorf("%s: %q", key, s.Other)
		}
	}
}

func TestEveryCodeHasACase(t *testing.T) {
	data, err := os.ReadFile("testdata/mistakes.txt")
	if err != nil {
		t.Fatal(err)
	}
	tested := strings.Fields(string(data))
	for _, c := range readingCases() {
		tested = append(tested, c.want)
	}
	for _, code := range Codes {
		if !slices.Contains(tested, code) {
			t.Errorf("testdata/mistakes.txt has no case of %s", code)
		}
	}
}

func TestTheTextSaysWhatIsJudged(t *testing.T) {
	b, _ := board.New(9, 9)
	for want, c := range map[string]Cause{
		"The stone at A9 was in danger, and could have been saved.": {Code: LetDie, Points: board.SetOf(board.At(0, 0)), Proven: true},
		"Tengen thinks that the stones at A9 and B9 could have been saved, and now expects them to die.": {
			Code: LetDie, Points: board.SetOf(board.At(0, 0), board.At(1, 0)),
		},
		"The stone at A9 could have been caught in a net. The move also seems to leave the stone at B9 in danger.": {
			Code: MissedNet, Points: board.SetOf(board.At(0, 0)), Also: &Clue{leftWeak, board.SetOf(board.At(1, 0))}, Proven: true,
		},
		"A larger endgame move was left. Tengen counts about 7 points for it, and 2 for this one.": {Code: SmallEndgame, Values: &Values{2, 7}},
	} {
		if got := c.Text(&b, board.Black); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
