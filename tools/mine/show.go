package main

import (
	"fmt"
	"image"

	"tengen/internal/diagram"
	"tengen/internal/learn/puzzle"
)

type showCmd struct {
	Files  []string `arg:"" type:"existingfile" help:"The puzzles."`
	Sample int      `default:"100" help:"How many to draw."`
	Seed   uint64   `default:"1" help:"Chooses them."`
}

// Run marks the target with triangles, the answer with a circle and the mistake with a cross.
func (c *showCmd) Run() error {
	puzzles, err := readPuzzles(c.Files...)
	if err != nil {
		return err
	}
	shuffle(puzzles, c.Seed)
	fmt.Println(`<!doctype html><meta charset="utf-8"><style>figure{display:inline-block;margin:6px}svg{width:250px;height:210px}</style>`)
	for _, p := range puzzles[:max(0, min(c.Sample, len(puzzles)))] {
		z := zoomOf(&p.Board)
		view := diagram.View(image.Rect(z.Left, z.Top, z.Right+1, z.Bottom+1))
		d := diagram.Diagram{Board: p.Board, View: view, Triangles: p.Target, Circles: p.Right}
		if len(p.Mistake) > 0 {
			d.Crosses.Add(p.Mistake[0])
		}
		fmt.Printf("<figure>%s<figcaption>%s %s %s, %d moves</figcaption></figure>\n", d.SVG(), p.ID(), p.Theme, puzzle.RankOf(p.Rating), p.Moves)
	}
	return nil
}
