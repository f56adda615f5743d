package network

import (
	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
	"tengen/internal/engine/kernel"
	"tengen/internal/engine/network/inputs"
)

// symmetries are in KataGo's order, which Query.Symmetry follows.
var symmetries = [board.Symmetries]board.Symmetry{
	0, board.FlipY, board.FlipX, board.FlipX | board.FlipY,
	board.Transpose, board.Transpose | board.FlipY, board.Transpose | board.FlipX, board.Transpose | board.FlipX | board.FlipY,
}

// Query says how to look at a position. Its zero value is the usual way.
type Query struct {
	// Mover is whose turn it is. Left Empty, it is the game's.
	Mover board.Color
	// Symmetry, from 0 to 7, is how the network sees the board: bit 0 mirrors it
	// top to bottom, bit 1 left to right, and bit 2 then swaps the axes. The
	// output is turned back. Each gives a slightly different opinion.
	Symmetry int
	// HideHistory shows the stones without the moves or passes that led to them.
	HideHistory bool
	// Human asks for [Output.Human], which only the built-in network can give.
	Human bool
}

// A question is all that an evaluation needs of a game. It holds no pointer, so
// that it can be sent to another program.
type question struct {
	inputs.Position // whose Legal includes the pass
	width, height   int
	symmetry        board.Symmetry
	mayHaveNoResult bool
	human           bool
}

// asker turns games into questions.
type asker struct {
	encoder  inputs.Encoder
	question question
}

func (a *asker) ask(g *game.Game, query Query) {
	mover, history := query.Mover, inputs.MaxHistory
	if mover == board.Empty {
		mover = g.ToMove()
	}
	if query.HideHistory {
		history = 0
	}
	q, rules := &a.question, g.Rules()
	a.encoder.Encode(&q.Position, g, mover, history)
	if !rules.NoPassing {
		q.Legal.Add(board.Pass)
	}
	q.width, q.height, q.symmetry = g.Board().Width(), g.Board().Height(), symmetries[query.Symmetry]
	q.mayHaveNoResult = rules.Ko == game.SimpleKo || rules.Scoring != game.Area
	q.human = query.Human
}

// Evaluator runs a network on one thread.
type Evaluator struct {
	asker
	forward
	head   human.Head
	turned [maxPoints]uint32 // the planes as the network sees them
	place  [maxPoints]int    // where it sees each point
}

const maxPoints = board.MaxSize * board.MaxSize

// NewEvaluator returns an Evaluator. The first for each precision arranges the
// weights, which takes a moment; later ones share them.
func (n *Network) NewEvaluator(p Precision) *Evaluator {
	return n.newEvaluator(kernel.Best(), p.usesIntegers(kernel.Best()))
}

func (n *Network) newEvaluator(set *kernel.Set, integers bool) *Evaluator {
	convs := n.floats
	if integers {
		convs = n.ints
	}
	return &Evaluator{forward: forward{net: n, convs: convs(), work: kernel.NewWorkspace(set)}}
}

// Evaluate judges the present position of g, which it only reads. Once e and
// out have met the size of the board, it does not allocate.
func (e *Evaluator) Evaluate(g *game.Game, q Query, out *Output) {
	e.ask(g, q)
	e.answer(out)
}

func (e *Evaluator) answer(out *Output) {
	width, height := e.turn()
	raw := e.run(e.turned[:], e.question.Globals[:], width, height)
	e.readPoints(out, raw)
	e.net.readValues(out, raw, e.question.mayHaveNoResult)
	if out.Human = out.Human[:0]; e.question.human {
		view := e.HumanView(out)
		out.Human = e.head.Judge(out.Human, &view)
	}
}

// HumanView returns what the model of human play reads of the last evaluation,
// whose output was out. It is good until the next.
func (e *Evaluator) HumanView(out *Output) human.View {
	q := &e.question
	return human.View{
		Width: q.width, Height: q.height, Planes: q.Planes[:], Trunk: e.tensors[0], Place: e.place[:],
		Policy: out.Policy, Optimistic: out.Optimistic, Ownership: out.Ownership, Win: out.Win, Lead: out.Lead,
	}
}

// turn applies the symmetry to the planes, and returns their new size.
func (e *Evaluator) turn() (width, height int) {
	q := &e.question
	width, height = q.symmetry.Size(q.width, q.height)
	for i, planes := range q.Planes[:q.width*q.height] {
		x, y := q.symmetry.XY(i%q.width, i/q.width, q.width, q.height)
		e.place[i] = y*width + x
		e.turned[e.place[i]] = planes
	}
	return width, height
}
