package board_test

import (
	"fmt"

	"tengen/board"
)

func ExampleBoard_Play() {
	b := board.MustParse(`
		. X .
		X O .
		. X .`)
	removed, err := b.Play(board.Move{Color: board.Black, Point: board.At(2, 1)})
	fmt.Println(b.Vertex(removed.First()), err)
	fmt.Print(b)
	// Output:
	// B2 <nil>
	// . X .
	// X . X
	// . X .
}

func ExampleBoard_Chain() {
	b := board.MustParse(`
		X X O
		. O .`)
	stones, liberties := b.Chain(board.At(0, 0))
	fmt.Println(stones, liberties)
	// Output: [aa ba] [ab]
}

func ExampleBoard_ParseVertex() {
	b, _ := board.New(19, 19)
	p, _ := b.ParseVertex("q16")
	fmt.Println(b.Vertex(p), p, p.X(), p.Y())
	// Output: Q16 pd 15 3
}
