package game_test

import (
	"fmt"

	"tengen/board"
	"tengen/game"
)

func ExampleGame_Play() {
	g, _ := game.New(game.Setup{Board: board.MustParse(`
		. X O .
		X O . O
		. X O .`)})
	fmt.Println(g.Play(board.Move{Color: board.Black, Point: board.At(2, 1)}))
	fmt.Println(g.Play(board.Move{Color: board.White, Point: board.At(1, 1)}))
	// Output:
	// <nil>
	// a ko cannot be taken back at once
}

func ExampleGame_Count() {
	g, _ := game.New(game.Setup{Komi: 0.5, Board: board.MustParse(`
		. . X O .
		O . X O .
		. . X O .`)})
	count := g.Count(game.Marks{Dead: board.SetOf(board.At(0, 1))})
	fmt.Println(count.Black.Stones, count.Black.Territory, count.White.Total, count.Result())
	// Output: 3 6 6.5 B+2.5
}
