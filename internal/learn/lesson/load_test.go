package lesson

import (
	"strings"
	"testing"
	"testing/fstest"
)

const (
	sampleCourse    = "- {id: basics, rank: 25k, lessons: [sample]}\n"
	samplePositions = `- id: first
  task: kill
  board: |
    . ! . Q X
    Q Q Q Q X
    X X X X X
    . . . . .
`
	sampleText = `title: Sample
summary: A straight three.
steps:
  first:
    say: Kill it.
    hint: The middle.
    right: Dead.
`
)

// check loads and proves a course of one lesson.
func check(positions, text string) error {
	course, err := Load(fstest.MapFS{
		"course.yaml":           {Data: []byte(sampleCourse)},
		"positions/sample.yaml": {Data: []byte(positions)},
		"text/en/sample.yaml":   {Data: []byte(text)},
	})
	if err != nil {
		return err
	}
	return prove(course[0], course[0].Steps()[0])
}

func TestLessonAsEditorsSaveIt(t *testing.T) {
	windows := func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") }
	for _, save := range []func(string) string{strings.Clone, windows} {
		if err := check(save(samplePositions), save(sampleText)); err != nil {
			t.Error(err)
		}
	}
}

func TestFaultsNameFileAndLine(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"task: kill", "task: slay", `positions/sample.yaml:2: "slay" is not a task`},
		{"task: kill", "task: kill\n  dept: 3", "positions/sample.yaml:3: field dept not found"},
		{"task: kill", "task: kill\n  path: maybe", "positions/sample.yaml:3: cannot unmarshal"},
		{"task: kill", "task: kill\n  komi: 6.5", `positions/sample.yaml:3: the task "kill" has no use for "komi"`},
		{"task: kill", "task: try", `positions/sample.yaml:1: the task "try" needs "refusal"`},
		{"task: kill", "task: pass\n  scoring: korean", `positions/sample.yaml:3: `},
		{"  task: kill", "\ttask: kill", "positions/sample.yaml:2: "},
		{"id: first", "id: First step", "positions/sample.yaml:1: the id"},
		{"Q Q Q Q X", "Q Q Q X", "positions/sample.yaml:5: this row has 4 points, and the first has 5"},
		{"X X X X X", "X X # X X", "positions/sample.yaml:6: '#' is not one of the signs"},
		{". . . . .", "O O O O O", "positions/sample.yaml:4: the group at E4 has no liberty"},
		{"Q", "O", "positions/sample.yaml:3: mark the stones"},
		{"task: kill", "task: kill\n  history: [D4]", "positions/sample.yaml:3: D4 cannot be played"},
		{"task: kill", "task: kill\n  marked: [Z9]", "positions/sample.yaml:3: "},
		{"    hint: The middle.\n", "", `text/en/sample.yaml:5: the step "first" needs a text for "hint"`},
		{"  first:", "  second:", `positions/sample.yaml:1: text/en/sample.yaml has no text for the step "first"`},
		{"right: Dead.", "right: Dead.\n  spare:\n    say: Hello.", `text/en/sample.yaml:9: there is no position for the step "spare"`},
		{"task: kill", "task:\n    kill", `positions/sample.yaml:1: begin a step with "- id: "`},
		{"task: kill", "task: kill\n  history:\n    - E1", `positions/sample.yaml:1: write the cover's diagram`},
		{"task: kill", "task: kill\n  from: ko", `positions/sample.yaml:1: only the tasks of a test`},
		{"title: Sample\n", "", "text/en/sample.yaml:1: a lesson needs a title"},

		// Well formed, but wrong.
		{". ! . Q X", "! . . Q X", "positions/sample.yaml:1: the diagram marks [A4] as right, but the right points are [B4]"},
		{". ! . Q X", ". ! ! Q X", "positions/sample.yaml:1: the diagram marks [B4 C4] as right, but the right points are [B4]"},
		{"task: kill", "task: kill\n  expect: ko", `positions/sample.yaml:1: the best outcome is "works", not "ko"`},
		{"task: kill", "task: live", "positions/sample.yaml:1: "},
		{"task: kill", "task: status\n  choices: [dead, unsettled]\n  answer: dead", `positions/sample.yaml:1: the answer is given as "dead"`},
		{"kill\n  board: |\n    . ! .", "pass\n  board: |\n    . . .", "positions/sample.yaml:1: the game is not over: the group at D4 can be captured"},
	} {
		err := check(strings.ReplaceAll(samplePositions, c.old, c.new), strings.ReplaceAll(sampleText, c.old, c.new))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("with %q for %q: got %v, want %s…", c.new, c.old, err, c.want)
		}
	}
}
