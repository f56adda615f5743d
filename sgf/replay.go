package sgf

import (
	"cmp"
	"slices"
	"strings"

	"tengen/board"
	"tengen/game"
)

// A Position is the state of a record at a node. It is a value: copy it to keep it.
type Position struct {
	Board  board.Board
	ToMove board.Color
	// Moves counts the moves played, passes included.
	Moves int
	// Last is the latest move, and Captured the stones that it took off.
	// Before the first move, and after set-up, Last's colour is Empty.
	Last     board.Move
	Captured board.Set
	// TakenByBlack and TakenByWhite count prisoners.
	TakenByBlack, TakenByWhite int
	// Faults lists the moves so far that were played on a stone or were suicide.
	Faults Repairs

	suicideAllowed bool
}

// Position replays the record from its root to n. No rule is enforced, so every
// record can be shown whole. For a nil node it gives the empty board.
func (r *Record) Position(n *Node) Position {
	p := r.Info().start()
	for _, step := range n.Path() {
		p.Apply(step)
	}
	return p
}

func (info Info) start() Position {
	p := Position{ToMove: board.Black, suicideAllowed: info.Rules.Suicide}
	p.Board, _ = board.New(info.Width, info.Height) // Info's size is always valid
	if info.Handicap > 0 {
		p.ToMove = board.White
	}
	return p
}

// Apply steps from the position at n's parent to the one at n.
func (p *Position) Apply(n *Node) {
	changed := p.setUp(n)
	if m, ok := n.Move(); ok {
		p.play(m)
	} else if next := n.child; next != nil && (changed || p.Moves == 0) {
		// Problems seldom say whose turn it is, but their first move shows it.
		if m, ok := next.Move(); ok {
			p.ToMove = m.Color
		}
	}
	if turn := n.find("PL"); turn != nil {
		switch strings.ToUpper(oneLine(turn.raw)) {
		case "B", "BLACK", "1":
			p.ToMove = board.Black
		case "W", "WHITE", "2":
			p.ToMove = board.White
		}
	}
}

var setupProperties = [...]string{board.Empty: "AE", board.Black: "AB", board.White: "AW"}

// setUp adds and removes n's set-up stones, and reports whether it has any.
func (p *Position) setUp(n *Node) bool {
	if !n.hasSetup() {
		return false
	}
	for color, id := range setupProperties {
		for point := range n.Points(id).All() {
			p.Board.Set(point, board.Color(color))
		}
	}
	p.Last, p.Captured = board.Move{}, board.Set{}
	return true
}

func (n *Node) hasSetup() bool {
	return slices.ContainsFunc(n.properties, func(p property) bool { return isSetup(p.id) })
}

func (p *Position) play(m board.Move) {
	p.Moves++
	switch p.Board.At(m.Point) {
	case board.Edge:
		m.Point = board.Pass
	case board.Black, board.White:
		p.Faults.add("occupied", "move", p.Moves)
		p.Board.Set(m.Point, board.Empty)
	}
	p.Captured, _ = p.Board.Play(m) // the point is now free, or a pass
	p.Last, p.ToMove = m, m.Color.Opponent()
	if p.Captured.IsZero() {
		return
	}
	taker := m.Color
	if p.Captured.Has(m.Point) {
		taker = taker.Opponent()
		if !p.suicideAllowed {
			p.Faults.add("suicide", "move", p.Moves)
		}
	}
	if taker == board.Black {
		p.TakenByBlack += p.Captured.Len()
	} else {
		p.TakenByWhite += p.Captured.Len()
	}
}

// maxHistory is far above any game, and bounds the memory that a record can claim.
const maxHistory = 5000

// Game returns a game that stands at n, under the record's rules and komi, to
// play on from or to count. It fails only if the handicap or komi is absurd.
//
// The game holds the moves since the last set-up, change of turn or move that
// its rules forbid: so its Len may be less than the position's Moves. Under
// territory scoring, the prisoners taken before then are folded into its komi.
func (r *Record) Game(n *Node) (*game.Game, error) {
	info := r.Info()
	info.Handicap = r.handicapStones(info)
	position := info.start()
	g, err := game.New(info.setupAt(&position))
	for _, step := range n.Path() {
		if err != nil {
			break
		}
		position.Apply(step)
		m, isMove := step.Move()
		if step.hasSetup() || g.Len() == maxHistory || isMove && g.Play(m) != nil || g.ToMove() != position.ToMove {
			g, err = game.New(info.setupAt(&position))
		}
	}
	return g, err
}

// handicapStones also counts a handicap that Fox wrote as a run of black moves.
// If a run of white ones follows, a position is being laid out instead.
func (r *Record) handicapStones(info Info) int {
	run := 0
	for n := range r.Root.MainLine() {
		switch m, ok := n.Move(); {
		case n.hasSetup() || ok && m.Point == board.Pass:
			return info.Handicap
		case m.Color == board.Black:
			run++
		case m.Color == board.White && run >= 2 && run <= 9 && !n.child.isWhiteMove():
			return cmp.Or(info.Handicap, run)
		case m.Color == board.White:
			return info.Handicap
		}
	}
	return info.Handicap
}

func (n *Node) isWhiteMove() bool {
	if n == nil {
		return false
	}
	m, _ := n.Move()
	return m.Color == board.White
}

func (info Info) setupAt(p *Position) game.Setup {
	setup := game.Setup{Board: p.Board, First: p.ToMove, Komi: info.Komi, Handicap: info.Handicap, Rules: info.Rules}
	if info.Rules.Scoring == game.Territory {
		setup.Komi += float64(p.TakenByWhite - p.TakenByBlack)
	}
	return setup
}
