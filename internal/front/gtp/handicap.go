package gtp

import (
	"context"
	"errors"
	"slices"
	"strings"

	"tengen/board"
	"tengen/game"
	"tengen/internal/protocol"
)

var (
	errNotEmpty   = errors.New("board not empty")
	errStoneCount = errors.New("invalid number of stones")
	errVertexList = errors.New("bad vertex list")
)

func (s *session) fixedHandicap(_ context.Context, args *arguments) (string, error) {
	stones := args.count()
	if err := args.done(); err != nil {
		return "", err
	}
	b := s.game.Board()
	points, err := game.HandicapPoints(b.Width(), b.Height(), stones)
	if err != nil {
		return "", errStoneCount
	}
	return vertices(b, points), s.placeHandicap(points)
}

func (s *session) placeFreeHandicap(_ context.Context, args *arguments) (string, error) {
	stones := args.count()
	if err := args.done(); err != nil {
		return "", err
	}
	b := s.emptyBoard()
	if stones < 2 || stones >= b.Area() {
		return "", errStoneCount
	}
	// The star points go first, as many as the board has.
	var points []board.Point
	for fixed := min(stones, 9); fixed >= 2 && points == nil; fixed-- {
		points, _ = game.HandicapPoints(b.Width(), b.Height(), fixed)
	}
	points = spread(&b, points, stones)
	return vertices(&b, points), s.placeHandicap(points)
}

// spread adds points until there are so many, each where there is most room.
func spread(b *board.Board, points []board.Point, total int) []board.Point {
	// room is the square of the distance to the nearest stone, mirror images
	// beyond the edges included.
	room := make([]int, b.Area())
	for p := range b.Points() {
		line := b.Line(p)
		room[b.Index(p)] = 2 * line * line
	}
	for i := range total {
		if i == len(points) {
			points = append(points, b.Point(slices.Index(room, slices.Max(room))))
		}
		for p := range b.Points() {
			dx, dy := p.X()-points[i].X(), p.Y()-points[i].Y()
			room[b.Index(p)] = min(room[b.Index(p)], dx*dx+dy*dy)
		}
	}
	return points
}

func (s *session) setFreeHandicap(_ context.Context, args *arguments) (string, error) {
	var points []board.Point
	for args.more() {
		points = append(points, args.vertex())
	}
	set := board.SetOf(points...)
	if args.done() != nil || set.Has(board.Pass) || set.Len() != len(points) || len(points) < 2 || len(points) >= s.game.Board().Area() {
		return "", errVertexList
	}
	return "", s.placeHandicap(points)
}

func (s *session) placeHandicap(points []board.Point) error {
	b := s.emptyBoard()
	if *s.game.Board() != b {
		return errNotEmpty
	}
	for _, p := range points {
		b.Set(p, board.Black)
	}
	return s.start(b, board.White, len(points), nil)
}

// handicapOf adds the stones that were sent as moves to the stated handicap, in a
// game that began with no others.
func handicapOf(start *board.Board, stated int, moves []board.Move) int {
	if start.Area()-start.Stones(board.Empty).Len() != stated {
		return stated
	}
	return max(stated, protocol.Handicap(start, moves))
}

// recountHandicap follows a move or an undo, either of which may change the handicap.
func (s *session) recountHandicap() error {
	if setup := s.game.Setup(); handicapOf(&setup.Board, s.statedHandicap, s.game.Moves()) != setup.Handicap {
		return s.restart()
	}
	return nil
}

func vertices(b *board.Board, points []board.Point) string {
	names := make([]string, len(points))
	for i, p := range points {
		names[i] = b.Vertex(p)
	}
	return strings.Join(names, " ")
}
