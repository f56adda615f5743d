package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"tengen/internal/contest/arena"
	"tengen/internal/contest/pybot"
	"tengen/internal/spreadsheet"
)

// Mark is how one hand-in did.
type Mark struct {
	Name string `json:"name"`
	// OK is set if the bot was found and broke no rule or limit.
	OK bool `json:"ok"`
	// Good, Weak and Failed count the trials. All are 0 for a hand-in that holds no bot.
	Good   int `json:"good"`
	Weak   int `json:"weak"`
	Failed int `json:"failed"`
	// Steps is how many of the exercise's five it has passed.
	Steps int `json:"steps"`
	// Problem is the first failure, or why the hand-in was left out.
	Problem string `json:"problem"`
	// SameAs names those with the same code but for names and comments.
	SameAs []string `json:"same_as"`

	trials []arena.Trial
}

// Marks are a class's, by name.
type Marks []Mark

// Graded is what [arena.Grade] found of a bot.
type Graded struct {
	Trials []arena.Trial
	Steps  int
}

// NewMarks takes the grades in the order of the bots.
func NewMarks(bots []pybot.Bot, grades []Graded, leftOut []pybot.Skipped) (marks Marks) {
	alike := pybot.FindAlike(bots)
	for i, bot := range bots {
		mark := Mark{Name: bot.Name, Steps: grades[i].Steps, SameAs: []string{}, trials: grades[i].Trials}
		for _, t := range mark.trials {
			mark.count(t)
		}
		mark.OK = mark.Failed == 0
		for _, set := range alike {
			if at := slices.Index(set.Names, bot.Name); at >= 0 {
				mark.SameAs = slices.Concat(set.Names[:at], set.Names[at+1:])
			}
		}
		marks = append(marks, mark)
	}
	for _, s := range leftOut {
		if !s.IsSetAside() {
			marks = append(marks, Mark{Name: s.Name, Problem: "left out: " + s.Why.Error(), SameAs: []string{}})
		}
	}
	slices.SortStableFunc(marks, func(a, b Mark) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return marks
}

func (m *Mark) count(t arena.Trial) {
	switch {
	case t.Harder:
	case t.Forfeit != nil:
		m.Failed++
		m.Problem = cmp.Or(m.Problem, t.Forfeit.Reason)
	case t.Blunder != "":
		m.Weak++
	default:
		m.Good++
	}
}

// WriteText writes a table for a terminal.
func (marks Marks) WriteText(w io.Writer) error {
	var text strings.Builder
	text.WriteString("      Good  Weak  Failed  Steps  Name\n")
	passed := 0
	for _, m := range marks {
		verdict, notes := "FAIL", ""
		if m.OK {
			verdict = "ok"
			passed++
		} else {
			notes = ": " + m.Problem
		}
		if len(m.SameAs) > 0 {
			notes += " (the same code as " + sameAs(m.SameAs) + ")"
		}
		fmt.Fprintf(&text, "%-4s %5d %5d %7d %6d  %s\n", verdict, m.Good, m.Weak, m.Failed, m.Steps, printable(m.Name+notes))
	}
	fmt.Fprintf(&text, "\n%d of %s kept the rules.\n", passed, counted(len(marks), "hand-in"))
	_, err := io.WriteString(w, text.String())
	return err
}

// sameAs stays short where half a class has handed in the starter.
func sameAs(names []string) string {
	const most = 3
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return strings.Join(names[:most], ", ") + " and " + counted(len(names)-most, "other")
}

// WriteJSON writes a line for each hand-in.
func (marks Marks) WriteJSON(w io.Writer) error {
	for _, m := range marks {
		if err := json.NewEncoder(w).Encode(m); err != nil {
			return err
		}
	}
	return nil
}

// WriteCSV writes a heading, and a row for each hand-in.
func (marks Marks) WriteCSV(w io.Writer) error {
	rows := [][]string{{"name", "ok", "good", "weak", "failed", "steps", "problem", "same_as"}}
	for _, m := range marks {
		rows = append(rows, []string{
			m.Name, strconv.FormatBool(m.OK), strconv.Itoa(m.Good), strconv.Itoa(m.Weak), strconv.Itoa(m.Failed),
			strconv.Itoa(m.Steps), m.Problem, strings.Join(m.SameAs, ", "),
		})
	}
	return spreadsheet.Write(w, rows)
}
