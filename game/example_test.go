package game_test

import (
	"fmt"

	"tengen/board"
	"tengen/game"
)

func Example() {
	setup, _ := game.Standard(9, 0, game.Chinese())
	g, _ := game.New(setup)
	for _, vertex := range []string{"E5", "pass", "pass"} {
		p, _ := g.Board().ParseVertex(vertex)
		if err := g.Play(board.Move{Color: g.ToMove(), Point: p}); err != nil {
			fmt.Println(err)
		}
	}
	if g.Passes() == 2 {
		fmt.Println(g.Count(game.Marks{}).Result())
	}
	// Output: B+73.5
}

func ExampleGame_Decided() {
	g, _ := game.New(game.Setup{Rules: game.AtariGo(1), Board: board.MustParse(`
		O X .
		. . .`)})
	_ = g.Play(board.Move{Color: board.Black, Point: board.At(0, 1)})
	result, over := g.Decided()
	fmt.Println(over, result.Winner, result.Reason)
	// Output: true black capture
}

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
