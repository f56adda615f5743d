package apptest

import (
	"fmt"
	"strings"

	"tengen/internal/app"
)

// TwoProblems has Black kill, and then White live, at ba. Only the first marks its answer.
const TwoProblems = `(;SZ[9](;AW[ab:db][da]AB[ac:ec][ea][eb]N[Three in a row]C[Black to kill.](;B[aa];W[ba]C[Two eyes.])(;B[ba]C[Correct]))
(;AW[ab:db][da]AB[ac:ec][ea][eb];W[ba]))`

// ImportSet opens a file as a problem set.
func (p *Person) ImportSet(name, text string) app.SetImportView {
	return Must(p.App.ImportSet(p.Ctx, p.Owner, name, []byte(text), ""))
}

// Sets lists their problem sets.
func (p *Person) Sets() []app.ProblemSetView { return Must(p.App.ProblemSets(p.Ctx, p.Owner)).Sets }

// AnswerProblem makes a first try.
func (p *Person) AnswerProblem(set string, number int, moves string) (app.ProblemReply, error) {
	return p.App.AnswerProblem(p.Ctx, p.Owner, app.ProblemName{Set: set, Number: number}, app.ProblemAttempt{Line: app.Line{Moves: Line(moves)}})
}

func (p *Person) accountOfSets() string {
	var text strings.Builder
	for _, set := range p.Sets() {
		fmt.Fprintf(&text, "problem set %s %q: %d of %d solved\n", set.ID, set.Name, set.Solved, set.Total)
		for number := 1; number <= set.Total; number++ {
			view := Must(p.App.Problem(p.Ctx, p.Owner, app.ProblemName{Set: set.ID, Number: number}))
			fmt.Fprintf(&text, "  %q %q: %s, %d chains, %s in %d, tried %v\n",
				view.Title, view.Question.Comment, view.Position.ToMove, len(view.Position.Chains), view.Key, view.Length, view.State != app.NewProblem)
		}
	}
	return text.String()
}
