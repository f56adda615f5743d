package server

import (
	"tengen/board"
	"tengen/game"
)

// position is all that the page needs to draw a board, since it holds no rules.
type position struct {
	Width     int              `json:"width"`
	Height    int              `json:"height"`
	ToMove    board.Color      `json:"toMove"`
	Number    int              `json:"number"`
	Chains    []chain          `json:"chains"`
	Last      *lastMove        `json:"last"`
	Forbidden []forbiddenPoint `json:"forbidden"`
	Prisoners prisoners        `json:"prisoners"`
}

type chain struct {
	Color     board.Color `json:"color"`
	Stones    board.Set   `json:"stones"`
	Liberties board.Set   `json:"liberties"`
}

type lastMove struct {
	board.Move
	Captured board.Set `json:"captured"`
}

type forbiddenPoint struct {
	Point  board.Point `json:"point"`
	Reason string      `json:"reason"`
}

type prisoners struct {
	Black int `json:"black"`
	White int `json:"white"`
}

// boardPosition describes stones alone, with no history.
func boardPosition(b *board.Board, toMove board.Color) position {
	p := position{Width: b.Width(), Height: b.Height(), ToMove: toMove, Chains: []chain{}, Forbidden: []forbiddenPoint{}}
	for stones, liberties := range b.Chains() {
		p.Chains = append(p.Chains, chain{b.At(stones.First()), stones, liberties})
	}
	return p
}

// newPosition describes where a game stands.
func newPosition(g *game.Game) position {
	p := boardPosition(g.Board(), g.ToMove())
	p.Number, p.Prisoners = g.Len(), prisoners{g.Prisoners(board.Black), g.Prisoners(board.White)}
	if g.Len() > 0 {
		p.Last = &lastMove{g.Move(g.Len()), g.Captured(g.Len())}
	}
	if _, over := g.Decided(); over {
		return p
	}
	for point := range g.Board().Stones(board.Empty).All() {
		if move := (board.Move{Color: g.ToMove(), Point: point}); !g.Legal(move) {
			p.Forbidden = append(p.Forbidden, forbiddenPoint{point, translate(g.Check(move)).Code})
		}
	}
	return p
}
