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
	fmt.Print(b.String())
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
