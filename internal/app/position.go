package app

import (
	"tengen/board"
	"tengen/game"
	"tengen/internal/diagram"
	"tengen/internal/fault"
	"tengen/sgf"
)

// Position is all that the page needs to draw a board, since it holds no rules.
type Position struct {
	Width  int         `json:"width"`
	Height int         `json:"height"`
	ToMove board.Color `json:"toMove"`
	// Number counts the moves played.
	Number    int              `json:"number"`
	Chains    []Chain          `json:"chains"`
	Last      *LastMove        `json:"last"`
	Forbidden []ForbiddenPoint `json:"forbidden"`
	Prisoners Prisoners        `json:"prisoners"`
}

// Chain is some connected stones.
type Chain struct {
	Color     board.Color `json:"color"`
	Stones    board.Set   `json:"stones"`
	Liberties board.Set   `json:"liberties"`
}

// LastMove is the move that led to a position.
type LastMove struct {
	board.Move
	Captured board.Set `json:"captured"`
}

// ForbiddenPoint is an empty point on which the side to move may not play.
type ForbiddenPoint struct {
	Point  board.Point `json:"point"`
	Reason string      `json:"reason" enum:"suicide,ko,superko"`
}

// Prisoners counts the stones that each side has taken.
type Prisoners struct {
	Black int `json:"black"`
	White int `json:"white"`
}

// boardPosition describes stones alone, with no history.
func boardPosition(b *board.Board, toMove board.Color) Position {
	p := Position{Width: b.Width(), Height: b.Height(), ToMove: toMove, Chains: []Chain{}, Forbidden: []ForbiddenPoint{}}
	for stones, liberties := range b.Chains() {
		p.Chains = append(p.Chains, Chain{b.At(stones.First()), stones, liberties})
	}
	return p
}

// newPosition describes where a game stands.
func newPosition(g *game.Game) Position {
	p := boardPosition(g.Board(), g.ToMove())
	p.Number, p.Prisoners = g.Len(), Prisoners{g.Prisoners(board.Black), g.Prisoners(board.White)}
	if g.Len() > 0 {
		p.Last = &LastMove{g.Move(g.Len()), g.Captured(g.Len())}
	}
	if _, over := g.Decided(); over {
		return p
	}
	for point := range g.Board().Stones(board.Empty).All() {
		if move := (board.Move{Color: g.ToMove(), Point: point}); !g.Legal(move) {
			p.Forbidden = append(p.Forbidden, ForbiddenPoint{point, string(fault.Of(g.Check(move)).Code)})
		}
	}
	return p
}

// recordPosition describes a replayed record. It forbids no point, since that takes a game.
func recordPosition(at sgf.Position) Position {
	p := boardPosition(&at.Board, at.ToMove)
	p.Number, p.Prisoners = at.Moves, Prisoners{at.TakenByBlack, at.TakenByWhite}
	if at.Last.Color != board.Empty {
		p.Last = &LastMove{at.Last, at.Captured}
	}
	return p
}

// playFrames plays a line on g, and returns the position after each move but for the first few, which have been seen.
func playFrames(g *game.Game, line []board.Move, seen int) ([]Position, error) {
	frames := []Position{}
	for i, move := range line {
		if err := g.Play(move); err != nil {
			return nil, err
		}
		if i >= seen {
			frames = append(frames, newPosition(g))
		}
	}
	return frames, nil
}

// lineFrames is playFrames for a line that begins with the record's move of that number. The game counts from the last set-up.
func lineFrames(g *game.Game, line []board.Move, number int) ([]Position, error) {
	frames, err := playFrames(g, line, 0)
	for i := range frames {
		frames[i].Number = number + i
	}
	return frames, err
}

// lineZoom is the part of the board in which a line is played.
func lineZoom(g *game.Game, line []board.Move) diagram.Zoom {
	var points board.Set
	for _, move := range line {
		if move.Point != board.Pass {
			points.Add(move.Point)
		}
	}
	return diagram.Around(g.Board(), points)
}

// inTurn gives each point its colour.
func inTurn(color board.Color, points []board.Point) (line []board.Move) {
	for _, point := range points {
		line, color = append(line, board.Move{Color: color, Point: point}), color.Opponent()
	}
	return line
}

func checkPositionNumber(number, moves int) error {
	if number < 0 || number > moves {
		return fault.New(fault.NotFound, "the game has positions 0 to %d", moves)
	}
	return nil
}
