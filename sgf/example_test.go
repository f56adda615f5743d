package sgf_test

import (
	"fmt"
	"log"

	"tengen/board"
	"tengen/game"
	"tengen/sgf"
)

func ExampleParse() {
	records, err := sgf.Parse([]byte("(;SZ[5]KM[650]PB[Pine];B[ba];W[aa];B[ab])"), "")
	if err != nil {
		log.Fatal(err)
	}
	record := records[0]
	info, end := record.Info(), record.Position(record.End())
	fmt.Println(info.Black, info.Komi, record.Repairs)
	fmt.Println(end.Moves, end.Board.Stones(board.Black), end.Captured)
	// Output:
	// Pine 6.5 [komi 650 was read as 6.5]
	// 3 [ba ab] [aa]
}

func ExampleRecords() {
	for record, err := range sgf.Records([]byte("(;GN[One])(;GM[2])(;GN[Three])"), "") {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(record.Info().Title)
	}
	// Output:
	// One
	// this is a record of another game than Go (GM[2])
	// Three
}

func ExampleFromGame() {
	setup, _ := game.Standard(9, 2, game.Japanese())
	g, _ := game.New(setup)
	if err := g.Play(board.Move{Color: board.White, Point: board.At(4, 4)}); err != nil {
		log.Fatal(err)
	}
	fmt.Print(sgf.FromGame(g, "Pine", "Heron", &game.Result{Winner: board.White, Reason: game.ByResignation}))
	// Output:
	// (;GM[1]FF[4]CA[UTF-8]AP[Tengen:1]SZ[9]RU[Japanese]KM[0.5]HA[2]PB[Pine]PW[Heron]RE[W+R]AB[gc][cg]PL[W]
	// ;W[ee])
}

func ExampleNode_AddChild() {
	records, _ := sgf.Parse([]byte("(;SZ[9];B[ee];W[cc])"), "")
	record := records[0]
	variation := record.Root.Next().AddChild()
	variation.SetMove(board.Move{Color: board.White, Point: board.At(6, 6)})
	variation.Set("C", "Better [I think]")
	fmt.Print(record)
	// Output:
	// (;GM[1]FF[4]CA[UTF-8]SZ[9]
	// ;B[ee]
	// (;W[cc])
	// (;W[gg]C[Better [I think\]]))
}

func ExampleRecord_Game() {
	records, _ := sgf.Parse([]byte("(;SZ[3]AB[ab]AW[aa])"), "")
	g, err := records[0].Game(records[0].End())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Play(board.Move{Color: g.ToMove(), Point: board.At(1, 0)}), g.Prisoners(board.Black))
	// Output: <nil> 1
}
