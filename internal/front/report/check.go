package report

import (
	"fmt"
	"strings"

	"tengen/board"
	"tengen/internal/contest/arena"
	"tengen/internal/contest/pybot"
)

// Check explains a bot's trials to its author, one at a time.
type Check struct {
	Failures int
	trials   int
	blunders int
	// fault is the latest failure, less the call that showed it.
	fault arena.Forfeit
}

// A story is what is said of one trial.
type story struct {
	Grade, Line string
	// Details are for a trial that went badly. Those of a repeated failure are only the call.
	Details  string
	repeated bool
}

// Add returns a line for a trial that went well, and otherwise the whole story.
func (c *Check) Add(t arena.Trial) string {
	s := c.tell(t)
	line := fmt.Sprintf("%-5s %s\n", s.Grade, printable(s.Line))
	if s.Details == "" || s.repeated {
		return line + indented(s.Details)
	}
	return line + "\n" + indented(s.Details) + "\n"
}

func (c *Check) tell(t arena.Trial) story {
	if !t.Harder {
		c.count(t)
	}
	title := t.Title
	if t.Color != board.Empty {
		title += ", as " + t.Color.String()
	}
	switch {
	case t.Forfeit != nil:
		call := pybot.Call(&t.Board, t.Color)
		fault := arena.Forfeit{Reason: t.Forfeit.Reason, Details: strings.TrimPrefix(t.Forfeit.Details, call)}
		if fault == c.fault { // Ten copies of one traceback would push the first off the screen.
			return story{Grade: "FAIL", Line: title + ": the same again", Details: call, repeated: true}
		}
		c.fault = fault
		return story{Grade: "FAIL", Line: title + ": it " + t.Forfeit.Reason, Details: diagram(t) + t.Forfeit.Details}
	case t.Blunder != "":
		var better []string
		for p := range t.Better.All() {
			better = append(better, coordinates(p))
		}
		advice := "Better: " + strings.Join(better, " or ")
		if len(better) > 4 {
			advice = fmt.Sprintf("Any of %d other points is safe.", len(better))
		}
		return story{
			Grade: "weak", Line: fmt.Sprintf("%s: %s %s", title, coordinates(t.Move), t.Blunder),
			Details: diagram(t) + pybot.Call(&t.Board, t.Color) + "\n\n" + advice,
		}
	case t.Outcome != "":
		return story{Grade: "ok", Line: fmt.Sprintf("%s, at %.2f s a move: %s", title, t.Took.Seconds(), t.Outcome)}
	}
	return story{Grade: "ok", Line: fmt.Sprintf("%s: %s in %.2f s", title, coordinates(t.Move), t.Took.Seconds())}
}

func (c *Check) count(t arena.Trial) {
	if c.trials++; t.Forfeit != nil {
		c.Failures++
	} else if t.Blunder != "" {
		c.blunders++
	}
}

// stepNames are those of the editor's page.
var stepNames = []string{"any free point", "capture", "escape", "stay safe", "look ahead"}

// Steps says how many of the exercise's steps a bot has passed.
func Steps(passed int) string {
	if passed == len(stepNames) {
		return "It passes all of the exercise's steps."
	}
	return fmt.Sprintf("It passes %d of the exercise's %d steps. The next is: %s.", passed, len(stepNames), stepNames[passed])
}

// Verdict sums up the trials so far, apart from the harder ones.
func (c *Check) Verdict() string {
	switch {
	case c.Failures == 1 && c.trials == 1:
		return "the bot does not load, and would forfeit every game"
	case c.Failures > 0:
		return fmt.Sprintf("the bot failed %d of %s, and would forfeit such games: start with the first FAIL", c.Failures, counted(c.trials, "trial"))
	case c.blunders > 0:
		return fmt.Sprintf("The bot keeps the rules and can enter a tournament. It played %s.", counted(c.blunders, "weak move"))
	}
	return "The bot keeps the rules, captures and escapes. It is ready for a tournament."
}

func coordinates(p board.Point) string { return fmt.Sprintf("(%d, %d)", p.X(), p.Y()) }

// diagram draws a trial's board with the exercise's axes.
func diagram(t arena.Trial) string {
	if t.Board.Area() == 0 {
		return ""
	}
	legend := []string{"X black", "O white"}
	if t.Move != board.Pass {
		legend = append(legend, "* the bot's move")
	}
	var text strings.Builder
	text.WriteString("  x")
	for x := range t.Board.Width() {
		fmt.Fprintf(&text, " %d", x)
	}
	for y, row := range strings.Split(strings.TrimSpace(t.Board.String()), "\n") {
		if t.Move != board.Pass && t.Move.Y() == y {
			row = row[:2*t.Move.X()] + "*" + row[2*t.Move.X()+1:]
		}
		axis := " "
		if y == 0 {
			axis = "y"
		}
		fmt.Fprintf(&text, "\n%s %d %s", axis, y, row)
		if y < len(legend) {
			text.WriteString("    " + legend[y])
		}
	}
	return text.String() + "\n\n"
}
