package pybot

import (
	"fmt"
	"strings"

	"tengen/board"
)

// Kind is a code for what a bot did wrong.
type Kind string

// The ways in which a bot forfeits.
const (
	Unreadable Kind = "unreadable"  // the file cannot be read
	NoFunction Kind = "no_function" // the file defines no place_stone
	Crash      Kind = "crash"       // an exception, a syntax error included
	Exit       Kind = "exit"        // the process ended
	Input      Kind = "input"       // it tried to read the keyboard
	Time       Kind = "time"
	Memory     Kind = "memory"
	NotAPoint  Kind = "not_a_point" // the answer is not a pair of whole numbers
	OffBoard   Kind = "off_board"
	Occupied   Kind = "occupied"
)

// Fault is why a bot forfeits a game. Its texts come from the bot: show them as text.
type Fault struct {
	Kind Kind
	// Detail is the exception, the answer, the limit or the exit status.
	Detail string
	// Call is the call that failed, as Python. It is empty if the file failed to load.
	Call      string
	Traceback string
	// Output is the end of what the bot printed in this game.
	Output string
}

var summaries = map[Kind]string{
	Unreadable: "could not be read",
	NoFunction: "has no function called place_stone",
	Crash:      "crashed",
	Exit:       "exited",
	Input:      "tried to read input",
	Time:       "ran out of time",
	Memory:     "ran out of memory",
	NotAPoint:  "returned something other than a pair of whole numbers",
	OffBoard:   "returned a point off the board",
	Occupied:   "returned an occupied point",
}

// Error says what the bot did, in words that follow its name: "crashed: KeyError: 3".
func (f *Fault) Error() string {
	summary := summaries[f.Kind]
	if f.Call == "" && f.Kind != Unreadable && f.Kind != NoFunction {
		summary += " while loading"
	}
	if f.Detail == "" {
		return summary
	}
	return summary + ": " + f.Detail
}

// advice tells the bot's author what to try, or is empty where the traceback says it all.
func (f *Fault) advice() string {
	loading := f.Call == ""
	switch {
	case f.Kind == NoFunction:
		return "Define place_stone(colour, black, white) at the top level of the file, with exactly that name."
	case strings.Contains(f.Detail, "Population must be a sequence"),
		strings.Contains(f.Detail, "'set' object is not subscriptable"):
		return "A set has no order to choose from. Make a list of it first: random.choice(sorted(points))."
	case strings.Contains(f.Detail, "U+FFFD"), strings.Contains(f.Detail, "null bytes"):
		return "The file is not UTF-8 text. Save it again with the encoding UTF-8."
	case strings.Contains(f.Traceback, `{\rtf1`):
		return "The file is rich text. Save it as plain text: in TextEdit, choose Format, then Make Plain Text."
	case strings.HasPrefix(f.Detail, "ModuleNotFoundError"):
		return "A bot can import what this computer's Python has installed, and the files beside it."
	case strings.Contains(f.Detail, "U+00A0"), strings.Contains(f.Detail, "U+201"):
		return "Code copied from a web page or a PDF can hold no-break spaces and curly quotes. Type that line again."
	case f.Kind == Crash && strings.HasPrefix(f.Detail, "TypeError: place_stone()"):
		return "place_stone is called with three arguments: the colour, Black's stones and White's stones."
	case loading && (f.Kind == Exit || f.Kind == Input || f.Kind == Time || strings.HasPrefix(f.Detail, "AssertionError")):
		return `Code outside a function runs when the file is loaded. Put tests and games under if __name__ == "__main__":`
	case f.Kind == Input:
		return "Nobody is at the keyboard. All that a bot knows is in its three arguments."
	case f.Kind == Exit:
		return "End the function with return x, y rather than by exiting."
	case f.Kind == Time:
		return "Look for a loop that never ends, or search less deeply."
	case f.Kind == NotAPoint:
		return "Every path through the function must end in return x, y: two numbers, neither printed nor in a string."
	case f.Kind == OffBoard:
		return fmt.Sprintf("Both x and y run from 0 to %d.", Size-1)
	case f.Kind == Occupied:
		return "A point is free if (x, y) is in neither black nor white."
	}
	return ""
}

// Explain tells the whole story: what the bot did, and then the [Fault.Evidence].
func (f *Fault) Explain() string {
	return strings.TrimSpace("It " + f.Error() + "\n\n" + f.Evidence())
}

// Evidence gives the call, the traceback, the bot's output and the advice, as paragraphs.
func (f *Fault) Evidence() string {
	var paragraphs []string
	add := func(heading, text string) {
		if text = strings.TrimRight(text, "\n"); text != "" {
			paragraphs = append(paragraphs, heading+text)
		}
	}
	add("", f.Call)
	add("", f.Traceback)
	add("It printed:\n", f.Output)
	add("", f.advice())
	return strings.Join(paragraphs, "\n\n")
}

// Call writes the call that a bot gets in a position, ready to paste into Python.
func Call(b *board.Board, color board.Color) string {
	set := func(c board.Color) string {
		if b.Stones(c).IsZero() {
			return "set()"
		}
		return "{" + joinPoints(b.Stones(c), "(%d, %d)", ", ") + "}"
	}
	return fmt.Sprintf("place_stone(%q, %s, %s)", color, set(board.Black), set(board.White))
}

func joinPoints(points board.Set, format, separator string) string {
	var texts []string
	for p := range points.All() {
		texts = append(texts, fmt.Sprintf(format, p.X(), p.Y()))
	}
	return strings.Join(texts, separator)
}
